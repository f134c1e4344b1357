#include "qs-go-guessing.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define NEAR_DISTANCE 2

struct _QsGoGuessing {
  QsGoExercise parent_instance;

  QsGoGame *line;
  guint first_depth;
  QsGoColor color;

  gboolean has_had_help; /* With this move. */
  guint n_asked;
  guint n_guessed;
};

G_DEFINE_FINAL_TYPE (QsGoGuessing, qs_go_guessing, QS_TYPE_GO_EXERCISE)

/* The next that puts a stone on the board. With QS_GO_EMPTY, of either colour. */
static const QsGoNode *
find_move (QsGoGame *line, QsGoColor color)
{
  for (const QsGoNode *node = qs_go_game_get_node (line)->first_child; node != NULL;
       node = node->first_child) {
    QsGoMove move = qs_go_node_get_move (node);

    if (qs_go_board_contains (qs_go_game_get_board (line), move.point) &&
        (color == QS_GO_EMPTY || move.color == color))
      return node;
  }
  return NULL;
}

static void
say (QsGoGuessing *self, QsGoExerciseState state, const char *text)
{
  qs_go_exercise_set_progress (QS_GO_EXERCISE (self), _ ("At the first try: %u of %u"),
                               self->n_guessed, self->n_asked);
  qs_go_exercise_set_state (QS_GO_EXERCISE (self), state, text);
}

static void
ask_next (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoGuessing *self = QS_GO_GUESSING (exercise);
  const QsGoNode *next = find_move (self->line, self->color);

  self->has_had_help = FALSE;
  if (next != NULL) {
    qs_go_game_go_to_node (self->line, next->parent);
    say (self, QS_GO_EXERCISE_ASKING, _ ("Where was the next move played?"));
  } else {
    qs_go_game_go_to_depth (self->line, G_MAXUINT);
    say (self, QS_GO_EXERCISE_RIGHT, _ ("That is the end of the record."));
  }
}

static void
qs_go_guessing_pose (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoGuessing *self = QS_GO_GUESSING (exercise);

  card->game = g_object_ref (self->line);
  card->heading = g_strdup (self->color == QS_GO_BLACK ? _ ("Black to Play") : _ ("White to Play"));
  self->n_asked = 0;
  self->n_guessed = 0;
  qs_go_game_go_to_depth (self->line, self->first_depth);
  ask_next (exercise, card);
}

static QsGoPoint
qs_go_guessing_find_answer (QsGoExercise *exercise, const QsGoCard *card)
{
  return qs_go_node_get_move (qs_go_game_get_node (card->game)->first_child).point;
}

static const char *
describe_direction (QsGoPoint guess, QsGoPoint answer)
{
  int right = qs_go_point_column (answer) - qs_go_point_column (guess);
  int down = qs_go_point_row (answer) - qs_go_point_row (guess);

  if (MAX (abs (right), abs (down)) <= NEAR_DISTANCE)
    return _ ("Not there, but very near.");
  if (abs (right) > abs (down))
    return right > 0 ? _ ("Look further right.") : _ ("Look further left.");
  return down > 0 ? _ ("Look further down.") : _ ("Look further up.");
}

static void
qs_go_guessing_judge (QsGoExercise *exercise, QsGoCard *card, QsGoPoint point)
{
  QsGoGuessing *self = QS_GO_GUESSING (exercise);
  QsGoPoint answer = qs_go_guessing_find_answer (exercise, card);

  if (point == QS_GO_PASS)
    return;
  if (point != answer) {
    self->has_had_help = TRUE;
    say (self, QS_GO_EXERCISE_ASKING, describe_direction (point, answer));
    return;
  }

  self->n_asked++;
  if (!self->has_had_help && !card->was_revealed)
    self->n_guessed++;
  qs_go_game_go_to_depth (self->line, qs_go_game_get_depth (self->line) + 1);
  qs_go_exercise_after_a_moment (exercise, ask_next);
  say (self, QS_GO_EXERCISE_BUSY, _ ("That is the move."));
}

static void
qs_go_guessing_finalize (GObject *object)
{
  g_object_unref (QS_GO_GUESSING (object)->line);

  G_OBJECT_CLASS (qs_go_guessing_parent_class)->finalize (object);
}

static void
qs_go_guessing_class_init (QsGoGuessingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_guessing_finalize;
  QS_GO_EXERCISE_CLASS (klass)->pose = qs_go_guessing_pose;
  QS_GO_EXERCISE_CLASS (klass)->judge = qs_go_guessing_judge;
  QS_GO_EXERCISE_CLASS (klass)->find_answer = qs_go_guessing_find_answer;
}

static void
qs_go_guessing_init (QsGoGuessing *self)
{
}

gboolean
qs_go_guessing_is_possible (QsGoGame *game)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), FALSE);

  const QsGoNode *node = qs_go_cursor_get_bookmark (qs_go_game_get_cursor (game)).leaf;

  for (; node->parent != NULL; node = node->parent)
    if (qs_go_board_contains (qs_go_game_get_board (game), qs_go_node_get_move (node).point))
      return TRUE;
  return FALSE;
}

QsGoExercise *
qs_go_guessing_new (QsGoGame *game)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  g_autoptr (QsGoGuessing) self = g_object_new (QS_TYPE_GO_GUESSING, NULL);

  self->line =
      qs_go_game_new_for_line (qs_go_cursor_get_bookmark (qs_go_game_get_cursor (game)).leaf);
  qs_go_game_go_to_depth (self->line, qs_go_game_get_depth (game));
  if (find_move (self->line, QS_GO_EMPTY) == NULL)
    qs_go_game_go_to_depth (self->line, 0);

  const QsGoNode *first = find_move (self->line, QS_GO_EMPTY);
  if (first == NULL)
    return NULL;

  self->first_depth = qs_go_game_get_depth (self->line);
  self->color = qs_go_node_get_move (first).color;

  QsGoCard *card = qs_go_exercise_get_card (QS_GO_EXERCISE (self));
  card->title = _ ("Guess the Move");
  card->count = 1;
  qs_go_exercise_go_to (QS_GO_EXERCISE (self), 0);
  return QS_GO_EXERCISE (g_steal_pointer (&self));
}
