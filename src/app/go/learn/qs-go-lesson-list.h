/* The titles of the lessons, with the current one and those that are done. A row leads to its
 * lesson. */
#pragma once

#include "qs-go-lessons.h"

#include <adwaita.h>

#define QS_TYPE_GO_LESSON_LIST (qs_go_lesson_list_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLessonList, qs_go_lesson_list, QS, GO_LESSON_LIST, AdwBin)

/* Each row activates "exercise.go-to" with its index. Returns: (transfer floating). */
GtkWidget *qs_go_lesson_list_new (QsGoLessons *lessons);
