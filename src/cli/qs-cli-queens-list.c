#include "qs-cli-progress.h"
#include "qs-cli.h"
#include "qs-queens-index.h"
#include "qs-queens-search.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_BUFFERED_SIZE 18

typedef struct {
  gboolean distinct;
  guint64 n_left;
  GString *line;
} Listing;

static gboolean
print_solution (const QsQueensSolution *solution, gpointer user_data)
{
  Listing *listing = user_data;

  /* From the right half on, every solution comes after its mirror image. */
  if (listing->distinct && !qs_queens_is_first_of_class (solution))
    return !qs_queens_starts_right_of_middle (solution);

  qs_queens_solution_print (solution, g_string_truncate (listing->line, 0));
  listing->n_left--;
  return puts (listing->line->str) != EOF && listing->n_left > 0;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  gboolean distinct = FALSE;
  g_autofree char *from = NULL;
  g_autofree char *limit = NULL;
  const GOptionEntry options[] = {
    { "distinct", 0, 0, G_OPTION_ARG_NONE, &distinct,
      N_ ("Only the first solution of each symmetry class"), NULL },
    { "from", 0, 0, G_OPTION_ARG_STRING, &from, N_ ("Start at solution K, counted from 1"), "K" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit, N_ ("Stop after L solutions"), "L" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) line = g_string_new (NULL);
  Listing listing = { .n_left = G_MAXUINT64, .line = line };
  guint64 first = 1;
  guint64 size = 0;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], 1, QS_QUEENS_MAX_SIZE, &size, &error) ||
      !qs_cli_parse_number ("--from", from, 1, G_MAXUINT64, &first, &error) ||
      !qs_cli_parse_number ("--limit", limit, 1, G_MAXUINT64, &listing.n_left, &error))
    return qs_cli_fail_usage (error);

  /* On large boards, a reader of a pipe would wait seconds for a buffer to fill. */
  if (size > MAX_BUFFERED_SIZE)
    setvbuf (stdout, NULL, _IOLBF, 0);

  QsQueensSet board = qs_queens_set_of_board ((int) size);
  QsQueensSolution solution;
  gboolean found =
      qs_queens_index_seek ((int) size, distinct ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL,
                            &(guint64){ first - 1 }, &solution, qs_cli_show_counting, NULL);

  qs_cli_hide_progress ();
  listing.distinct = distinct;
  if (found && print_solution (&solution, &listing))
    qs_queens_search_after (&board, &solution, (int) size, print_solution, &listing);
  return found ? QS_EXIT_DONE : QS_EXIT_NONE;
}

const QsCliCommand qs_cli_queens_list = {
  .name = "queens list",
  .operands = "N",
  .summary = N_ ("Print the solutions for N queens, one a line"),
  .run = run,
};
