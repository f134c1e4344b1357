/* A set of problems, as an exercise. It plays the replies of each answer tree, leaves a move that
 * the tree lacks to the solver, and remembers which problems are solved.
 *
 * Signals:
 *   attempted (guint index, gboolean is_right)    a try has ended, or its answer was shown
 */
#pragma once

#include "qs-go-exercise.h"
#include "qs-go-problem-set.h"

#define QS_TYPE_GO_PROBLEMS (qs_go_problems_get_type ())
G_DECLARE_FINAL_TYPE (QsGoProblems, qs_go_problems, QS, GO_PROBLEMS, QsGoExercise)

/* It shares @set and @settings, borrows @title, and starts at problem @index.
 * @solved: (transfer full)
 * Returns: (transfer full) */
QsGoExercise *qs_go_problems_new (QsGoProblemSet *set, QsGoSolved *solved, guint index,
                                  const char *title, GSettings *settings);
