#include "sample-library.h"

#include "qs-library-game.h"
#include "qs-library-query.h"
#include "qs-library-words.h"

QsLibrary *
sample_library_open (void)
{
  g_autofree char *folder = qs_library_dup_default_folder ();
  g_autoptr (GError) error = NULL;
  QsLibrary *library = qs_library_open (folder, QS_LIBRARY_CREATE, NULL, &error);

  g_assert_no_error (error);
  return library;
}

static int
add (QsLibrary *library, const char *sgf, gboolean keeps_duplicates)
{
  g_auto (QsLibraryTally) tally = { 0 };
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (sgf, -1, NULL);
  g_autoptr (GError) error = NULL;

  qs_library_tally_init (&tally);

  g_autoptr (QsLibraryImport) import = qs_library_import_new (library, &tally, keeps_duplicates);
  if (qs_library_import_add_stream (import, stream, "test", &error))
    qs_library_import_flush (import, &error);
  g_assert_no_error (error);
  g_assert_cmpint (tally.n_failures, ==, 0);
  return tally.n_added;
}

int
sample_library_add (QsLibrary *library, const char *sgf)
{
  return add (library, sgf, FALSE);
}

void
sample_library_add_with_duplicates (QsLibrary *library, const char *sgf)
{
  add (library, sgf, TRUE);
}

char *
sample_library_dup_sgf (QsLibrary *library, gint64 id)
{
  g_autoptr (QsCollection) record = qs_library_game_load_record (library, id);
  GString *text = g_string_new (NULL);

  g_assert_nonnull (record);
  qs_collection_to_sgf (record, text);
  g_string_replace (text, "\n", "", 0);
  return g_string_free (text, FALSE);
}

char *
sample_library_find (QsLibrary *library, const char *typed, int scope)
{
  g_autofree char *words = qs_library_words_parse (typed);
  QsLibraryQuery query = { .words = words, .scope = scope, .order = QS_LIBRARY_OLDEST_FIRST };
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) ids = qs_library_query_run (&query, library, &error);
  GString *text = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? " " : "", (int) g_array_index (ids, gint64, i));
  return g_string_free (text, FALSE);
}
