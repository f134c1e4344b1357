#include "qs-cli-problem.h"

#include <glib/gi18n.h>

GArray *
qs_cli_list_problems (const QsCliRecord *input)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (QsCliProblem));

  for (guint i = 0; i < input->collection->records->len; i++) {
    const QsRecord *record = qs_collection_get (input->collection, i);

    if (input->game != NULL && record != input->record)
      continue;

    g_autoptr (GPtrArray) starts = qs_record_find_problems (record);
    for (guint j = 0; j < starts->len; j++) {
      QsCliProblem problem = { record->root, starts->pdata[j] };

      g_array_append_val (problems, problem);
    }
  }
  return problems;
}

gboolean
qs_cli_choose_problem (const GArray *problems, const char *number, QsCliProblem *problem,
                       GError **error)
{
  guint64 chosen = 1;

  if (problems->len == 0) {
    g_set_error_literal (
        error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
        _ ("There are no problems in it: a problem begins with stones that are set up"));
    return FALSE;
  }
  if (!qs_cli_parse_number ("--problem", number, 1, problems->len, &chosen, error))
    return FALSE;
  *problem = g_array_index (problems, QsCliProblem, chosen - 1);
  return TRUE;
}
