#include "qs-cli.h"

#include "config.h"
#include "qs-file.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

gboolean
qs_cli_parse (const QsCliCommand *command, const GOptionEntry *options, GStrv *arguments,
              GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (command->operands);
  g_auto (GStrv) operands = g_strsplit (command->operands, " ", -1);
  guint n_wanted = g_strv_length (operands);

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  guint n_given = g_strv_length (*arguments) - 1;
  if (g_str_has_suffix (command->operands, "…"))
    n_given = MIN (n_given, n_wanted);
  if (n_given < n_wanted)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("%s is missing"),
                 operands[n_given]);
  else if (n_given > n_wanted)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”"),
                 (*arguments)[n_wanted + 1]);
  return n_given == n_wanted;
}

gboolean
qs_cli_parse_number (const char *name, const char *text, guint64 min, guint64 max, guint64 *number,
                     GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return TRUE;

  if (min == 1 && max == G_MAXUINT64) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s must be a positive whole number, not “%s”"), name, text);
    return FALSE;
  }

  g_autofree char *lowest = g_strdup_printf ("%" G_GUINT64_FORMAT, min);
  g_autofree char *highest = g_strdup_printf ("%" G_GUINT64_FORMAT, max);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s must be a whole number from %s to %s, not “%s”"), name, lowest, highest,
               text);
  return FALSE;
}

GInputStream *
qs_cli_open_standard_input (void)
{
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

GString *
qs_cli_read_input (const char *path, gsize max_length, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) input =
      g_str_equal (path, "-") ? qs_cli_open_standard_input () : qs_file_read (file, NULL, error);

  return input != NULL ? qs_stream_read_up_to (input, max_length, NULL, error) : NULL;
}

char *
qs_cli_make_printable (char *text)
{
  for (char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_iscntrl (g_utf8_get_char (c)))
      memset (c, ' ', g_utf8_next_char (c) - c);
  return text;
}

QsExit
qs_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *printable = qs_cli_make_printable (g_utf8_make_valid (message, -1));
  g_printerr ("%s: %s\n", g_get_prgname (), printable);
  return QS_EXIT_ERROR;
}

QsExit
qs_cli_fail_usage (const GError *error)
{
  qs_cli_fail ("%s", error->message);
  g_printerr (_ ("Try “%s --help”.\n"), g_get_prgname ());
  return QS_EXIT_ERROR;
}

char *
qs_cli_format_json (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);
  g_auto (GStrv) parts = g_strsplit (text, "\x1f", -1);

  /* json-glib escapes every control character but this one. */
  return g_strjoinv ("\\u001f", parts);
}

void
qs_cli_print_json (JsonObject *object)
{
  g_autofree char *text = qs_cli_format_json (object);

  puts (text);
}

void
qs_cli_warn (const char *sentence)
{
  g_autofree char *printable = qs_cli_make_printable (g_strdup (sentence));

  g_printerr (_ ("%s: warning: %s\n"), g_get_prgname (), printable);
}

void
qs_cli_warn_all (const GPtrArray *sentences)
{
  for (guint i = 0; i < sentences->len; i++)
    qs_cli_warn (g_ptr_array_index (sentences, i));
}
