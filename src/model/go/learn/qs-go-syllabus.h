/* What the lessons teach, in their order. The texts are in English, and whoever shows one passes
 * it through gettext. */
#pragma once

#include "qs-go-game.h"
#include "qs-go-goal.h"

#define QS_GO_MAX_LESSON_STEPS 2

typedef struct {
  QsGoGoalKind goal;
  const char *target; /* As SGF writes a point. */
  const char *task;
  const char *task_on_the_way; /* Optional, for a capture that takes more moves. */
} QsGoLessonStep;

/* The learner is Black. The record has the answer to each step, and White's move between them. */
typedef struct {
  const char *title;
  const char *record;
  QsGoLessonStep steps[QS_GO_MAX_LESSON_STEPS];
  const char *conclusion;
  gboolean spells_out_capture;
  gboolean shows_territory;
} QsGoLesson;

guint qs_go_syllabus_get_length (void);
const QsGoLesson *qs_go_syllabus_get (guint index);

/* Returns: (transfer full): a game at the lesson's first position. */
QsGoGame *qs_go_lesson_new_game (const QsGoLesson *self);

/* Returns: (transfer full): its key among the solved problems. That depends on its stones alone, so
 * a lesson that comes to teach something else needs other stones. */
char *qs_go_lesson_dup_key (const QsGoLesson *self);

QsGoGoal qs_go_lesson_step_get_goal (const QsGoLessonStep *self);
