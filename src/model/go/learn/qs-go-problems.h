/* The life-and-death problems of a collection, as an exercise. It plays the replies of each answer
 * tree, and remembers which are solved. */
#pragma once

#include "qs-go-exercise.h"

/* On a move, it has the capture spelt out. */
#define QS_GO_TRACE_ID "QST"

#define QS_TYPE_GO_PROBLEMS (qs_go_problems_get_type ())
G_DECLARE_FINAL_TYPE (QsGoProblems, qs_go_problems, QS, GO_PROBLEMS, QsGoExercise)

/* Starts at the first that is unsolved. NULL if there are none. */
QsGoExercise *qs_go_problems_new (QsCollection *collection);
