#include "qs-go-solved.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

struct _QsGoSolved {
  GPtrArray *keys;
  GHashTable *solved; /* All the keys of the file. */
};

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "queenstone", "solved-problems-1", NULL);
}

static GHashTable *
load_keys (void)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = dup_path ();
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return keys;

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_hash_table_add (keys, g_strdup (*line));
  return keys;
}

static gboolean
append_key (const char *key, GError **error)
{
  g_autofree char *path = dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (folder, 0700);

  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  return stream != NULL &&
         g_output_stream_printf (G_OUTPUT_STREAM (stream), NULL, NULL, error, "%s\n", key);
}

QsGoSolved *
qs_go_solved_new (GPtrArray *keys)
{
  g_return_val_if_fail (keys != NULL, NULL);

  QsGoSolved *self = g_new (QsGoSolved, 1);

  self->keys = keys;
  self->solved = load_keys ();
  return self;
}

void
qs_go_solved_free (QsGoSolved *self)
{
  g_ptr_array_unref (self->keys);
  g_hash_table_unref (self->solved);
  g_free (self);
}

gboolean
qs_go_solved_has (const QsGoSolved *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->keys->len, FALSE);

  return g_hash_table_contains (self->solved, self->keys->pdata[index]);
}

guint
qs_go_solved_count (const QsGoSolved *self)
{
  g_return_val_if_fail (self != NULL, 0);

  guint count = 0;

  for (guint i = 0; i < self->keys->len; i++)
    if (qs_go_solved_has (self, i))
      count++;
  return count;
}

guint
qs_go_solved_find_first_unsolved (const QsGoSolved *self)
{
  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->keys->len; i++)
    if (!qs_go_solved_has (self, i))
      return i;
  return 0;
}

gboolean
qs_go_solved_add (QsGoSolved *self, guint index, GError **error)
{
  g_return_val_if_fail (self != NULL && index < self->keys->len, FALSE);

  const char *key = self->keys->pdata[index];
  g_autoptr (GError) cause = NULL;

  if (!g_hash_table_add (self->solved, g_strdup (key)) || append_key (key, &cause))
    return TRUE;

  g_set_error (error, cause->domain, cause->code, _ ("Could not remember that this is solved. %s."),
               cause->message);
  return FALSE;
}
