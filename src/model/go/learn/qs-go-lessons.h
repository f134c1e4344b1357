/* "Learn the Rules": the lessons of the syllabus as an exercise. It judges each move by reading,
 * plays White's replies, and remembers which lessons are done. */
#pragma once

#include "qs-go-exercise.h"

#define QS_TYPE_GO_LESSONS (qs_go_lessons_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLessons, qs_go_lessons, QS, GO_LESSONS, QsGoExercise)

/* Returns: (transfer full): the exercise at the first lesson that is not done. */
QsGoExercise *qs_go_lessons_new (void);
