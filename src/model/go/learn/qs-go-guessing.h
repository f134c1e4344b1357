/* "Guess the Move": the rest of a line of play, in which the user finds one side's moves. */
#pragma once

#include "qs-go-exercise.h"

#define QS_TYPE_GO_GUESSING (qs_go_guessing_get_type ())
G_DECLARE_FINAL_TYPE (QsGoGuessing, qs_go_guessing, QS, GO_GUESSING, QsGoExercise)

/* Whether the current line has a stone to guess. */
gboolean qs_go_guessing_is_possible (QsGoGame *game);

/* From the current position, for the side that moves next; or from the start, if no move follows.
 * It copies the line. Returns: (transfer full) (nullable): NULL if there is no stone to guess. */
QsGoExercise *qs_go_guessing_new (QsGoGame *game);
