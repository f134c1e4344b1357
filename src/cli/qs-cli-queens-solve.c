#include "qs-cli.h"
#include "qs-queens-solve.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define ROWS_AT_A_TIME 8192

static gboolean
parse_given (const char *text, guint64 size, GArray *givens, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, ",", -1);
  guint64 row = 0;
  guint64 column = 0;

  if (g_strv_length (halves) != 2) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--given must have the form ROW,COL, such as 3,5, not “%s”"), text);
    return FALSE;
  }
  if (!qs_cli_parse_number ("--given ROW", halves[0], 1, size, &row, error) ||
      !qs_cli_parse_number ("--given COL", halves[1], 1, size, &column, error))
    return FALSE;

  g_array_append_vals (givens,
                       &(QsQueensSquare){ .column = (int) column - 1, .row = (int) row - 1 }, 1);
  return TRUE;
}

static void
print_solution (const guint32 *columns, int size)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int row = 0; row < size && !ferror (stdout); row += ROWS_AT_A_TIME) {
    qs_queens_print_columns (columns, row, MIN (row + ROWS_AT_A_TIME, size),
                             g_string_truncate (text, 0));
    fwrite (text->str, 1, text->len, stdout);
  }
  putchar ('\n');
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (GStrv) given_texts = NULL;
  g_autofree char *seed_text = NULL;
  const GOptionEntry options[] = {
    { "given", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given_texts,
      N_ ("Keep a queen on this square, counted from 1; may be repeated"), "ROW,COL" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Give the same solution every time"),
      "S" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) givens = g_array_new (FALSE, FALSE, sizeof (QsQueensSquare));
  guint64 size = 0;
  guint64 seed = g_random_int ();

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], 1, QS_QUEENS_MAX_SOLVED_SIZE, &size, &error) ||
      !qs_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed, &error))
    return qs_cli_fail_usage (error);
  for (char **text = given_texts; text != NULL && *text != NULL; text++)
    if (!parse_given (*text, size, givens, &error))
      return qs_cli_fail_usage (error);

  g_autofree guint32 *columns = qs_queens_solve ((int) size, givens, seed, NULL, &error);

  if (g_error_matches (error, QS_QUEENS_SOLVE_ERROR, QS_QUEENS_SOLVE_ERROR_NO_SOLUTION)) {
    qs_cli_fail (_ ("There is no solution. %s"), error->message);
    return QS_EXIT_NONE;
  }
  if (columns == NULL)
    return qs_cli_fail ("%s", error->message);

  print_solution (columns, (int) size);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_queens_solve = {
  .name = "queens solve",
  .operands = "N",
  .summary = N_ ("Print one solution for N queens, at random"),
  .run = run,
};
