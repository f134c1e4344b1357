/* What the commands that read problems share. */
#pragma once

#include "qs-cli-record.h"

#define QS_CLI_PROBLEM_OPTION(number)                                                              \
  {                                                                                                \
    "problem", 0, 0, G_OPTION_ARG_STRING, &(number), N_ ("Take problem K, counted from 1"), "K"    \
  }

/* It points into a collection. */
typedef struct {
  QsGoNode *root;
  QsGoNode *start;
} QsCliProblem;

/* Those of the game that --game names, or else of all.
 * Returns: (transfer full) (element-type QsCliProblem) */
GArray *qs_cli_list_problems (const QsCliRecord *input);

/* @number is the value of --problem, or NULL for the first. */
gboolean qs_cli_choose_problem (const GArray *problems, const char *number, QsCliProblem *problem,
                                GError **error);
