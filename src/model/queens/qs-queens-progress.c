#include "qs-queens-progress.h"

#include "qs-writer.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Queenstone Puzzle"
#define VERSION 1

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "queenstone", "puzzle", NULL);
}

static gboolean
read_squares (GKeyFile *file, const char *key, int size, QsQueensSet *squares)
{
  g_auto (GStrv) names = g_key_file_get_string_list (file, GROUP, key, NULL, NULL);

  return names != NULL && qs_queens_set_parse (squares, names, size);
}

static gboolean
read_progress (GKeyFile *file, QsQueensProgress *self)
{
  g_autofree char *id = g_key_file_get_string (file, GROUP, "Id", NULL);

  if (g_key_file_get_integer (file, GROUP, "Version", NULL) != VERSION || id == NULL ||
      !qs_queens_puzzle_from_id (&self->puzzle, id, NULL) ||
      !read_squares (file, "Queens", self->puzzle.size, &self->queens) ||
      !read_squares (file, "Marks", self->puzzle.size, &self->marks))
    return FALSE;

  self->seconds = MAX (g_key_file_get_integer (file, GROUP, "Seconds", NULL), 0);
  self->n_hints = MAX (g_key_file_get_integer (file, GROUP, "Hints", NULL), 0);
  self->day = MAX (g_key_file_get_integer (file, GROUP, "Day", NULL), 0);
  qs_queens_set_subtract (&self->queens, &self->puzzle.givens);
  return qs_queens_set_count (&self->queens) + qs_queens_set_count (&self->puzzle.givens) <=
         self->puzzle.size;
}

gboolean
qs_queens_progress_load (QsQueensProgress *self, GError **error)
{
  g_autofree char *path = dup_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  QsQueensProgress loaded = { 0 };

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) &&
      read_progress (file, &loaded)) {
    *self = loaded;
    return TRUE;
  }

  gboolean newer = g_key_file_get_integer (file, GROUP, "Version", NULL) > VERSION;
  g_autofree char *aside =
      g_strdup_printf ("%s.unread-%" G_GINT64_FORMAT, path, g_get_real_time () / G_USEC_PER_SEC);
  g_autofree char *name = g_filename_display_name (g_rename (path, aside) == 0 ? aside : path);

  if (newer)
    g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_NEWER,
                 _ ("Your last puzzle comes from a newer version of Queenstone. It is kept in %s."),
                 name);
  else
    g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
                 _ ("Your last puzzle is damaged. It is kept in %s."), name);
  return FALSE;
}

static void
write_squares (GKeyFile *file, const char *key, const QsQueensSet *squares)
{
  g_autofree char *names = qs_queens_set_print (squares, ";");

  g_key_file_set_value (file, GROUP, key, names);
}

gboolean
qs_queens_progress_save (const QsQueensProgress *self, GError **error)
{
  g_autofree char *path = dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *id = qs_queens_puzzle_to_id (&self->puzzle);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, GROUP, "Version", VERSION);
  g_key_file_set_string (file, GROUP, "Id", id);
  write_squares (file, "Queens", &self->queens);
  write_squares (file, "Marks", &self->marks);
  g_key_file_set_uint64 (file, GROUP, "Seconds", self->seconds);
  g_key_file_set_uint64 (file, GROUP, "Hints", self->n_hints);
  g_key_file_set_uint64 (file, GROUP, "Day", self->day);

  g_mkdir_with_parents (folder, 0700);
  return qs_write_key_file (path, file, error);
}
