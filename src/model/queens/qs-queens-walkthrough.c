#include "qs-queens-walkthrough.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"
#include "qs-task.h"

struct _QsQueensWalkthrough {
  GObject parent_instance;

  QsQueensGame *game;
  GCancellable *search; /* NULL unless it is busy. */
  GArray *steps;        /* NULL unless it has found them. */
  guint index;
};

G_DEFINE_FINAL_TYPE (QsQueensWalkthrough, qs_queens_walkthrough, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  PROP_ACTIVE,
  PROP_STEP,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
forget (QsQueensWalkthrough *self)
{
  qs_cancellable_clear (&self->search);
  g_clear_pointer (&self->steps, g_array_unref);
  self->index = 0;
}

static void
find_in_thread (GTask *task, gpointer source, gpointer puzzle, GCancellable *cancellable)
{
  g_task_return_pointer (task,
                         qs_queens_find_proof (puzzle, QS_QUEENS_PROOF_BEAM_WIDTH, cancellable),
                         (GDestroyNotify) g_array_unref);
}

/* The task holds no reference to the walkthrough, which cancels it if it goes away. */
static void
found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, qs_queens_walkthrough_start));

  QsQueensWalkthrough *self = user_data;
  GArray *steps = g_task_propagate_pointer (G_TASK (result), NULL);

  if (steps == NULL)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  g_clear_object (&self->search);
  self->steps = steps;
  qs_notifier_end_operation (notifier);
}

static void
qs_queens_walkthrough_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensWalkthrough *self = QS_QUEENS_WALKTHROUGH (object);

  switch (id) {
  case PROP_BUSY:
    g_value_set_boolean (value, qs_queens_walkthrough_is_busy (self));
    break;
  case PROP_ACTIVE:
    g_value_set_boolean (value, qs_queens_walkthrough_get_step (self) != NULL);
    break;
  case PROP_STEP:
    g_value_set_pointer (value, (gpointer) qs_queens_walkthrough_get_step (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_walkthrough_dispose (GObject *object)
{
  QsQueensWalkthrough *self = QS_QUEENS_WALKTHROUGH (object);

  forget (self);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (qs_queens_walkthrough_parent_class)->dispose (object);
}

static void
qs_queens_walkthrough_class_init (QsQueensWalkthroughClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_walkthrough_get_property;
  object_class->dispose = qs_queens_walkthrough_dispose;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_STEP] = g_param_spec_pointer ("step", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_walkthrough_init (QsQueensWalkthrough *self)
{
}

QsQueensWalkthrough *
qs_queens_walkthrough_new (QsQueensGame *game)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (game), NULL);

  QsQueensWalkthrough *self = g_object_new (QS_TYPE_QUEENS_WALKTHROUGH, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "board-changed", G_CALLBACK (qs_queens_walkthrough_stop), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
qs_queens_walkthrough_start (QsQueensWalkthrough *self)
{
  g_return_if_fail (QS_IS_QUEENS_WALKTHROUGH (self));

  const QsQueensPuzzle *puzzle = &qs_queens_game_get_progress (self->game)->puzzle;
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  forget (self);
  self->search = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->search, found_cb, self);

  g_task_set_source_tag (task, qs_queens_walkthrough_start);
  g_task_set_task_data (task, g_memdup2 (puzzle, sizeof *puzzle), g_free);
  qs_task_run_in_background (task, find_in_thread);
  qs_notifier_end_operation (notifier);
}

void
qs_queens_walkthrough_stop (QsQueensWalkthrough *self)
{
  g_return_if_fail (QS_IS_QUEENS_WALKTHROUGH (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  forget (self);
  qs_notifier_end_operation (notifier);
}

gboolean
qs_queens_walkthrough_is_busy (QsQueensWalkthrough *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_WALKTHROUGH (self), FALSE);

  return self->search != NULL;
}

guint
qs_queens_walkthrough_get_n_steps (QsQueensWalkthrough *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_WALKTHROUGH (self), 0);

  return self->steps != NULL ? self->steps->len : 0;
}

guint
qs_queens_walkthrough_get_index (QsQueensWalkthrough *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_WALKTHROUGH (self), 0);

  return self->index;
}

void
qs_queens_walkthrough_go_to (QsQueensWalkthrough *self, guint index)
{
  g_return_if_fail (QS_IS_QUEENS_WALKTHROUGH (self));

  if (index >= qs_queens_walkthrough_get_n_steps (self))
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->index = index;
  qs_notifier_end_operation (notifier);
}

const QsQueensProofStep *
qs_queens_walkthrough_get_step (QsQueensWalkthrough *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_WALKTHROUGH (self), NULL);

  if (qs_queens_walkthrough_get_n_steps (self) == 0)
    return NULL;
  return &g_array_index (self->steps, QsQueensProofStep, self->index);
}
