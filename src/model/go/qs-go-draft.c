#include "qs-go-draft.h"

#include "qs-go-draft-file.h"

/* Counted from the first change that is not on disk, so that steady typing cannot put it off. */
#define DELAY_MILLISECONDS 700
#define RETRY_MILLISECONDS 5000

struct _QsGoDraft {
  GObject parent_instance;

  QsGoDocument *document;
  QsGoDraftFile *file;
  guint64 serial;
  guint timeout;
  gboolean writing;
  gboolean stale; /* There has been a change since the last write began. */
  gboolean failing;
  gboolean discarded;
};

G_DEFINE_FINAL_TYPE (QsGoDraft, qs_go_draft, G_TYPE_OBJECT)

enum {
  FAILED,
  MENDED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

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

static QsGoSnapshot *
take_snapshot (QsGoDocument *document)
{
  QsGoSnapshot *snapshot = g_new0 (QsGoSnapshot, 1);
  QsGoGame *game = qs_go_document_get_game (document);
  const QsGoNode *root = qs_go_game_get_root (game);
  QsGoMatch *match = qs_go_document_get_match (document);

  snapshot->is_under_way = qs_go_match_is_under_way (match);
  snapshot->seating = qs_go_match_get_seating (match);

  const QsGoNode *current =
      snapshot->is_under_way ? qs_go_match_get_node (match) : qs_go_game_get_node (game);

  snapshot->collection = qs_collection_ref (qs_go_document_get_collection (document));
  qs_go_origin_copy (&snapshot->origin, qs_go_document_get_origin (document));
  snapshot->game = qs_go_document_get_index (document);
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
  if (!self->discarded && (qs_go_document_is_modified (self->document) ||
                           qs_go_match_is_under_way (qs_go_document_get_match (self->document))))
    job->snapshot = take_snapshot (self->document);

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
  gboolean was_failing = self->failing;

  self->failing = error != NULL;
  if (self->failing != was_failing)
    g_signal_emit (self, signals[self->failing ? FAILED : MENDED], 0,
                   self->failing ? error->message : NULL);
  if (self->timeout == 0 && self->stale)
    write_cb (self);
  else if (self->timeout == 0 && self->failing)
    self->timeout = g_timeout_add_once (RETRY_MILLISECONDS, write_cb, self);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoDraft) self = user_data;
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

  g_autoptr (GTask) task = g_task_new (NULL, NULL, written_cb, g_object_ref (self));
  self->writing = TRUE;
  g_task_set_task_data (task, new_job (self), (GDestroyNotify) free_job);
  g_task_run_in_thread (task, write_in_thread);
}

static void
document_changed_cb (QsGoDraft *self)
{
  self->stale = TRUE;
  if (self->timeout == 0)
    self->timeout = g_timeout_add_once (DELAY_MILLISECONDS, write_cb, self);
}

static void
qs_go_draft_finalize (GObject *object)
{
  QsGoDraft *self = QS_GO_DRAFT (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_object_unref (self->document);
  qs_go_draft_file_unref (self->file);

  G_OBJECT_CLASS (qs_go_draft_parent_class)->finalize (object);
}

static void
qs_go_draft_class_init (QsGoDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_draft_finalize;

  signals[FAILED] = g_signal_new ("failed", QS_TYPE_GO_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[MENDED] = g_signal_new ("mended", QS_TYPE_GO_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
qs_go_draft_init (QsGoDraft *self)
{
}

static QsGoDraft *
new_draft (QsGoDocument *document, QsGoDraftFile *file)
{
  QsGoDraft *self = g_object_new (QS_TYPE_GO_DRAFT, NULL);

  self->document = g_object_ref (document);
  self->file = file;
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsGoDraft *
qs_go_draft_new (QsGoDocument *document)
{
  QsGoDraft *self = new_draft (document, qs_go_draft_file_new (NULL));

  if (qs_go_document_is_modified (document))
    document_changed_cb (self);
  return self;
}

QsGoDocument *
qs_go_draft_get_document (QsGoDraft *self)
{
  return self->document;
}

gboolean
qs_go_draft_flush (QsGoDraft *self, GError **error)
{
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
  self->discarded = TRUE;
  qs_go_draft_flush (self, NULL);
}

/* Recovery */

GStrv
qs_go_draft_list (void)
{
  return qs_go_draft_file_list ();
}

static void
read_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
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

  g_task_set_task_data (task, qs_go_draft_file_new (name), (GDestroyNotify) qs_go_draft_file_unref);
  g_task_run_in_thread (task, read_in_thread);
}

static void
return_to_place (QsGoDocument *document, const QsGoSnapshot *snapshot)
{
  if (snapshot->game >= snapshot->collection->records->len ||
      !qs_go_document_choose_game (document, snapshot->game, NULL))
    return;

  QsGoGame *game = qs_go_document_get_game (document);
  const QsGoNode *node = qs_go_game_get_root (game);
  for (guint i = 0; i < snapshot->node && node != NULL; i++)
    node = qs_go_node_get_following (node, qs_go_game_get_root (game));
  if (node != NULL)
    qs_go_game_go_to_node (game, node);
}

/* Nothing should happen before the user is ready, unless that is only an engine's reply. */
static void
seat_players (QsGoMatch *match, QsGoSeating seating)
{
  qs_go_game_retrace (qs_go_match_get_game (match));
  qs_go_match_set_seating (match, seating);
  if (seating.timed || qs_go_players_find_lone_person (seating.players) == QS_GO_EMPTY)
    qs_go_match_pause (match);
}

QsGoDraft *
qs_go_draft_recover_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (QsGoSnapshot) snapshot = g_task_propagate_pointer (G_TASK (result), error);
  if (snapshot == NULL)
    return NULL;

  g_autoptr (QsGoDocument) document =
      qs_go_document_new_for_collection (snapshot->collection, &snapshot->origin, TRUE);
  return_to_place (document, snapshot);
  if (snapshot->is_under_way)
    seat_players (qs_go_document_get_match (document), snapshot->seating);
  return new_draft (document, qs_go_draft_file_ref (g_task_get_task_data (G_TASK (result))));
}
