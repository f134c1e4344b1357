#include "qs-go-library.h"

#include "qs-task.h"

struct _QsGoLibrary {
  GObject parent_instance;

  GSettings *settings;
  char *folder;
  QsGoBatchReviewer *reviewer;
  GQueue edits;      /* Their tasks; the first is under way. */
  QsLibrary *reader; /* The main thread's. */

  GMutex index_lock;
  QsPatternIndex *index;
};

G_DEFINE_FINAL_TYPE (QsGoLibrary, qs_go_library, G_TYPE_OBJECT)

enum {
  GAMES_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
  const QsGoLibraryJob *job;
  gpointer data;
  char *folder;
  GStrv names;
} Run;

void
qs_go_library_emit_games_changed (QsGoLibrary *self)
{
  g_signal_emit (self, signals[GAMES_CHANGED], 0);
}

/* Jobs */

static void
free_run (Run *run)
{
  if (run->job->free_data != NULL)
    run->job->free_data (run->data);
  g_free (run->folder);
  g_strfreev (run->names);
  g_free (run);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;
  GError *error = NULL;
  QsLibraryAccess access =
      run->job->kind == QS_GO_JOB_READS ? QS_LIBRARY_IF_PRESENT : QS_LIBRARY_CREATE;
  QsLibrary *library = qs_library_open (run->folder, access, cancellable, &error);

  if (library != NULL) {
    qs_library_set_names (library, (const char *const *) run->names);
    run->job->run (library, run->data, &error);
    qs_library_close (library);
  }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void start (GTask *task);

/* The outer task holds the library and the data, so that the thread never has their last reference.
 */
static void
ran_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const Run *run = g_task_get_task_data (task);
  QsGoLibrary *self = g_task_get_source_object (task);
  GError *error = NULL;

  if (run->job->kind == QS_GO_JOB_EDITS) {
    g_queue_pop_head (&self->edits);
    if (!g_queue_is_empty (&self->edits))
      start (g_queue_peek_head (&self->edits));
  }
  if (run->job->kind != QS_GO_JOB_READS)
    qs_go_library_emit_games_changed (self);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start (GTask *task)
{
  g_autoptr (GTask) work = g_task_new (NULL, g_task_get_cancellable (task), ran_cb, task);

  g_task_set_source_tag (work, start);
  g_task_set_task_data (work, g_task_get_task_data (task), NULL);
  qs_task_run_in_background (work, run_in_thread);
}

void
qs_go_library_run_async (QsGoLibrary *self, const QsGoLibraryJob *job, gpointer data,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_LIBRARY (self) && job != NULL);

  GTask *task = g_task_new (self, cancellable, callback, user_data);
  Run *run = g_new (Run, 1);

  *run = (Run){ job, data, g_strdup (self->folder), qs_go_library_dup_names (self) };
  g_task_set_source_tag (task, qs_go_library_run_async);
  g_task_set_task_data (task, run, (GDestroyNotify) free_run);
  if (job->kind == QS_GO_JOB_EDITS)
    g_queue_push_tail (&self->edits, task);
  if (job->kind != QS_GO_JOB_EDITS || self->edits.length == 1)
    start (task);
}

gboolean
qs_go_library_run_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_library_run_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gpointer
qs_go_library_get_job_data (GAsyncResult *result)
{
  const Run *run = g_task_get_task_data (G_TASK (result));

  return run->data;
}

QsPatternResult *
qs_go_library_search (QsGoLibrary *self, QsLibrary *library, const QsPatternSearch *search,
                      GError **error)
{
  g_mutex_lock (&self->index_lock);

  QsPatternResult *result = qs_pattern_search_run (search, library, self->index, error);

  g_mutex_unlock (&self->index_lock);
  return result;
}

QsLibraryGame *
qs_go_library_load_game (QsGoLibrary *self, gint64 id)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (self), NULL);

  if (self->reader != NULL && qs_sql_has_moved (qs_library_get_sql (self->reader)))
    g_clear_pointer (&self->reader, qs_library_close);
  if (self->reader == NULL)
    self->reader = qs_library_open (self->folder, QS_LIBRARY_IF_PRESENT, NULL, NULL);
  if (self->reader == NULL)
    return NULL;

  QsLibraryGame *game = qs_library_game_load (self->reader, id);

  /* The next call may find a library that is sound again. */
  if (!qs_sql_check (qs_library_get_sql (self->reader), NULL))
    g_clear_pointer (&self->reader, qs_library_close);
  return game;
}

/* The user's names */

GStrv
qs_go_library_dup_names (QsGoLibrary *self)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (self), NULL);

  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) others = g_settings_get_strv (self->settings, "library-names");
  g_autofree char *own = g_settings_get_string (self->settings, "player-name");

  if (own[0] != '\0' && !g_strv_contains ((const char *const *) others, own))
    g_strv_builder_add (names, own);
  g_strv_builder_addv (names, (const char **) others);
  return g_strv_builder_end (names);
}

void
qs_go_library_add_name (QsGoLibrary *self, const char *name)
{
  g_return_if_fail (QS_IS_GO_LIBRARY (self) && name != NULL);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) old_names = g_settings_get_strv (self->settings, "library-names");

  if (g_strv_contains ((const char *const *) old_names, name))
    return;

  g_strv_builder_addv (builder, (const char **) old_names);
  g_strv_builder_add (builder, name);

  g_auto (GStrv) names = g_strv_builder_end (builder);
  g_settings_set_strv (self->settings, "library-names", (const char *const *) names);
}

/* GObject */

static void
qs_go_library_finalize (GObject *object)
{
  QsGoLibrary *self = QS_GO_LIBRARY (object);

  qs_go_batch_reviewer_hold (self->reviewer);
  g_object_unref (self->reviewer);
  g_clear_pointer (&self->reader, qs_library_close);
  qs_pattern_index_free (self->index);
  g_mutex_clear (&self->index_lock);
  g_free (self->folder);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qs_go_library_parent_class)->finalize (object);
}

static void
qs_go_library_class_init (QsGoLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_library_finalize;

  signals[GAMES_CHANGED] = g_signal_new ("games-changed", QS_TYPE_GO_LIBRARY, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_library_init (QsGoLibrary *self)
{
  g_mutex_init (&self->index_lock);
  self->index = qs_pattern_index_new ();
  self->folder = qs_library_dup_default_folder ();
}

QsGoLibrary *
qs_go_library_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoLibrary *self = g_object_new (QS_TYPE_GO_LIBRARY, NULL);

  self->settings = g_object_ref (settings);
  self->reviewer = qs_go_batch_reviewer_new (self->folder, settings);
  g_signal_connect_object (self->reviewer, "games-changed",
                           G_CALLBACK (qs_go_library_emit_games_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::library-names",
                           G_CALLBACK (qs_go_library_emit_games_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::player-name",
                           G_CALLBACK (qs_go_library_emit_games_changed), self, G_CONNECT_SWAPPED);
  return self;
}

GSettings *
qs_go_library_get_settings (QsGoLibrary *self)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (self), NULL);

  return self->settings;
}

QsGoBatchReviewer *
qs_go_library_get_reviewer (QsGoLibrary *self)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (self), NULL);

  return self->reviewer;
}
