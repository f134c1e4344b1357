#include "qs-cli.h"

#include "config.h"
#include "qs-queens-time-left.h"

#include <glib/gi18n.h>
#include <unistd.h>

static QsQueensTimeLeft time_left;
static gint64 last_progress_time;
static gboolean progress_shown;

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

QsExit
qs_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *printable = g_utf8_make_valid (message, -1);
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

void
qs_cli_warn (const char *sentence)
{
  g_printerr (_ ("%s: warning: %s\n"), g_get_prgname (), sentence);
}

void
qs_cli_warn_all (const GPtrArray *sentences)
{
  for (guint i = 0; i < sentences->len; i++)
    qs_cli_warn (g_ptr_array_index (sentences, i));
}

void
qs_cli_show_progress (double fraction)
{
  gint64 now = g_get_monotonic_time ();
  g_autofree char *words = qs_queens_time_left_describe (&time_left, fraction, now);

  if (last_progress_time == 0)
    last_progress_time = now;
  if (now - last_progress_time < G_USEC_PER_SEC || !isatty (STDERR_FILENO))
    return;

  last_progress_time = now;
  progress_shown = TRUE;
  g_printerr (QS_CLI_CLEAR_LINE);
  g_printerr (_ ("Counting… %s"), words);
}

void
qs_cli_hide_progress (void)
{
  if (progress_shown)
    g_printerr (QS_CLI_CLEAR_LINE);
  progress_shown = FALSE;
}
