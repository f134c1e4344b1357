/* Queenstone's own problems and the learner's mistakes from the library, with what the learner had
 * done of them when it was loaded, and the exercises that follow from that. An exercise shares the
 * practice that it was made from. */
#pragma once

#include "qs-go-exercise.h"
#include "qs-life-theme.h"

#define QS_GO_DAILY_PROBLEMS 10

#define QS_TYPE_GO_PRACTICE (qs_go_practice_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPractice, qs_go_practice, QS, GO_PRACTICE, GObject)

/* @today is a GDate's Julian day. @names are the learner's, and are copied. */
void qs_go_practice_load_async (guint32 today, const char *const *names, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);

/* Returns: (transfer full) (nullable): NULL if it was cancelled */
QsGoPractice *qs_go_practice_load_finish (GAsyncResult *result);

int qs_go_practice_get_grade (QsGoPractice *self);
guint qs_go_practice_count_tried_today (QsGoPractice *self);
guint qs_go_practice_count (QsGoPractice *self, QsLifeTheme theme, guint *n_solved);

/* The set of ten that is under way: failed problems that are due, some of the learner's own
 * mistakes, and new problems at their grade. When those are done, there are ten more.
 *
 * Returns: (transfer full) */
QsGoExercise *qs_go_practice_new_daily (QsGoPractice *self, GSettings *settings);

/* All of one theme from the easiest on, at the first that is new and not too easy.
 * Returns: (transfer full) */
QsGoExercise *qs_go_practice_new_for_theme (QsGoPractice *self, QsLifeTheme theme,
                                            GSettings *settings);
