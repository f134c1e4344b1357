#include "qs-cli-output.h"
#include "qs-cli-record.h"
#include "qs-sgf.h"
#include "qs-warnings.h"

#include <glib/gi18n.h>

/* Each sentence once, however many games it is true of. */
static void
warn_of_repairs (const QsCollection *collection)
{
  g_autoptr (GHashTable) printed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < collection->records->len; i++) {
    g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

    if (i == 0)
      qs_warnings_add_omissions (collection, sentences);
    qs_warnings_add_repairs (qs_collection_get (collection, i), sentences);
    qs_warnings_add_handicap (qs_collection_get (collection, i), sentences);
    for (guint j = 0; j < sentences->len; j++) {
      const char *sentence = g_ptr_array_index (sentences, j);

      if (!g_hash_table_contains (printed, sentence)) {
        qs_cli_warn (sentence);
        g_hash_table_add (printed, g_strdup (sentence));
      }
    }
  }
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (QsCliRecord) input = { 0 };
  const GOptionEntry options[] = { QS_CLI_RECORD_OPTIONS (input), G_OPTION_ENTRY_NULL };
  g_autoptr (GError) error = NULL;

  if (!qs_cli_parse (command, options, arguments, &error))
    return qs_cli_fail_usage (error);
  if (!qs_cli_record_load (&input, (*arguments)[1]))
    return QS_EXIT_ERROR;

  GString *text = g_string_new (NULL);
  if (input.game != NULL) {
    qs_cli_record_warn (&input);
    qs_sgf_write (input.record->root, text);
  } else {
    warn_of_repairs (input.collection);
    qs_collection_to_sgf (input.collection, text);
  }

  g_autoptr (GBytes) contents = g_string_free_to_bytes (text);
  return qs_cli_write_file ((*arguments)[2], contents);
}

const QsCliCommand qs_cli_go_convert = {
  .name = "go convert",
  .operands = "IN OUT",
  .summary = N_ ("Write every game of a file, an archive or a folder as UTF-8 SGF"),
  .run = run,
};
