#include "qs-queens-progress.h"

#include "qs-queens-store.h"

int
qs_queens_progress_count_queens (const QsQueensProgress *self)
{
  return qs_queens_set_count (&self->queens) + qs_queens_set_count (&self->puzzle.givens);
}

gboolean
qs_queens_progress_has_moves (const QsQueensProgress *self)
{
  return !qs_queens_set_is_empty (&self->queens) || !qs_queens_set_is_empty (&self->marks);
}

gboolean
qs_queens_progress_is_solved (const QsQueensProgress *self)
{
  return qs_queens_progress_count_queens (self) == self->puzzle.size &&
         !qs_queens_has_conflict (&self->puzzle, &self->queens);
}

static gboolean
read_squares (GKeyFile *file, const char *group, const char *key, int size, QsQueensSet *squares)
{
  g_auto (GStrv) names = g_key_file_get_string_list (file, group, key, NULL, NULL);

  return names != NULL && qs_queens_set_parse (squares, names, size);
}

static guint
read_number (GKeyFile *file, const char *group, const char *key)
{
  return MAX (g_key_file_get_integer (file, group, key, NULL), 0);
}

gboolean
qs_queens_progress_read (QsQueensProgress *self, GKeyFile *file, const char *group)
{
  g_autofree char *id = g_key_file_get_string (file, group, "Id", NULL);
  QsQueensProgress read = {
    .seconds = read_number (file, group, "Seconds"),
    .n_hints = read_number (file, group, "Hints"),
    .day = read_number (file, group, "Day"),
    .last_played = read_number (file, group, "Played"),
  };

  if (id == NULL || !qs_queens_puzzle_from_id (&read.puzzle, id, NULL) ||
      !read_squares (file, group, "Queens", read.puzzle.size, &read.queens) ||
      !read_squares (file, group, "Marks", read.puzzle.size, &read.marks))
    return FALSE;

  qs_queens_set_subtract (&read.queens, &read.puzzle.givens);
  if (qs_queens_progress_count_queens (&read) > read.puzzle.size)
    return FALSE;
  *self = read;
  return TRUE;
}

static void
write_squares (GKeyFile *file, const char *group, const char *key, const QsQueensSet *squares)
{
  g_autofree char *names = qs_queens_set_print (squares, ";");

  g_key_file_set_value (file, group, key, names);
}

void
qs_queens_progress_write (const QsQueensProgress *self, GKeyFile *file, const char *group)
{
  g_autofree char *id = qs_queens_puzzle_to_id (&self->puzzle);

  g_key_file_set_string (file, group, "Id", id);
  write_squares (file, group, "Queens", &self->queens);
  write_squares (file, group, "Marks", &self->marks);
  g_key_file_set_uint64 (file, group, "Seconds", self->seconds);
  g_key_file_set_uint64 (file, group, "Hints", self->n_hints);
  g_key_file_set_uint64 (file, group, "Day", self->day);
  g_key_file_set_uint64 (file, group, "Played", self->last_played);
}

static gboolean
holds_progress (GKeyFile *file)
{
  QsQueensProgress progress;

  return qs_queens_progress_read (&progress, file,
                                  qs_queens_store_get_group (QS_QUEENS_STORE_PUZZLE));
}

gboolean
qs_queens_progress_load (QsQueensProgress *self, GError **error)
{
  g_autoptr (GKeyFile) file = qs_queens_store_load (QS_QUEENS_STORE_PUZZLE, holds_progress, error);

  return file != NULL &&
         qs_queens_progress_read (self, file, qs_queens_store_get_group (QS_QUEENS_STORE_PUZZLE));
}

gboolean
qs_queens_progress_save (const QsQueensProgress *self, GError **error)
{
  g_autoptr (GKeyFile) file = qs_queens_store_new_file (QS_QUEENS_STORE_PUZZLE);

  qs_queens_progress_write (self, file, qs_queens_store_get_group (QS_QUEENS_STORE_PUZZLE));

  g_autoptr (GBytes) contents = qs_queens_store_to_bytes (file);
  return qs_queens_store_save (QS_QUEENS_STORE_PUZZLE, contents, error);
}
