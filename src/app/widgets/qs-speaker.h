/* Plays sounds through PulseAudio or PipeWire, in a thread. Without either there is silence. */
#pragma once

void qs_speaker_play_stone (int n_captured);
