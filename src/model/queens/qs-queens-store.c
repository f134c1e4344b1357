#include "qs-queens-store.h"

#include "qs-queens-puzzle.h"
#include "qs-writer.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define VERSION 1

static char *
dup_path (QsQueensStore store)
{
  if (store == QS_QUEENS_STORE_PUZZLE)
    return g_build_filename (g_get_user_state_dir (), "queenstone", "puzzle", NULL);
  return g_build_filename (g_get_user_data_dir (), "queenstone", "puzzle-history", NULL);
}

static char *
explain_refusal (QsQueensStore store, gboolean is_newer, const char *name)
{
  if (store == QS_QUEENS_STORE_PUZZLE)
    return g_strdup_printf (
        is_newer
            ? _ ("Your last puzzle comes from a newer version of Queenstone. It is kept in %s.")
            : _ ("Your last puzzle is damaged. It is kept in %s."),
        name);
  return g_strdup_printf (
      is_newer ? _ ("Your calendar comes from a newer version of Queenstone. It is kept in %s.")
               : _ ("Your calendar is damaged. It is kept in %s."),
      name);
}

static void
move_aside (QsQueensStore store, gboolean is_newer, GError **error)
{
  g_autofree char *path = dup_path (store);
  g_autofree char *aside =
      g_strdup_printf ("%s.unread-%" G_GINT64_FORMAT, path, g_get_real_time () / G_USEC_PER_SEC);
  g_autofree char *name = g_filename_display_name (g_rename (path, aside) == 0 ? aside : path);
  g_autofree char *message = explain_refusal (store, is_newer, name);

  g_set_error_literal (error, QS_QUEENS_PUZZLE_ERROR,
                       is_newer ? QS_QUEENS_PUZZLE_ERROR_NEWER : QS_QUEENS_PUZZLE_ERROR_INVALID,
                       message);
}

const char *
qs_queens_store_get_group (QsQueensStore store)
{
  return store == QS_QUEENS_STORE_PUZZLE ? "Queenstone Puzzle" : "Queenstone Puzzle History";
}

GKeyFile *
qs_queens_store_new_file (QsQueensStore store)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_integer (file, qs_queens_store_get_group (store), "Version", VERSION);
  return file;
}

GKeyFile *
qs_queens_store_load (QsQueensStore store, gboolean (*is_sound) (GKeyFile *file), GError **error)
{
  g_autofree char *path = dup_path (store);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;

  gboolean is_loaded = g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  int version = g_key_file_get_integer (file, qs_queens_store_get_group (store), "Version", NULL);

  if (is_loaded && version == VERSION && (is_sound == NULL || is_sound (file)))
    return g_steal_pointer (&file);
  move_aside (store, version > VERSION, error);
  return NULL;
}

GBytes *
qs_queens_store_to_bytes (GKeyFile *file)
{
  gsize length = 0;
  char *text = g_key_file_to_data (file, &length, NULL);

  return g_bytes_new_take (text, length);
}

gboolean
qs_queens_store_save (QsQueensStore store, GBytes *contents, GError **error)
{
  g_autofree char *path = dup_path (store);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (folder, 0700);
  return qs_write_file (file, contents, error);
}
