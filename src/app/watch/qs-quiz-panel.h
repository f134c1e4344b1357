/* The question of a QsQuiz with a button for each answer, and then the verdict and the score. It is
 * hidden while the quiz is not active. */
#pragma once

#include "qs-quiz.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUIZ_PANEL (qs_quiz_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsQuizPanel, qs_quiz_panel, QS, QUIZ_PANEL, GtkBox)

/* Call it once. It holds a reference to @quiz. */
void qs_quiz_panel_set_quiz (QsQuizPanel *self, QsQuiz *quiz);
