#include "qs-go-batch-reviewer.h"

#include "qs-engine-settings.h"
#include "qs-library-review.h"
#include "qs-network-choice.h"
#include "qs-notifier.h"
#include "qs-task.h"

#define START_UP_MILLISECONDS 2000
#define PROGRESS_MILLISECONDS 500

/* What one task does: the changes to the queue if there are any, or else the first game in it. */
typedef struct {
  char *folder;
  gboolean clears;
  GArray *additions;
  gboolean reviews;
  char *network_path;
  guint n_visits;

  int permille; /* Atomic. */
  guint n_left;
} Step;

struct _QsGoBatchReviewer {
  GObject parent_instance;

  char *folder;
  GSettings *settings;
  QsNotifier *notifier;
  guint n_holds;
  char *failure;

  gboolean is_to_clear; /* These two are for the next step. */
  GArray *additions;
  guint n_left;
  gboolean is_counted;

  Step *step; /* Under way; its task owns it. */
  GCancellable *cancellable;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (QsGoBatchReviewer, qs_go_batch_reviewer, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  PROP_N_LEFT,
  PROP_PROGRESS,
  PROP_FAILURE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  GAMES_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* In the thread */

static void
free_step (Step *step)
{
  g_free (step->folder);
  g_clear_pointer (&step->additions, g_array_unref);
  g_free (step->network_path);
  g_free (step);
}

static void
progressed_cb (guint n_done, guint n_steps, gpointer user_data)
{
  Step *step = user_data;

  g_atomic_int_set (&step->permille, (int) (1000 * n_done / n_steps));
}

static gboolean
review_first (Step *step, QsLibrary *library, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) queue = qs_library_list_review_queue (library, error);
  if (queue == NULL || queue->len == 0)
    return queue != NULL;

  g_autoptr (QsCachedNetwork) network =
      qs_network_choice_acquire (step->network_path, QS_BOT_ROLE_STRONGEST, cancellable, error);
  if (network == NULL)
    return FALSE;

  g_autoptr (GError) cause = NULL;
  QsBotReview review = {
    .network = qs_cached_network_get (network),
    .n_visits = step->n_visits,
    .cancellable = cancellable,
    .progressed = progressed_cb,
    .user_data = step,
  };

  /* The list says of such a game that it cannot be reviewed. */
  if (qs_library_review_game (library, g_array_index (queue, gint64, 0), &review, &cause) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
take_step (Step *step, GCancellable *cancellable, GError **error)
{
  g_autoptr (QsLibrary) library =
      qs_library_open (step->folder, QS_LIBRARY_IF_PRESENT, NULL, error);

  if (library == NULL || (step->clears && !qs_library_clear_review_queue (library, error)) ||
      (step->additions != NULL && !qs_library_queue_reviews (library, step->additions, error)) ||
      (step->reviews && !review_first (step, library, cancellable, error)))
    return FALSE;

  g_autoptr (GArray) queue = qs_library_list_review_queue (library, error);
  if (queue != NULL)
    step->n_left = queue->len;
  return queue != NULL;
}

static void
step_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (take_step (data, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* From step to step */

static QsGoBatchState
recall_state (QsGoBatchReviewer *self)
{
  return g_settings_get_enum (self->settings, "library-review");
}

static void
remember_state (QsGoBatchReviewer *self, QsGoBatchState state)
{
  if (recall_state (self) != state)
    g_settings_set_enum (self->settings, "library-review", state);
}

static gboolean
has_changes (QsGoBatchReviewer *self)
{
  return self->is_to_clear || self->additions != NULL;
}

static gboolean
show_progress_cb (gpointer user_data)
{
  qs_notifier_update (QS_GO_BATCH_REVIEWER (user_data)->notifier);
  return G_SOURCE_CONTINUE;
}

static void advance (QsGoBatchReviewer *self);

static void
stepped_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoBatchReviewer) self = user_data;
  const Step *step = g_steal_pointer (&self->step);
  g_autoptr (GError) error = NULL;

  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->is_counted = TRUE;

  if (g_task_propagate_boolean (G_TASK (result), &error)) {
    self->n_left = step->n_left;
    if (self->n_left == 0 && !has_changes (self))
      remember_state (self, QS_GO_BATCH_IDLE);
    g_signal_emit (self, signals[GAMES_CHANGED], 0);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
             recall_state (self) != QS_GO_BATCH_IDLE) {
    g_free (self->failure);
    self->failure = g_strdup (error->message);
    remember_state (self, QS_GO_BATCH_PAUSED);
  }
  advance (self);
}

static void
begin_step (QsGoBatchReviewer *self, gboolean reviews)
{
  self->step = g_new0 (Step, 1);
  self->step->folder = g_strdup (self->folder);
  self->step->clears = self->is_to_clear;
  self->step->additions = g_steal_pointer (&self->additions);
  self->step->reviews = reviews;
  self->step->network_path = qs_engine_settings_dup_network (self->settings, QS_BOT_ROLE_STRONGEST);
  self->step->n_visits = g_settings_get_int (self->settings, "review-visits");
  self->is_to_clear = FALSE;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (reviews) {
    self->cancellable = g_cancellable_new ();
    self->timeout = g_timeout_add (PROGRESS_MILLISECONDS, show_progress_cb, self);
  }

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, stepped_cb, g_object_ref (self));
  g_task_set_source_tag (task, begin_step);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, self->step, (GDestroyNotify) free_step);
  qs_task_run_in_background (task, step_in_thread);
}

/* Call it after any change. */
static void
advance (QsGoBatchReviewer *self)
{
  QsGoBatchState state = qs_go_batch_reviewer_get_state (self);
  gboolean is_to_count = has_changes (self) || (state != QS_GO_BATCH_IDLE && !self->is_counted);

  if (self->step != NULL && (state != QS_GO_BATCH_RUNNING || has_changes (self)))
    g_cancellable_cancel (self->cancellable);
  else if (self->step == NULL && (is_to_count || state == QS_GO_BATCH_RUNNING))
    begin_step (self, !is_to_count);
  qs_notifier_update (self->notifier);
}

static void
start_up_cb (gpointer user_data)
{
  QsGoBatchReviewer *self = user_data;

  self->timeout = 0;
  advance (self);
}

/* GObject */

static void
qs_go_batch_reviewer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoBatchReviewer *self = QS_GO_BATCH_REVIEWER (object);

  switch (id) {
  case PROP_STATE:
    g_value_set_uint (value, qs_go_batch_reviewer_get_state (self));
    break;
  case PROP_N_LEFT:
    g_value_set_uint (value, self->n_left);
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, qs_go_batch_reviewer_get_progress (self));
    break;
  case PROP_FAILURE:
    g_value_set_string (value, self->failure);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_batch_reviewer_finalize (GObject *object)
{
  QsGoBatchReviewer *self = QS_GO_BATCH_REVIEWER (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  qs_notifier_free (self->notifier);
  g_free (self->failure);
  g_free (self->folder);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qs_go_batch_reviewer_parent_class)->finalize (object);
}

static void
qs_go_batch_reviewer_class_init (QsGoBatchReviewerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_batch_reviewer_get_property;
  object_class->finalize = qs_go_batch_reviewer_finalize;

  properties[PROP_STATE] =
      g_param_spec_uint ("state", NULL, NULL, 0, QS_GO_BATCH_PAUSED, 0, QS_PARAM_READABLE);
  properties[PROP_N_LEFT] =
      g_param_spec_uint ("n-left", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, QS_PARAM_READABLE);
  properties[PROP_FAILURE] = g_param_spec_string ("failure", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[GAMES_CHANGED] = g_signal_new ("games-changed", QS_TYPE_GO_BATCH_REVIEWER,
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_batch_reviewer_init (QsGoBatchReviewer *self)
{
}

QsGoBatchReviewer *
qs_go_batch_reviewer_new (const char *folder, GSettings *settings)
{
  g_return_val_if_fail (folder != NULL && G_IS_SETTINGS (settings), NULL);

  QsGoBatchReviewer *self = g_object_new (QS_TYPE_GO_BATCH_REVIEWER, NULL);

  self->folder = g_strdup (folder);
  self->settings = g_object_ref (settings);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  if (recall_state (self) != QS_GO_BATCH_IDLE)
    self->timeout = g_timeout_add_once (START_UP_MILLISECONDS, start_up_cb, self);
  return self;
}

/* What the user does */

static void
change_state (QsGoBatchReviewer *self, QsGoBatchState state)
{
  g_clear_pointer (&self->failure, g_free);
  remember_state (self, state);
  advance (self);
}

void
qs_go_batch_reviewer_add (QsGoBatchReviewer *self, GArray *ids)
{
  g_return_if_fail (QS_IS_GO_BATCH_REVIEWER (self) && ids != NULL);

  if (self->additions == NULL)
    self->additions = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_array_append_vals (self->additions, ids->data, ids->len);
  change_state (self, QS_GO_BATCH_RUNNING);
}

void
qs_go_batch_reviewer_set_paused (QsGoBatchReviewer *self, gboolean paused)
{
  g_return_if_fail (QS_IS_GO_BATCH_REVIEWER (self));

  if (recall_state (self) != QS_GO_BATCH_IDLE)
    change_state (self, paused ? QS_GO_BATCH_PAUSED : QS_GO_BATCH_RUNNING);
}

void
qs_go_batch_reviewer_stop (QsGoBatchReviewer *self)
{
  g_return_if_fail (QS_IS_GO_BATCH_REVIEWER (self));

  self->is_to_clear = TRUE;
  g_clear_pointer (&self->additions, g_array_unref);
  change_state (self, QS_GO_BATCH_IDLE);
}

void
qs_go_batch_reviewer_hold (QsGoBatchReviewer *self)
{
  g_return_if_fail (QS_IS_GO_BATCH_REVIEWER (self));

  self->n_holds++;
  g_cancellable_cancel (self->cancellable);
  qs_notifier_update (self->notifier);
}

void
qs_go_batch_reviewer_release (QsGoBatchReviewer *self)
{
  g_return_if_fail (QS_IS_GO_BATCH_REVIEWER (self) && self->n_holds > 0);

  self->n_holds--;
  advance (self);
}

/* Getters */

QsGoBatchState
qs_go_batch_reviewer_get_state (QsGoBatchReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_BATCH_REVIEWER (self), QS_GO_BATCH_IDLE);

  QsGoBatchState state = recall_state (self);

  return state == QS_GO_BATCH_RUNNING && self->n_holds > 0 ? QS_GO_BATCH_HELD : state;
}

guint
qs_go_batch_reviewer_count_left (QsGoBatchReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_BATCH_REVIEWER (self), 0);

  return self->n_left;
}

double
qs_go_batch_reviewer_get_progress (QsGoBatchReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_BATCH_REVIEWER (self), 0);

  return self->step != NULL ? g_atomic_int_get (&self->step->permille) / 1000.0 : 0;
}

const char *
qs_go_batch_reviewer_get_failure (QsGoBatchReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_BATCH_REVIEWER (self), NULL);

  return self->failure;
}
