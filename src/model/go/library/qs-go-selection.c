#include "qs-go-selection.h"

#include "qs-library-edit.h"
#include "qs-library-query.h"

typedef struct {
  GArray *ids;
  char *tags;
} Selection;

static Selection *
new_selection (GArray *ids, const char *tags)
{
  Selection *selection = g_new (Selection, 1);

  selection->ids = ids != NULL ? g_array_ref (ids) : NULL;
  selection->tags = g_strdup (tags);
  return selection;
}

static void
free_selection (gpointer data)
{
  Selection *selection = data;

  g_clear_pointer (&selection->ids, g_array_unref);
  g_free (selection->tags);
  g_free (selection);
}

static gboolean
tag_games (QsLibrary *library, gpointer data, GError **error)
{
  const Selection *selection = data;

  return qs_library_tag_games (library, selection->ids, selection->tags, selection->ids->len == 1,
                               error);
}

void
qs_go_selection_tag_async (QsGoLibrary *library, GArray *ids, const char *tags,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_EDITS,
    .run = tag_games,
    .free_data = free_selection,
  };

  qs_go_library_run_async (library, &job, new_selection (ids, tags), NULL, callback, user_data);
}

static gboolean
remove_games (QsLibrary *library, gpointer data, GError **error)
{
  return qs_library_remove_games (library, ((const Selection *) data)->ids, error);
}

void
qs_go_selection_remove_async (QsGoLibrary *library, GArray *ids, GAsyncReadyCallback callback,
                              gpointer user_data)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_EDITS,
    .run = remove_games,
    .free_data = free_selection,
  };

  qs_go_library_run_async (library, &job, new_selection (ids, NULL), NULL, callback, user_data);
}

static gboolean
restore_games (QsLibrary *library, gpointer data, GError **error)
{
  return qs_library_restore_games (library, ((const Selection *) data)->ids, error);
}

void
qs_go_selection_restore_async (QsGoLibrary *library, GArray *ids, GAsyncReadyCallback callback,
                               gpointer user_data)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_EDITS,
    .run = restore_games,
    .free_data = free_selection,
  };

  qs_go_library_run_async (library, &job, new_selection (ids, NULL), NULL, callback, user_data);
}

static gboolean
find_own_games (QsLibrary *library, gpointer data, GError **error)
{
  Selection *selection = data;

  selection->ids =
      qs_library_query_run (&(QsLibraryQuery){ .scope = QS_LIBRARY_MY_GAMES }, library, error);
  return selection->ids != NULL;
}

/* A library that cannot be read says so in its list. */
static void
own_games_found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Selection *selection = qs_go_library_get_job_data (result);

  if (qs_go_library_run_finish (result, NULL))
    qs_go_batch_reviewer_add (qs_go_library_get_reviewer (QS_GO_LIBRARY (source)), selection->ids);
}

void
qs_go_selection_review_own_games (QsGoLibrary *library)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_READS,
    .run = find_own_games,
    .free_data = free_selection,
  };

  qs_go_library_run_async (library, &job, new_selection (NULL, NULL), NULL, own_games_found_cb,
                           NULL);
}
