/* The sound of a stone on wood, computed rather than recorded. */
#pragma once

#include <glib.h>

#define QS_SOUND_RATE 48000

/* A stone is put down, and those that it captured fall into the lid.
 * Returns: (transfer full) (element-type float): one channel at QS_SOUND_RATE */
GArray *qs_sound_new_stone (int n_captured, GRand *random);
