/* The commands that print the programs of Watch. */
#include "qs-cli.h"
#include "qs-go-capture-examples.h"
#include "qs-go-capture-listing.h"
#include "qs-queens-listing.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define N_QUEENS 8

static gboolean
parse_language (const QsCliCommand *command, GStrv *arguments, QsLanguage *language, GError **error)
{
  const GOptionEntry options[] = { G_OPTION_ENTRY_NULL };

  if (!qs_cli_parse (command, options, arguments, error))
    return FALSE;

  const char *name = (*arguments)[1];
  *language = g_ascii_strcasecmp (name, "c") == 0 ? QS_LANGUAGE_C : QS_LANGUAGE_PYTHON;
  if (*language == QS_LANGUAGE_C || g_ascii_strcasecmp (name, "python") == 0)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("LANGUAGE must be c or python, not “%s”"), name);
  return FALSE;
}

static QsExit
print (const QsListing *listing)
{
  g_autofree char *text = qs_listing_dup_text (listing);

  printf ("%s", text);
  return QS_EXIT_DONE;
}

static QsExit
run_queens (const QsCliCommand *command, GStrv *arguments)
{
  g_autoptr (GError) error = NULL;
  QsLanguage language = QS_LANGUAGE_C;

  if (!parse_language (command, arguments, &language, &error))
    return qs_cli_fail_usage (error);

  g_autoptr (QsListing) listing = qs_queens_listing_new (&(QsQueensStart){ .size = N_QUEENS },
                                                         QS_QUEENS_METHOD_PLAIN, language);
  return print (listing);
}

static QsExit
run_go (const QsCliCommand *command, GStrv *arguments)
{
  g_autoptr (GError) error = NULL;
  QsLanguage language = QS_LANGUAGE_C;

  if (!parse_language (command, arguments, &language, &error))
    return qs_cli_fail_usage (error);

  QsGoCaptureStart start = qs_go_example_get_start (QS_GO_EXAMPLE_ONE_STONE);
  g_autoptr (QsListing) listing = qs_go_capture_listing_new (&start, language);
  return print (listing);
}

const QsCliCommand qs_cli_queens_code = {
  .name = "queens code",
  .operands = "LANGUAGE",
  .summary = N_ ("Print the backtracking program of Watch, in c or python"),
  .run = run_queens,
};

const QsCliCommand qs_cli_go_code = {
  .name = "go code",
  .operands = "LANGUAGE",
  .summary = N_ ("Print the program that decides a capture, in c or python"),
  .run = run_go,
};
