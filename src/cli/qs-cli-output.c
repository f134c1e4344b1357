#include "qs-cli-output.h"

#include "qs-loader.h"
#include "qs-writer.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
qs_cli_parse_format (const char *name, const char *path, QsExportFormat *format, GError **error)
{
  if (name == NULL && g_str_equal (path, "-"))
    name = "png";

  g_autofree char *ending = name != NULL ? g_strconcat (".", name, NULL) : g_strdup (path);
  if (qs_export_format_from_name (ending, format))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is none of the formats png, svg and pdf"), name != NULL ? name : path);
  return FALSE;
}

static gboolean
is_standard_output (const char *path)
{
  return g_str_equal (path, "-") || g_str_equal (path, "/dev/stdout");
}

static QsExit
fail_to_write (const char *path, const GError *error)
{
  return qs_cli_fail (_ ("Cannot write %s: %s"), path, error->message);
}

gboolean
qs_cli_check_output (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  if (is_standard_output (path) ||
      (qs_check_not_archive (file, &error) && qs_check_writable (file, &error)))
    return TRUE;
  fail_to_write (path, error);
  return FALSE;
}

QsExit
qs_cli_write_file (const char *path, GBytes *contents)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  /* The program checks standard output for errors when it ends. */
  if (is_standard_output (path)) {
    fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
    return QS_EXIT_DONE;
  }

  if (!qs_check_not_archive (file, &error))
    return fail_to_write (path, error);
  if (qs_has_hard_links (file))
    qs_cli_warn (_ ("The file has hard links. Its other names will keep the old contents."));
  return qs_write_file (file, contents, &error) ? QS_EXIT_DONE : fail_to_write (path, error);
}
