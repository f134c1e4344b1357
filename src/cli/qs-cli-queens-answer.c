#include "qs-cli.h"
#include "qs-queens-answer.h"
#include "qs-queens-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
read_file (QsQueensPuzzle *puzzle, const char *path, GError **error)
{
  g_autoptr (GString) text = qs_cli_read_input (path, QS_QUEENS_MAX_TEXT_BYTES + 1, error);

  return text != NULL && qs_queens_read_text (puzzle, text->str, text->len, error);
}

static gboolean
is_id (const char *board)
{
  return !g_file_test (board, G_FILE_TEST_EXISTS) && g_utf8_validate (board, -1, NULL) &&
         g_regex_match_simple ("^\\s*[QR]\\d+\\s*-", board, G_REGEX_CASELESS, 0);
}

static gboolean
solve (const QsQueensPuzzle *puzzle, QsQueensSet *solution)
{
  if (!puzzle->has_regions)
    return qs_queens_finish (puzzle, NULL, solution, NULL);

  QsQueensAnswers answers = qs_queens_find_answers (puzzle, NULL);

  if (answers.count > 1)
    qs_cli_warn (_ ("This board has several solutions."));
  *solution = answers.solutions[0];
  return answers.count > 0;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  const GOptionEntry options[] = { G_OPTION_ENTRY_NULL };
  g_autoptr (GError) error = NULL;
  QsQueensPuzzle puzzle;
  QsQueensSet solution;

  if (!qs_cli_parse (command, options, arguments, &error))
    return qs_cli_fail_usage (error);

  const char *board = (*arguments)[1];
  if (is_id (board)) {
    if (!qs_queens_puzzle_from_id (&puzzle, board, &error))
      return qs_cli_fail ("%s", error->message);
  } else if (!read_file (&puzzle, board, &error)) {
    g_autofree char *name = g_filename_display_name (board);

    return qs_cli_fail ("%s: %s", name, error->message);
  }

  if (!solve (&puzzle, &solution)) {
    qs_cli_fail ("%s", _ ("This board has no solution."));
    return QS_EXIT_NONE;
  }
  QS_QUEENS_SET_FOREACH (queen, &solution)
    printf ("%d%c", queen.column + 1, queen.row < puzzle.size - 1 ? ' ' : '\n');
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_queens_answer = {
  .name = "queens answer",
  .operands = "BOARD",
  .summary = N_ ("Print the solution of a puzzle's ID, or of a file with an ID or a typed grid"),
  .run = run,
};
