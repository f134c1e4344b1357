#include "qs-go-exercise.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"

#include <string.h>

#define MOMENT_MILLISECONDS 500

typedef struct {
  QsGoCard card;
  GCancellable *cancellable;
  guint timeout;
  QsGoExerciseFunc next_step;
  QsGoSequence line; /* That is being played out. */
  int n_played;
} QsGoExercisePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsGoExercise, qs_go_exercise, G_TYPE_OBJECT)

enum {
  PROP_CARD = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
clear_card (QsGoExercise *self)
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  qs_cancellable_clear (&priv->cancellable);
  g_clear_handle_id (&priv->timeout, g_source_remove);
  g_clear_object (&priv->card.game);
  g_clear_pointer (&priv->card.heading, g_free);
  g_clear_pointer (&priv->card.text, g_free);
  g_clear_pointer (&priv->card.progress, g_free);
  g_clear_pointer (&priv->card.traced_board, g_free);
  priv->card.suggested = (QsGoMove){ 0 };
  memset (priv->card.numbers, 0, sizeof priv->card.numbers);
  priv->line.length = 0;
}

static void
qs_go_exercise_dispose (GObject *object)
{
  QsGoExercise *self = QS_GO_EXERCISE (object);

  clear_card (self);
  g_clear_pointer (&qs_go_exercise_get_card (self)->solved, qs_go_solved_free);

  G_OBJECT_CLASS (qs_go_exercise_parent_class)->dispose (object);
}

static void
qs_go_exercise_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CARD)
    g_value_set_pointer (value, qs_go_exercise_get_card (QS_GO_EXERCISE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_exercise_class_init (QsGoExerciseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_exercise_get_property;
  object_class->dispose = qs_go_exercise_dispose;

  properties[PROP_CARD] = g_param_spec_pointer ("card", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_exercise_init (QsGoExercise *self)
{
}

QsGoCard *
qs_go_exercise_get_card (QsGoExercise *self)
{
  g_return_val_if_fail (QS_IS_GO_EXERCISE (self), NULL);

  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  return &priv->card;
}

void
qs_go_exercise_go_to (QsGoExercise *self, guint index)
{
  g_return_if_fail (QS_IS_GO_EXERCISE (self));

  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  g_return_if_fail (index < priv->card.count);

  clear_card (self);
  priv->cancellable = g_cancellable_new ();
  priv->card.index = index;
  QS_GO_EXERCISE_GET_CLASS (self)->pose (self, &priv->card);
}

gboolean
qs_go_exercise_answer (QsGoExercise *self, QsGoPoint point, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_EXERCISE (self), FALSE);

  QsGoCard *card = qs_go_exercise_get_card (self);

  if (card->state == QS_GO_EXERCISE_WRONG) {
    qs_go_exercise_go_to (self, card->index);
    return TRUE;
  }
  if (card->state != QS_GO_EXERCISE_ASKING)
    return TRUE;

  /* A record may hold a move that our rules forbid. */
  if (point != QS_GO_EXERCISE_GET_CLASS (self)->find_answer (self, card) &&
      !qs_go_game_can_play (card->game, point, error))
    return FALSE;

  card->was_revealed = card->suggested.point != QS_GO_NO_POINT;
  card->suggested = (QsGoMove){ 0 };
  QS_GO_EXERCISE_GET_CLASS (self)->judge (self, card, point);
  return TRUE;
}

void
qs_go_exercise_reveal (QsGoExercise *self)
{
  g_return_if_fail (QS_IS_GO_EXERCISE (self));

  QsGoCard *card = qs_go_exercise_get_card (self);
  QsGoExerciseClass *klass = QS_GO_EXERCISE_GET_CLASS (self);

  if (card->state == QS_GO_EXERCISE_BUSY)
    return;
  if (card->state != QS_GO_EXERCISE_ASKING || klass->find_answer (self, card) == QS_GO_NO_POINT)
    qs_go_exercise_go_to (self, card->index);
  card->suggested.color = qs_go_game_get_turn (card->game);
  card->suggested.point = klass->find_answer (self, card);
  if (klass->revealed != NULL)
    klass->revealed (self, card);
  qs_go_exercise_set_state (self, card->state, NULL);
}

void
qs_go_exercise_set_state (QsGoExercise *self, QsGoExerciseState state, const char *text)
{
  g_return_if_fail (QS_IS_GO_EXERCISE (self));

  QsGoCard *card = qs_go_exercise_get_card (self);

  card->state = state;
  if (text != NULL) {
    g_free (card->text);
    card->text = g_strdup (text);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CARD]);
}

void
qs_go_exercise_set_progress (QsGoExercise *self, const char *format, ...)
{
  g_return_if_fail (QS_IS_GO_EXERCISE (self));

  QsGoCard *card = qs_go_exercise_get_card (self);
  va_list arguments;

  g_free (card->progress);
  va_start (arguments, format);
  card->progress = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

static void
moment_over_cb (gpointer user_data)
{
  QsGoExercise *self = user_data;
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  priv->timeout = 0;
  priv->next_step (self, &priv->card);
}

void
qs_go_exercise_after_a_moment (QsGoExercise *self, QsGoExerciseFunc next_step)
{
  g_return_if_fail (QS_IS_GO_EXERCISE (self));

  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  g_clear_handle_id (&priv->timeout, g_source_remove);
  priv->next_step = next_step;
  priv->timeout = g_timeout_add_once (MOMENT_MILLISECONDS, moment_over_cb, self);
}

static void
play_next_move (QsGoExercise *self, QsGoCard *card)
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);
  QsGoPoint point = priv->line.points[priv->n_played++];

  if (!qs_go_game_play (card->game, point, NULL)) {
    priv->line.length = 0;
    return;
  }

  if (point != QS_GO_PASS)
    card->numbers[point] = priv->n_played;
  for (int each = 0; each < QS_GO_N_CELLS; each++)
    if (!qs_go_board_has_stone (qs_go_game_get_board (card->game), each))
      card->numbers[each] = 0;

  if (qs_go_exercise_is_playing_out (self))
    qs_go_exercise_after_a_moment (self, play_next_move);
  qs_go_exercise_set_state (self, card->state, NULL);
}

void
qs_go_exercise_play_out (QsGoExercise *self, const QsGoSequence *line)
{
  g_return_if_fail (QS_IS_GO_EXERCISE (self));
  g_return_if_fail (line != NULL);

  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  priv->line = *line;
  priv->n_played = 0;
  if (line->length > 0)
    qs_go_exercise_after_a_moment (self, play_next_move);
}

gboolean
qs_go_exercise_is_playing_out (QsGoExercise *self)
{
  g_return_val_if_fail (QS_IS_GO_EXERCISE (self), FALSE);

  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  return priv->n_played < priv->line.length;
}

GCancellable *
qs_go_exercise_get_cancellable (QsGoExercise *self)
{
  g_return_val_if_fail (QS_IS_GO_EXERCISE (self), NULL);

  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  return priv->cancellable;
}
