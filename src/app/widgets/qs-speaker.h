/* Plays sounds through PulseAudio or PipeWire. There is silence where no sound server answers, and
 * in a build without libpulse-simple. */
#pragma once

/* Plays the click of a stone, and then the rattle of @n_captured stones. It returns at once. */
void qs_speaker_play_stone (int n_captured);
