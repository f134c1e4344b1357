#include "qs-go-solved.h"

#include <gio/gio.h>

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "queenstone", "solved-problems-1", NULL);
}

GHashTable *
qs_go_solved_load (void)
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

gboolean
qs_go_solved_add (const char *key, GError **error)
{
  g_autofree char *path = dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (folder, 0700);

  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  return stream != NULL &&
         g_output_stream_printf (G_OUTPUT_STREAM (stream), NULL, NULL, error, "%s\n", key);
}
