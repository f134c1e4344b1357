#include "qs-library-import.h"

#include "qs-go-value.h"
#include "qs-library-duplicates.h"
#include "qs-record-walk.h"
#include "qs-sentence.h"

#define BATCH_GAMES 1000
#define BATCH_BYTES (1024 * 1024)
#define MAX_FAILURES 1000

typedef struct {
  QsCollection *games;
  guint index;
  char *origin; /* A GRefString. */
} Found;

struct _QsLibraryImport {
  QsLibrary *library;
  QsLibraryTally *tally;
  gboolean keeps_duplicates;
  const char *origin; /* Of what is being walked. */

  /* One batch of Found is read while a thread stores the one before. */
  GArray *filling;
  gsize filling_bytes;
  GArray *storing;
  GThread *storer;
};

/* Storing a batch */

static QsLibraryGame *
new_game (const Found *found)
{
  QsGoNode *root = qs_collection_get (found->games, found->index)->root;
  g_autofree char *tags = qs_go_node_dup_text (root, QS_LIBRARY_TAGS_ID);

  if (tags[0] == '\0')
    return qs_library_game_new (root, found->origin);

  qs_go_node_set (root, QS_LIBRARY_TAGS_ID, NULL);

  QsLibraryGame *game = qs_library_game_new (root, found->origin);
  qs_library_game_add_tags (game, tags);
  return game;
}

/* The games are made first, so that others can write to the library meanwhile.
 * Returns: (transfer full) (nullable): a GError */
static gpointer
store_batch (gpointer data)
{
  QsLibraryImport *self = data;
  g_autoptr (GPtrArray) games =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qs_library_game_free);
  GError *error = NULL;
  int n_known = 0;

  for (guint i = 0; i < self->storing->len; i++)
    g_ptr_array_add (games, new_game (&g_array_index (self->storing, Found, i)));

  qs_library_begin (self->library);
  for (guint i = 0; i < games->len; i++) {
    if (self->keeps_duplicates)
      qs_library_game_store (games->pdata[i], self->library);
    else if (!qs_library_store_once (self->library, games->pdata[i]))
      n_known++;
  }
  if (qs_library_commit (self->library, &error)) {
    g_atomic_int_add (&self->tally->n_added, (int) games->len - n_known);
    g_atomic_int_add (&self->tally->n_known, n_known);
  }
  return error;
}

static gboolean
wait_for_storer (QsLibraryImport *self, GError **error)
{
  if (self->storer == NULL)
    return TRUE;

  GError *failure = g_thread_join (g_steal_pointer (&self->storer));

  g_array_set_size (self->storing, 0);
  if (failure != NULL) {
    g_propagate_error (error, failure);
    return FALSE;
  }
  if (self->tally->stored != NULL)
    self->tally->stored (self->tally);
  return TRUE;
}

static gboolean
hand_over_batch (QsLibraryImport *self, GError **error)
{
  if (!wait_for_storer (self, error))
    return FALSE;

  GArray *empty = self->storing;

  self->storing = self->filling;
  self->filling = empty;
  self->filling_bytes = 0;
  if (self->storing->len > 0)
    self->storer = g_thread_new ("import", store_batch, self);
  return TRUE;
}

gboolean
qs_library_import_flush (QsLibraryImport *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return hand_over_batch (self, error) && wait_for_storer (self, error);
}

/* Walking */

static gboolean
games_found_cb (const char *path, QsCollection *games, gsize size, gpointer user_data,
                GError **error)
{
  QsLibraryImport *self = user_data;
  g_autofree char *whole_path = g_build_path ("/", self->origin, path, NULL);
  g_autoptr (GRefString) origin = g_ref_string_new (whole_path);

  for (guint i = 0; i < games->records->len; i++) {
    g_autoptr (GError) cause = NULL;
    QsGoSetup setup;

    if (qs_record_get_setup (qs_collection_get (games, i), &setup, &cause))
      g_array_append_vals (self->filling,
                           &(Found){ qs_collection_ref (games), i, g_ref_string_acquire (origin) },
                           1);
    else
      qs_library_import_add_failure (self, origin, cause);

    self->filling_bytes += size / games->records->len;
    if (g_cancellable_set_error_if_cancelled (qs_library_get_cancellable (self->library), error))
      return FALSE;
    if ((self->filling->len == BATCH_GAMES || self->filling_bytes >= BATCH_BYTES) &&
        !hand_over_batch (self, error))
      return FALSE;
  }
  return TRUE;
}

static void
unreadable_cb (const char *path, const GError *cause, gpointer user_data)
{
  QsLibraryImport *self = user_data;
  g_autofree char *origin = g_build_path ("/", self->origin, path, NULL);

  qs_library_import_add_failure (self, origin, cause);
}

static QsRecordWalk
begin_walk (QsLibraryImport *self, const char *origin)
{
  self->origin = origin;
  return (QsRecordWalk){
    .games_found = games_found_cb,
    .unreadable = unreadable_cb,
    .user_data = self,
    .cancellable = qs_library_get_cancellable (self->library),
  };
}

gboolean
qs_library_import_add_file (QsLibraryImport *self, GFile *file, GError **error)
{
  g_return_val_if_fail (self != NULL && G_IS_FILE (file), FALSE);

  g_autofree char *origin = g_file_get_parse_name (file);
  QsRecordWalk walk = begin_walk (self, origin);

  return qs_record_walk_each_file (&walk, file, error);
}

gboolean
qs_library_import_add_stream (QsLibraryImport *self, GInputStream *stream, const char *origin,
                              GError **error)
{
  g_return_val_if_fail (self != NULL && G_IS_INPUT_STREAM (stream) && origin != NULL, FALSE);

  QsRecordWalk walk = begin_walk (self, origin);

  return qs_record_walk_each_in_stream (&walk, stream, error);
}

void
qs_library_import_add_failure (QsLibraryImport *self, const char *origin, const GError *cause)
{
  if (g_atomic_int_add (&self->tally->n_failures, 1) < MAX_FAILURES)
    g_ptr_array_add (self->tally->failures, qs_sentence_introduce (origin, cause->message));
}

int
qs_library_import_count_failures (QsLibraryImport *self)
{
  return g_atomic_int_get (&self->tally->n_failures);
}

/* Life cycle */

void
qs_library_tally_init (QsLibraryTally *self)
{
  *self = (QsLibraryTally){ .failures = g_ptr_array_new_with_free_func (g_free) };
}

void
qs_library_tally_clear (QsLibraryTally *self)
{
  g_clear_pointer (&self->failures, g_ptr_array_unref);
}

static void
clear_found (gpointer data)
{
  Found *found = data;

  qs_collection_unref (found->games);
  g_ref_string_release (found->origin);
}

static GArray *
new_batch (void)
{
  GArray *batch = g_array_new (FALSE, FALSE, sizeof (Found));

  g_array_set_clear_func (batch, clear_found);
  return batch;
}

QsLibraryImport *
qs_library_import_new (QsLibrary *library, QsLibraryTally *tally, gboolean keeps_duplicates)
{
  g_return_val_if_fail (library != NULL && tally != NULL, NULL);

  QsLibraryImport *self = g_new0 (QsLibraryImport, 1);

  self->library = library;
  self->tally = tally;
  self->keeps_duplicates = keeps_duplicates;
  self->filling = new_batch ();
  self->storing = new_batch ();
  return self;
}

void
qs_library_import_free (QsLibraryImport *self)
{
  wait_for_storer (self, NULL);
  g_array_unref (self->filling);
  g_array_unref (self->storing);
  g_free (self);
}
