/* "Predict": asks what a playback will decide next, and keeps the score. It shares the playback.
 *
 * Properties:
 *   active    setting it goes to the next question, and starts the score afresh
 *   state     a QsQuizState; it is notified for each new question too
 */
#pragma once

#include "qs-playback.h"

typedef enum {
  QS_QUIZ_BETWEEN_QUESTIONS,
  QS_QUIZ_ASKING,
  QS_QUIZ_RIGHT,
  QS_QUIZ_WRONG,
  QS_QUIZ_REVEALED, /* Without an answer having been given. */
  QS_QUIZ_OVER,     /* No question is ahead. */
} QsQuizState;

#define QS_TYPE_QUIZ (qs_quiz_get_type ())
G_DECLARE_FINAL_TYPE (QsQuiz, qs_quiz, QS, QUIZ, GObject)

/* Returns: (transfer full) */
QsQuiz *qs_quiz_new (QsPlayback *playback);

gboolean qs_quiz_is_active (QsQuiz *self);
void qs_quiz_set_active (QsQuiz *self, gboolean active);
QsQuizState qs_quiz_get_state (QsQuiz *self);

/* Returns: (transfer none): the one that is asked, or has just been answered. */
const QsQuizQuestion *qs_quiz_get_question (QsQuiz *self);

/* While it is asking. The playback goes on to where the answer shows. */
void qs_quiz_answer (QsQuiz *self, int answer);
void qs_quiz_go_on (QsQuiz *self);

/* For a presenter's one button: reveals the answer, or else goes on. */
void qs_quiz_advance (QsQuiz *self);

guint qs_quiz_count_answers (QsQuiz *self);
guint qs_quiz_count_right_answers (QsQuiz *self);
