/* A window of its own for an exercise, so that the game in the main one stays as it is. */
#pragma once

#include "qs-go-exercise.h"

#include <adwaita.h>

#define QS_TYPE_EXERCISE_WINDOW (qs_exercise_window_get_type ())
G_DECLARE_FINAL_TYPE (QsExerciseWindow, qs_exercise_window, QS, EXERCISE_WINDOW, AdwWindow)

/* It shares @exercise. Returns a dialog for qs_modal_present(). */
GtkWidget *qs_exercise_window_new (GSettings *settings, const char *title, QsGoExercise *exercise);
