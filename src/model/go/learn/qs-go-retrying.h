/* "Retry My Mistakes": the worst moments of a reviewed game, in which the engine judges a new try.
 */
#pragma once

#include "qs-go-exercise.h"

#define QS_TYPE_GO_RETRYING (qs_go_retrying_get_type ())
G_DECLARE_FINAL_TYPE (QsGoRetrying, qs_go_retrying, QS, GO_RETRYING, QsGoExercise)

/* Those of @color, or with QS_GO_EMPTY of both. It copies the main line.
 * Returns: (transfer full) (nullable): NULL if no review has found any. */
QsGoExercise *qs_go_retrying_new (QsGoGame *game, QsGoColor color, GSettings *settings);
