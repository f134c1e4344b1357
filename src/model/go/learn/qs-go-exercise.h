/* A series of positions in which to find a move. It works on copies, and changes no record. It owns
 * its card, and all that the card points to.
 *
 * Properties:
 *   card    a QsGoCard *; it is notified whenever the card has something new to show
 */
#pragma once

#include "qs-go-game.h"
#include "qs-go-solved.h"

typedef enum {
  QS_GO_EXERCISE_ASKING,
  QS_GO_EXERCISE_BUSY,
  QS_GO_EXERCISE_RIGHT,
  QS_GO_EXERCISE_WRONG,
  QS_GO_EXERCISE_UNJUDGED,
} QsGoExerciseState;

/* All that there is to show. */
typedef struct {
  const char *title; /* Of the whole exercise. */
  guint index;
  guint count;
  QsGoSolved *solved; /* NULL unless that is remembered. */
  gboolean allows_pass;
  gboolean leads_to_more; /* The daily problems follow its last position. */

  QsGoExerciseState state;
  char *heading;
  const char *task; /* Whose move it is, if the heading does not say. */
  char *text;
  char *progress;

  QsGoGame *game;
  gboolean shows_markup;
  gboolean zooms;               /* To the part of the board that the game's record uses. */
  QsGoMove suggested;           /* The answer, if it has been asked for. */
  gboolean was_revealed;        /* For the move that is being judged. */
  guint8 marked[QS_GO_N_CELLS]; /* A stone of this colour there keeps its triangle. */
  guint numbers[QS_GO_N_CELLS]; /* On the stones of a line that is played out. */

  /* While a capture is spelt out: the board with the stone down and nothing taken yet, and as much
   * of the group as has been found. */
  QsGoBoard *traced_board;
  QsGoGroup traced;
} QsGoCard;

#define QS_TYPE_GO_EXERCISE (qs_go_exercise_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsGoExercise, qs_go_exercise, QS, GO_EXERCISE, GObject)

struct _QsGoExerciseClass {
  GObjectClass parent_class;

  /* Each ends by calling qs_go_exercise_set_state(). */
  void (*pose) (QsGoExercise *self, QsGoCard *card); /* Gives it a game and a heading. */
  void (*judge) (QsGoExercise *self, QsGoCard *card, QsGoPoint point);

  QsGoPoint (*find_answer) (QsGoExercise *self, const QsGoCard *card);
  void (*revealed) (QsGoExercise *self, const QsGoCard *card); /* Optional. */
};

QsGoCard *qs_go_exercise_get_card (QsGoExercise *self);

/* Starts that position, or starts it over. */
void qs_go_exercise_go_to (QsGoExercise *self, guint index);

/* Fails for a move that the rules forbid. After a wrong answer, any point starts over. */
gboolean qs_go_exercise_answer (QsGoExercise *self, QsGoPoint point, GError **error);

/* Marks the next right move, after starting over if the position is done with. */
void qs_go_exercise_reveal (QsGoExercise *self);

/* For subclasses. With no @text, the last stays. */
void qs_go_exercise_set_state (QsGoExercise *self, QsGoExerciseState state, const char *text);
void qs_go_exercise_set_progress (QsGoExercise *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Plays @line on the card, one numbered stone at a time, as far as the rules allow. It lapses when
 * another position is gone to. */
void qs_go_exercise_play_out (QsGoExercise *self, const QsGoSequence *line);
gboolean qs_go_exercise_is_playing_out (QsGoExercise *self);

/* These two also lapse when another position is gone to. */
typedef void (*QsGoExerciseFunc) (QsGoExercise *self, QsGoCard *card);
void qs_go_exercise_after_a_moment (QsGoExercise *self, QsGoExerciseFunc next_step);
GCancellable *qs_go_exercise_get_cancellable (QsGoExercise *self);
