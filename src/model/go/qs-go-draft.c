#include "qs-go-draft.h"

#include "qs-go-draft-file.h"
#include "qs-notifier.h"
#include "qs-task.h"

/* Counted from the first change that is not on disk, so that steady typing cannot put it off. */
#define DELAY_MILLISECONDS 700
#define RETRY_MILLISECONDS 5000

struct _QsGoDraft {
  GObject parent_instance;

  QsGoDocument *document;
  QsGoMatch *match;
  GSignalGroup *match_signals;
  QsGoSeating *recovered_seating; /* Of an unfinished match, until that is restored. */

  QsGoDraftFile *file;
  guint64 serial;
  guint timeout;
  gboolean writing;
  gboolean stale; /* There has been a change since the last write began. */
  char *failure;
  gboolean discarded;
};

G_DEFINE_FINAL_TYPE (QsGoDraft, qs_go_draft, G_TYPE_OBJECT)

enum {
  PROP_FAILURE = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

typedef struct {
  QsGoDraftFile *file;
  QsGoSnapshot *snapshot;
  guint64 serial;
} Job;

static void
free_job (Job *job)
{
  qs_go_draft_file_unref (job->file);
  g_clear_pointer (&job->snapshot, qs_go_snapshot_free);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, free_job)

/* Writing */

static gboolean
has_unfinished_match (QsGoDraft *self)
{
  return self->match != NULL && qs_go_match_is_under_way (self->match);
}

static QsGoSnapshot *
take_snapshot (QsGoDraft *self)
{
  QsGoSnapshot *snapshot = g_new0 (QsGoSnapshot, 1);
  QsGoGame *game = qs_go_document_get_game (self->document);
  const QsGoNode *root = qs_go_game_get_root (game);
  const QsGoNode *current = qs_go_game_get_node (game);

  if (has_unfinished_match (self)) {
    snapshot->is_under_way = TRUE;
    snapshot->seating = qs_go_match_get_seating (self->match);
    current = qs_go_match_get_node (self->match);
  }

  snapshot->collection = qs_collection_ref (qs_go_document_get_collection (self->document));
  qs_go_origin_copy (&snapshot->origin, qs_go_document_get_origin (self->document));
  snapshot->game = qs_go_document_get_index (self->document);
  for (const QsGoNode *node = root; node != current; node = qs_go_node_get_following (node, root))
    snapshot->node++;
  return snapshot;
}

static Job *
new_job (QsGoDraft *self)
{
  Job *job = g_new0 (Job, 1);

  job->file = qs_go_draft_file_ref (self->file);
  job->serial = ++self->serial;
  if (!self->discarded &&
      (qs_go_document_is_modified (self->document) || has_unfinished_match (self)))
    job->snapshot = take_snapshot (self);

  self->stale = FALSE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  return job;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (qs_go_draft_file_write (job->file, job->snapshot, job->serial, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void write_cb (gpointer user_data);

/* @error is NULL after a write that worked. */
static void
note_outcome (QsGoDraft *self, const GError *error)
{
  const char *failure = error != NULL ? error->message : NULL;

  if (g_strcmp0 (failure, self->failure) != 0) {
    g_free (self->failure);
    self->failure = g_strdup (failure);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAILURE]);
  }

  if (self->timeout != 0)
    return;
  if (self->stale)
    write_cb (self);
  else if (self->failure != NULL)
    self->timeout = g_timeout_add_once (RETRY_MILLISECONDS, write_cb, self);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoDraft *self = QS_GO_DRAFT (source);
  g_autoptr (GError) error = NULL;

  self->writing = FALSE;
  g_task_propagate_boolean (G_TASK (result), &error);
  note_outcome (self, error);
}

static void
write_cb (gpointer user_data)
{
  QsGoDraft *self = user_data;

  self->timeout = 0;
  if (self->writing)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, written_cb, NULL);
  self->writing = TRUE;
  g_task_set_source_tag (task, write_cb);
  g_task_set_task_data (task, new_job (self), (GDestroyNotify) free_job);
  qs_task_run_in_thread (task, write_in_thread);
}

static void
schedule_write (QsGoDraft *self)
{
  self->stale = TRUE;
  if (self->timeout == 0)
    self->timeout = g_timeout_add_once (DELAY_MILLISECONDS, write_cb, self);
}

static void
qs_go_draft_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FAILURE)
    g_value_set_string (value, QS_GO_DRAFT (object)->failure);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_draft_finalize (GObject *object)
{
  QsGoDraft *self = QS_GO_DRAFT (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_object_unref (self->match_signals);
  g_clear_object (&self->match);
  g_object_unref (self->document);
  g_free (self->recovered_seating);
  g_free (self->failure);
  qs_go_draft_file_unref (self->file);

  G_OBJECT_CLASS (qs_go_draft_parent_class)->finalize (object);
}

static void
qs_go_draft_class_init (QsGoDraftClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_draft_get_property;
  object_class->finalize = qs_go_draft_finalize;

  properties[PROP_FAILURE] = g_param_spec_string ("failure", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_draft_init (QsGoDraft *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "seating-changed",
                                  G_CALLBACK (schedule_write), self);
}

/* Takes over @file. */
static QsGoDraft *
new_draft (QsGoDocument *document, QsGoDraftFile *file)
{
  QsGoDraft *self = g_object_new (QS_TYPE_GO_DRAFT, NULL);

  self->document = g_object_ref (document);
  self->file = file;
  g_signal_connect_object (document, "edited", G_CALLBACK (schedule_write), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "saved", G_CALLBACK (schedule_write), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::modified", G_CALLBACK (schedule_write), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsGoDraft *
qs_go_draft_new (QsGoDocument *document)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (document), NULL);

  QsGoDraft *self = new_draft (document, qs_go_draft_file_new (NULL));

  if (qs_go_document_is_modified (document))
    schedule_write (self);
  return self;
}

QsGoDocument *
qs_go_draft_get_document (QsGoDraft *self)
{
  g_return_val_if_fail (QS_IS_GO_DRAFT (self), NULL);

  return self->document;
}

const char *
qs_go_draft_get_failure (QsGoDraft *self)
{
  g_return_val_if_fail (QS_IS_GO_DRAFT (self), NULL);

  return self->failure;
}

void
qs_go_draft_set_match (QsGoDraft *self, QsGoMatch *match)
{
  g_return_if_fail (QS_IS_GO_DRAFT (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  g_signal_group_set_target (self->match_signals, match);
  g_set_object (&self->match, match);
}

gboolean
qs_go_draft_flush (QsGoDraft *self, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_DRAFT (self), FALSE);

  g_autoptr (Job) job = new_job (self);
  GError *failure = NULL;
  gboolean written = qs_go_draft_file_write (job->file, job->snapshot, job->serial, &failure);

  if (!self->discarded)
    note_outcome (self, failure);
  if (!written)
    g_propagate_error (error, failure);
  return written;
}

void
qs_go_draft_discard (QsGoDraft *self)
{
  g_return_if_fail (QS_IS_GO_DRAFT (self));

  self->discarded = TRUE;
  qs_go_draft_flush (self, NULL);
}

/* Recovery */

GStrv
qs_go_draft_list (void)
{
  qs_go_draft_file_remove_leftovers ();
  return qs_go_draft_file_list ();
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsGoDraftFile *file = data;
  GError *error = NULL;
  QsGoSnapshot *snapshot = qs_go_draft_file_read (file, &error);

  if (snapshot != NULL)
    g_task_return_pointer (task, snapshot, (GDestroyNotify) qs_go_snapshot_free);
  else
    g_task_return_error (task, error);
}

void
qs_go_draft_recover_async (const char *name, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_source_tag (task, qs_go_draft_recover_async);
  g_task_set_task_data (task, qs_go_draft_file_new (name), (GDestroyNotify) qs_go_draft_file_unref);
  g_task_run_in_thread (task, read_in_thread);
}

static void
return_to_place (QsGoDocument *document, const QsGoSnapshot *snapshot)
{
  if (!qs_go_document_choose_game (document, snapshot->game, NULL))
    return;

  QsGoGame *game = qs_go_document_get_game (document);
  const QsGoNode *node = qs_go_game_get_root (game);
  for (guint i = 0; i < snapshot->node && node != NULL; i++)
    node = qs_go_node_get_following (node, qs_go_game_get_root (game));
  if (node != NULL)
    qs_go_game_go_to_node (game, node);
}

QsGoDraft *
qs_go_draft_recover_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_draft_recover_async), NULL);

  g_autoptr (QsGoSnapshot) snapshot = g_task_propagate_pointer (G_TASK (result), error);
  if (snapshot == NULL)
    return NULL;

  g_autoptr (QsGoDocument) document =
      qs_go_document_new_for_collection (snapshot->collection, &snapshot->origin, TRUE);
  return_to_place (document, snapshot);

  QsGoDraftFile *file = g_task_get_task_data (G_TASK (result));
  QsGoDraft *self = new_draft (document, qs_go_draft_file_ref (file));
  if (snapshot->is_under_way)
    self->recovered_seating = g_memdup2 (&snapshot->seating, sizeof snapshot->seating);
  return self;
}

void
qs_go_draft_restore_match (QsGoDraft *self, QsGoMatch *match)
{
  g_return_if_fail (QS_IS_GO_DRAFT (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  g_autofree QsGoSeating *seating = g_steal_pointer (&self->recovered_seating);
  if (seating == NULL)
    return;

  if (seating->teaching == QS_GO_TEACHING_UNKNOWN)
    seating->teaching = qs_go_match_get_seating (match).teaching;
  qs_go_game_rebuild_history (qs_go_match_get_game (match));
  qs_go_match_set_seating (match, *seating);

  /* Nothing should happen before the user is ready, unless that is only an engine's reply. */
  if (seating->timed || qs_go_players_find_lone_person (seating->players) == QS_GO_EMPTY)
    qs_go_match_pause (match);
}
