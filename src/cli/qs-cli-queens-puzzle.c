#include "qs-cli.h"
#include "qs-queens-generate.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const char *const shape_names[] = {
  [QS_QUEENS_SHAPE_FREE] = "free",
  [QS_QUEENS_SHAPE_SYMMETRIC] = "symmetric",
  [QS_QUEENS_SHAPE_FIGURE] = "figure",
};

static gboolean
parse_grade (const char *text, QsQueensPuzzleSpec *spec, GError **error)
{
  if (text == NULL)
    return TRUE;
  for (int grade = QS_QUEENS_EASY; grade <= QS_QUEENS_EXPERT; grade++) {
    if (g_str_equal (text, qs_queens_grade_get_name (grade))) {
      spec->grade = grade;
      return TRUE;
    }
  }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--difficulty must be easy, medium, hard or expert, not “%s”"), text);
  return FALSE;
}

/* Only regions have a shape, so it asks for them too. */
static gboolean
parse_shape (const char *text, QsQueensPuzzleSpec *spec, GError **error)
{
  if (text == NULL)
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (shape_names); i++) {
    if (g_str_equal (text, shape_names[i])) {
      spec->shape = i;
      spec->regions = TRUE;
      return TRUE;
    }
  }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--shape must be free, symmetric or figure, not “%s”"), text);
  return FALSE;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  QsQueensPuzzleSpec spec = { .grade = QS_QUEENS_MEDIUM, .seed = g_random_int () };
  g_autofree char *grade = NULL;
  g_autofree char *shape = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry options[] = {
    { "regions", 0, 0, G_OPTION_ARG_NONE, &spec.regions,
      N_ ("Make a board of regions, not one with given queens"), NULL },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &grade,
      N_ ("easy, medium, hard or expert; the default is medium"), N_ ("NAME") },
    { "shape", 0, 0, G_OPTION_ARG_STRING, &shape,
      N_ ("Make regions that are free, symmetric or a figure"), N_ ("NAME") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Give the same puzzle every time"), "S" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  guint64 size = 0;

  if (!qs_cli_parse (command, options, arguments, &error) || !parse_shape (shape, &spec, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], qs_queens_get_min_generated_size (&spec),
                            qs_queens_get_max_generated_size (&spec), &size, &error) ||
      !qs_cli_parse_number ("--seed", seed, 0, G_MAXUINT64, &spec.seed, &error) ||
      !parse_grade (grade, &spec, &error))
    return qs_cli_fail_usage (error);

  spec.size = (int) size;

  QsQueensPuzzle puzzle = qs_queens_generate (&spec);
  g_autofree char *id = qs_queens_puzzle_to_id (&puzzle);

  if (grade != NULL && qs_queens_grade (&puzzle, QS_QUEENS_EXPERT) != spec.grade)
    qs_cli_warn (_ ("A board this small has no puzzle of that difficulty. This is the nearest."));
  puts (id);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_queens_puzzle = {
  .name = "queens puzzle",
  .operands = "N",
  .summary = N_ ("Print the ID of a puzzle with exactly one solution"),
  .run = run,
};
