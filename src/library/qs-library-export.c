#include "qs-library-export.h"

#include "qs-go-value.h"
#include "qs-library-game.h"
#include "qs-writer.h"

#include <string.h>

#define MAX_NAME_LENGTH 25 /* In characters, of up to four bytes. */

static void
append_name (GString *stem, const char *name)
{
  g_autofree char *text = qs_go_shorten_text (g_strdup (name), MAX_NAME_LENGTH);

  if (text[0] != '\0')
    g_string_append_c (stem, '-');

  /* Replace the characters that some file systems forbid. */
  for (const char *c = text; *c != '\0'; c++)
    g_string_append_c (stem,
                       g_ascii_iscntrl (*c) || strchr (" /\\:*?\"<>|", *c) != NULL ? '_' : *c);
}

static GFile *
name_file (GFile *folder, const QsLibraryGame *game, int attempt)
{
  g_autoptr (GString) name = g_string_new (NULL);

  g_string_printf (name, "%06" G_GINT64_FORMAT, game->id);
  append_name (name, game->black);
  append_name (name, game->white);
  if (attempt > 1)
    g_string_append_printf (name, "-%d", attempt);
  return g_file_get_child (folder, g_string_append (name, ".sgf")->str);
}

static gboolean
holds (GFile *file, const GString *text)
{
  g_autofree char *contents = NULL;

  return g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL) &&
         g_str_equal (contents, text->str);
}

/* The files are many and new, so none is worth the wait for the disk that replacing one takes. */
static gboolean
create (GFile *file, const GString *text, GError **error)
{
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_NONE, NULL, error));

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (stream, text->str, text->len, NULL, NULL, error) &&
      g_output_stream_close (stream, NULL, error))
    return TRUE;

  g_file_delete (file, NULL, NULL);
  return FALSE;
}

static gboolean
export_game (QsLibrary *library, gint64 id, GFile *folder, GError **error)
{
  g_autoptr (QsLibraryGame) game = qs_library_game_load (library, id);
  g_autofree char *stored = qs_library_game_load_text (library, id);

  if (game == NULL || stored == NULL)
    return qs_sql_check (qs_library_get_sql (library), error);

  /* Even a damaged text is worth having. */
  g_autoptr (GString) text = g_string_new (stored);
  if (game->tags[0] != '\0' && g_str_has_prefix (stored, "(;")) {
    g_autofree char *tags = qs_go_value_escape (game->tags);
    g_autofree char *property = g_strdup_printf (QS_LIBRARY_TAGS_ID "[%s]", tags);

    g_string_insert (text, strlen ("(;"), property);
  }

  for (int attempt = 1;; attempt++) {
    g_autoptr (GFile) file = name_file (folder, game, attempt);

    if (!g_file_query_exists (file, NULL))
      return create (file, text, error);
    if (holds (file, text))
      return TRUE;
  }
}

gboolean
qs_library_export (QsLibrary *library, const GArray *ids, GFile *folder, int *n_done,
                   GError **error)
{
  g_return_val_if_fail (library != NULL && ids != NULL && G_IS_FILE (folder), FALSE);

  g_autoptr (GFile) sample = g_file_get_child (folder, "0.sgf");

  if (!g_file_query_exists (folder, NULL) &&
      !g_file_make_directory_with_parents (folder, NULL, error))
    return FALSE;
  if (!qs_check_writable (sample, error))
    return FALSE;

  for (guint i = 0; i < ids->len; i++) {
    if (g_cancellable_set_error_if_cancelled (qs_library_get_cancellable (library), error) ||
        !export_game (library, g_array_index (ids, gint64, i), folder, error))
      return FALSE;
    g_atomic_int_inc (n_done);
  }
  return TRUE;
}
