/* The life-and-death problems of a collection, as an exercise. It plays the replies of each answer
 * tree, reads out a move that the tree lacks, and remembers which are solved. */
#pragma once

#include "qs-go-exercise.h"

#define QS_TYPE_GO_PROBLEMS (qs_go_problems_get_type ())
G_DECLARE_FINAL_TYPE (QsGoProblems, qs_go_problems, QS, GO_PROBLEMS, QsGoExercise)

/* Copies the problems of @collection, in a thread. */
void qs_go_problems_new_async (QsCollection *collection, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);

/* Returns: (transfer full) (nullable): the exercise at the first problem that is unsolved. It fails
 * with G_IO_ERROR_NOT_FOUND if there are no problems. */
QsGoExercise *qs_go_problems_new_finish (GAsyncResult *result, GError **error);
