#include "qs-go-exercise.h"

#define MOMENT_MILLISECONDS 500

typedef struct {
  QsGoCard card;
  GCancellable *cancellable;
  guint timeout;
  void (*then) (QsGoExercise *self, QsGoCard *card);
} QsGoExercisePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsGoExercise, qs_go_exercise, G_TYPE_OBJECT)

enum {
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
put_card_away (QsGoExercise *self)
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  g_cancellable_cancel (priv->cancellable);
  g_clear_object (&priv->cancellable);
  g_clear_handle_id (&priv->timeout, g_source_remove);
  g_clear_object (&priv->card.game);
  g_clear_pointer (&priv->card.heading, g_free);
  g_clear_pointer (&priv->card.text, g_free);
  g_clear_pointer (&priv->card.progress, g_free);
  g_clear_pointer (&priv->card.traced_board, g_free);
  priv->card.suggested = (QsGoMove){ 0 };
}

static void
qs_go_exercise_dispose (GObject *object)
{
  put_card_away (QS_GO_EXERCISE (object));

  G_OBJECT_CLASS (qs_go_exercise_parent_class)->dispose (object);
}

static void
qs_go_exercise_class_init (QsGoExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_exercise_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_GO_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
qs_go_exercise_init (QsGoExercise *self)
{
}

QsGoCard *
qs_go_exercise_get_card (QsGoExercise *self)
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  return &priv->card;
}

void
qs_go_exercise_go_to (QsGoExercise *self, guint index)
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  g_return_if_fail (index < priv->card.count);

  put_card_away (self);
  priv->cancellable = g_cancellable_new ();
  priv->card.index = index;
  QS_GO_EXERCISE_GET_CLASS (self)->pose (self, &priv->card);
}

gboolean
qs_go_exercise_answer (QsGoExercise *self, QsGoPoint point, GError **error)
{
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
  QsGoCard *card = qs_go_exercise_get_card (self);
  QsGoExerciseClass *klass = QS_GO_EXERCISE_GET_CLASS (self);

  if (card->state == QS_GO_EXERCISE_BUSY)
    return;
  if (card->state != QS_GO_EXERCISE_ASKING || klass->find_answer (self, card) == QS_GO_NO_POINT)
    qs_go_exercise_go_to (self, card->index);
  card->suggested = (QsGoMove){ qs_go_position_get_turn (qs_go_game_get_position (card->game)),
                                klass->find_answer (self, card) };
  qs_go_exercise_say (self, card->state, NULL);
}

void
qs_go_exercise_say (QsGoExercise *self, QsGoExerciseState state, const char *text)
{
  QsGoCard *card = qs_go_exercise_get_card (self);

  card->state = state;
  if (text != NULL) {
    g_free (card->text);
    card->text = g_strdup (text);
  }
  g_signal_emit (self, signals[CHANGED], 0);
}

void
qs_go_exercise_set_progress (QsGoExercise *self, const char *format, ...)
{
  QsGoCard *card = qs_go_exercise_get_card (self);
  va_list arguments;

  g_free (card->progress);
  va_start (arguments, format);
  card->progress = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

static void
moment_over_cb (gpointer self)
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  priv->timeout = 0;
  priv->then (self, &priv->card);
}

void
qs_go_exercise_after_a_moment (QsGoExercise *self, void (*then) (QsGoExercise *, QsGoCard *))
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  g_clear_handle_id (&priv->timeout, g_source_remove);
  priv->then = then;
  priv->timeout = g_timeout_add_once (MOMENT_MILLISECONDS, moment_over_cb, self);
}

GCancellable *
qs_go_exercise_get_cancellable (QsGoExercise *self)
{
  QsGoExercisePrivate *priv = qs_go_exercise_get_instance_private (self);

  return priv->cancellable;
}
