/* "Retry My Mistakes": the worst moments of a reviewed game. The engine judges a new try, and what
 * it expects to follow is played out. */
#pragma once

#include "qs-go-exercise.h"

#define QS_TYPE_GO_RETRYING (qs_go_retrying_get_type ())
G_DECLARE_FINAL_TYPE (QsGoRetrying, qs_go_retrying, QS, GO_RETRYING, QsGoExercise)

/* How many of the mistakes of @color it would ask about. */
guint qs_go_retrying_count (QsGoGame *game, QsGoColor color);

/* For the mistakes of @color. It copies the main line.
 * Returns: (transfer full) (nullable): NULL if no review has found any. */
QsGoExercise *qs_go_retrying_new (QsGoGame *game, QsGoColor color, GSettings *settings);
