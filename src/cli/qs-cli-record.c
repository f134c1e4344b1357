#include "qs-cli-record.h"

#include "qs-file.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>

void
qs_cli_record_clear (QsCliRecord *self)
{
  g_free (self->game);
  g_free (self->encoding);
  g_clear_pointer (&self->collection, qs_collection_unref);
}

static QsCollection *
load (const char *path, const char *encoding, GError **error)
{
  if (g_str_equal (path, "-")) {
    g_autoptr (GInputStream) input = g_unix_input_stream_new (fileno (stdin), FALSE);

    return qs_file_load_stream (input, encoding, NULL, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (path);
  return qs_file_load (file, encoding, NULL, error);
}

static gboolean
choose_game (QsCliRecord *self, GError **error)
{
  guint64 number = qs_collection_find_game (self->collection) + 1;
  QsGoSetup setup;

  if (!qs_cli_parse_number ("--game", self->game, 1, self->collection->records->len, &number,
                            error))
    return FALSE;

  self->record = qs_collection_get (self->collection, number - 1);
  return qs_record_get_setup (self->record, &setup, error);
}

gboolean
qs_cli_record_load (QsCliRecord *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  self->collection = load (path, self->encoding, &error);
  if (self->collection != NULL && choose_game (self, &error))
    return TRUE;

  qs_cli_fail ("%s: %s", path, error->message);
  return FALSE;
}

QsExit
qs_cli_write_file (const char *path, GBytes *contents)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  /* The program checks standard output for errors when it ends. */
  if (g_str_equal (path, "-") || g_str_equal (path, "/dev/stdout"))
    fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
  else if (!qs_file_replace (file, contents, &error))
    return qs_cli_fail (_ ("Cannot write %s: %s"), path, error->message);
  return QS_EXIT_DONE;
}

void
qs_cli_record_warn (const QsCliRecord *self)
{
  g_autoptr (GPtrArray) sentences =
      qs_record_dup_warnings (self->record, self->collection->encoding);

  qs_cli_warn_all (sentences);
}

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
