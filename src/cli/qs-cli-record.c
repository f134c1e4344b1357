#include "qs-cli-record.h"

#include "qs-loader.h"
#include "qs-warnings.h"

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
    g_autoptr (GInputStream) input = qs_cli_open_standard_input ();

    return qs_load_stream (input, encoding, NULL, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (path);
  return qs_load_file (file, encoding, NULL, error);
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

void
qs_cli_record_warn (const QsCliRecord *self)
{
  g_autoptr (GPtrArray) sentences = qs_warnings_new (self->collection, self->record);

  qs_cli_warn_all (sentences);
}
