#include "qs-go-state-file.h"

#include <gio/gio.h>

static char *
dup_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "queenstone", name, NULL);
}

GStrv
qs_go_state_file_read (const char *name)
{
  g_autofree char *path = dup_path (name);
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return g_strsplit_set (text != NULL ? text : "", "\r\n", -1);
}

gboolean
qs_go_state_file_append (const char *name, const char *line, GError **error)
{
  g_autofree char *path = dup_path (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (folder, 0700);

  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  return stream != NULL &&
         g_output_stream_printf (G_OUTPUT_STREAM (stream), NULL, NULL, error, "%s\n", line);
}
