/* A window of its own for an exercise, so that the game in the main one stays as it is. */
#pragma once

#include "qs-go-exercise.h"

#include <adwaita.h>

#define QS_TYPE_STUDY_WINDOW (qs_study_window_get_type ())
G_DECLARE_FINAL_TYPE (QsStudyWindow, qs_study_window, QS, STUDY_WINDOW, AdwWindow)

GtkWindow *qs_study_window_new (GtkWindow *parent, GSettings *settings, const char *title,
                                QsGoExercise *exercise);
