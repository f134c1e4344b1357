#include "qs-quiz.h"

#include "qs-notifier.h"

struct _QsQuiz {
  GObject parent_instance;

  QsPlayback *playback;
  gboolean active;
  QsQuizState state;
  QsQuizQuestion question;
  gboolean is_revealing;
  guint n_answers;
  guint n_right_answers;
};

G_DEFINE_FINAL_TYPE (QsQuiz, qs_quiz, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_STATE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
set_state (QsQuiz *self, QsQuizState state)
{
  self->state = state;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

static void
follow_playback (QsQuiz *self)
{
  if (!self->active || self->is_revealing)
    return;

  if (qs_playback_get_current_step (self->playback).raises_question) {
    self->question = qs_playback_ask (self->playback);
    set_state (self, QS_QUIZ_ASKING);
  } else {
    set_state (self, QS_QUIZ_BETWEEN_QUESTIONS);
  }
}

static void
qs_quiz_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQuiz *self = QS_QUIZ (object);

  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, self->active);
  else if (id == PROP_STATE)
    g_value_set_int (value, (int) self->state);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_quiz_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    qs_quiz_set_active (QS_QUIZ (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_quiz_dispose (GObject *object)
{
  g_clear_object (&QS_QUIZ (object)->playback);

  G_OBJECT_CLASS (qs_quiz_parent_class)->dispose (object);
}

static void
qs_quiz_class_init (QsQuizClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_quiz_get_property;
  object_class->set_property = qs_quiz_set_property;
  object_class->dispose = qs_quiz_dispose;

  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_STATE] =
      g_param_spec_int ("state", NULL, NULL, 0, QS_QUIZ_OVER, 0, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_quiz_init (QsQuiz *self)
{
}

QsQuiz *
qs_quiz_new (QsPlayback *playback)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (playback), NULL);

  QsQuiz *self = g_object_new (QS_TYPE_QUIZ, NULL);

  self->playback = g_object_ref (playback);
  g_object_bind_property (self, "active", playback, "stops-at-questions", G_BINDING_DEFAULT);
  g_signal_connect_object (playback, "moved", G_CALLBACK (follow_playback), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "loaded", G_CALLBACK (follow_playback), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
qs_quiz_is_active (QsQuiz *self)
{
  g_return_val_if_fail (QS_IS_QUIZ (self), FALSE);

  return self->active;
}

void
qs_quiz_set_active (QsQuiz *self, gboolean active)
{
  g_return_if_fail (QS_IS_QUIZ (self));

  if (self->active == active)
    return;

  self->active = active;
  self->n_answers = 0;
  self->n_right_answers = 0;
  set_state (self, QS_QUIZ_BETWEEN_QUESTIONS);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);

  follow_playback (self);
  if (active && self->state != QS_QUIZ_ASKING)
    qs_quiz_go_on (self);
}

QsQuizState
qs_quiz_get_state (QsQuiz *self)
{
  g_return_val_if_fail (QS_IS_QUIZ (self), QS_QUIZ_OVER);

  return self->state;
}

const QsQuizQuestion *
qs_quiz_get_question (QsQuiz *self)
{
  g_return_val_if_fail (QS_IS_QUIZ (self), NULL);

  return &self->question;
}

static void
reveal (QsQuiz *self, QsQuizState state)
{
  self->is_revealing = TRUE;
  qs_playback_set_position (self->playback, self->question.revealing_position);
  self->is_revealing = FALSE;
  set_state (self, state);
}

void
qs_quiz_answer (QsQuiz *self, int answer)
{
  g_return_if_fail (QS_IS_QUIZ (self));

  if (self->state != QS_QUIZ_ASKING)
    return;

  gboolean is_right = answer == self->question.right_answer;
  self->n_answers++;
  if (is_right)
    self->n_right_answers++;
  reveal (self, is_right ? QS_QUIZ_RIGHT : QS_QUIZ_WRONG);
}

void
qs_quiz_go_on (QsQuiz *self)
{
  g_return_if_fail (QS_IS_QUIZ (self));

  if (!qs_playback_run_to_question (self->playback))
    set_state (self, QS_QUIZ_OVER);
}

void
qs_quiz_advance (QsQuiz *self)
{
  g_return_if_fail (QS_IS_QUIZ (self));

  if (self->state == QS_QUIZ_ASKING)
    reveal (self, QS_QUIZ_REVEALED);
  else
    qs_quiz_go_on (self);
}

guint
qs_quiz_count_answers (QsQuiz *self)
{
  g_return_val_if_fail (QS_IS_QUIZ (self), 0);

  return self->n_answers;
}

guint
qs_quiz_count_right_answers (QsQuiz *self)
{
  g_return_val_if_fail (QS_IS_QUIZ (self), 0);

  return self->n_right_answers;
}
