/* An exercise under way: its board, its task and its controls. */
#pragma once

#include "qs-go-exercise.h"

#include <adwaita.h>

#define QS_TYPE_GO_EXERCISE_VIEW (qs_go_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoExerciseView, qs_go_exercise_view, QS, GO_EXERCISE_VIEW, AdwBin)

/* It shares @exercise. Returns: (transfer floating). */
GtkWidget *qs_go_exercise_view_new (GSettings *settings, QsGoExercise *exercise);
