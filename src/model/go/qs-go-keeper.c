#include "qs-go-keeper.h"

struct _QsGoKeeper {
  GObject parent_instance;

  QsGoLibrary *library;

  /* Tasks with their documents; the first is under way. Two at once would make two games of one. */
  GQueue waiting;
};

G_DEFINE_FINAL_TYPE (QsGoKeeper, qs_go_keeper, G_TYPE_OBJECT)

enum {
  KEPT,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* A record on its way into the library or out of it. */
typedef struct {
  QsLibraryLink link;
  QsCollection *collection;
  guint depth;
  guint64 n_edits;
} JobData;

static void
free_job_data (gpointer data)
{
  JobData *job_data = data;

  g_clear_pointer (&job_data->collection, qs_collection_unref);
  g_free (job_data);
}

/* Opening */

static gboolean
open_game (QsLibrary *library, gpointer data, GError **error)
{
  JobData *job_data = data;

  job_data->collection = qs_library_open_game (library, &job_data->link, error);
  return job_data->collection != NULL;
}

void
qs_go_keeper_open_async (QsGoKeeper *self, QsGoPlace place, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_READS,
    .run = open_game,
    .free_data = free_job_data,
  };

  g_return_if_fail (QS_IS_GO_KEEPER (self));

  JobData *job_data = g_new0 (JobData, 1);

  job_data->link.id = place.game;
  job_data->link.symmetry = place.symmetry % QS_GO_N_SYMMETRIES;
  job_data->depth = place.depth != QS_GO_WHOLE_GAME ? place.depth : 0;
  qs_go_library_run_async (self->library, &job, job_data, cancellable, callback, user_data);
}

QsGoDocument *
qs_go_keeper_open_finish (GAsyncResult *result, GError **error)
{
  if (!qs_go_library_run_finish (result, error))
    return NULL;

  const JobData *job_data = qs_go_library_get_job_data (result);
  QsGoDocument *document = qs_go_document_new_for_collection (
      job_data->collection, &(QsGoOrigin){ .link = job_data->link }, FALSE);

  qs_go_game_go_to_depth (qs_go_document_get_game (document), job_data->depth);
  return document;
}

/* Keeping */

static gboolean
save_game (QsLibrary *library, gpointer data, GError **error)
{
  JobData *job_data = data;
  g_autoptr (GString) text = g_string_new (NULL);

  qs_collection_to_sgf (job_data->collection, text);
  return qs_library_save_game (library, &job_data->link, text->str, error);
}

static void keep_first (QsGoKeeper *self);

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoKeeper *self = user_data;
  g_autoptr (GTask) task = g_queue_peek_head (&self->waiting);
  QsGoDocument *document = g_task_get_task_data (task);
  const JobData *job_data = qs_go_library_get_job_data (result);
  gint64 old_id = qs_go_document_get_origin (document)->link.id;
  g_autoptr (GError) error = NULL;

  if (qs_go_library_run_finish (result, &error)) {
    qs_go_document_mark_kept (document, job_data->link, job_data->n_edits);
    g_signal_emit (self, signals[KEPT], 0, old_id != 0 && old_id != job_data->link.id);
  } else {
    g_signal_emit (self, signals[FAILED], 0, error->message);
  }

  g_queue_pop_head (&self->waiting);
  if (!g_queue_is_empty (&self->waiting))
    keep_first (self);
  g_task_return_boolean (task, error == NULL);
}

static void
keep_first (QsGoKeeper *self)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_EDITS,
    .run = save_game,
    .free_data = free_job_data,
  };
  QsGoDocument *document = g_task_get_task_data (g_queue_peek_head (&self->waiting));
  JobData *job_data = g_new0 (JobData, 1);

  job_data->link = qs_go_document_get_origin (document)->link;
  job_data->collection = qs_collection_ref (qs_go_document_get_collection (document));
  job_data->n_edits = qs_go_document_count_edits (document);
  qs_go_library_run_async (self->library, &job, job_data, NULL, saved_cb, self);
}

void
qs_go_keeper_keep_async (QsGoKeeper *self, QsGoDocument *document, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_KEEPER (self) && QS_IS_GO_DOCUMENT (document));

  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_source_tag (task, qs_go_keeper_keep_async);
  g_task_set_task_data (task, g_object_ref (document), g_object_unref);
  g_queue_push_tail (&self->waiting, task);
  if (self->waiting.length == 1)
    keep_first (self);
}

gboolean
qs_go_keeper_keep_finish (QsGoKeeper *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

/* GObject */

static void
qs_go_keeper_finalize (GObject *object)
{
  g_object_unref (QS_GO_KEEPER (object)->library);

  G_OBJECT_CLASS (qs_go_keeper_parent_class)->finalize (object);
}

static void
qs_go_keeper_class_init (QsGoKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_keeper_finalize;

  signals[KEPT] = g_signal_new ("kept", QS_TYPE_GO_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[FAILED] = g_signal_new ("failed", QS_TYPE_GO_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_go_keeper_init (QsGoKeeper *self)
{
}

QsGoKeeper *
qs_go_keeper_new (QsGoLibrary *library)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library), NULL);

  QsGoKeeper *self = g_object_new (QS_TYPE_GO_KEEPER, NULL);

  self->library = g_object_ref (library);
  return self;
}
