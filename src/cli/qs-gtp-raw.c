#include "qs-gtp-raw.h"

#include "qs-bot-evaluator.h"

static void
append_number (GString *reply, const char *before, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (reply, before);
  g_string_append (reply, g_ascii_formatd (text, sizeof text, "%.6f", number));
}

/* A value below @min stands for an illegal move. */
static void
append_board (GString *reply, const QsGoSetup *setup, const float *values, float min)
{
  for (int i = 0; i < setup->width * setup->height; i++) {
    const char *before = i % setup->width == 0 ? "\n" : " ";

    if (values[i] < min)
      g_string_append_printf (reply, "%sNAN", before);
    else
      append_number (reply, before, values[i]);
  }
}

static void
append_evaluation (QsGtp *self, int symmetry, GString *reply)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (self->network);
  const QsGoSetup *setup = &self->game.setup;
  QsBotEvaluation evaluation;

  qs_bot_evaluate (workspace, &self->game, symmetry, &evaluation);
  g_string_append_printf (reply, "symmetry %d", symmetry);
  append_number (reply, "\nwhiteWin ", evaluation.win);
  append_number (reply, "\nwhiteLoss ", evaluation.loss);
  append_number (reply, "\nnoResult ", MAX (1 - evaluation.win - evaluation.loss, 0));
  append_number (reply, "\nwhiteLead ", evaluation.lead);
  append_number (reply, "\nwhiteScoreSelfplay ", evaluation.score);
  append_number (reply, "\nwhiteScoreSelfplaySq ",
                 evaluation.score * evaluation.score +
                     evaluation.score_deviation * evaluation.score_deviation);
  g_string_append (reply, "\npolicy");
  append_board (reply, setup, evaluation.policy, 0);
  append_number (reply, "\npolicyPass ", evaluation.policy[setup->width * setup->height]);
  g_string_append (reply, "\nwhiteOwnership");
  append_board (reply, setup, evaluation.ownership, -1);
}

const char *
qs_gtp_kata_raw_nn (QsGtp *self, char **arguments, GString *reply)
{
  int symmetry = 0;

  if (g_str_equal (arguments[0], "all")) {
    for (; symmetry < QS_BOT_N_SYMMETRIES; symmetry++) {
      if (symmetry > 0)
        g_string_append_c (reply, '\n');
      append_evaluation (self, symmetry, reply);
    }
    return NULL;
  }

  if (!qs_gtp_parse_integer (arguments[0], &symmetry) || symmetry >= QS_BOT_N_SYMMETRIES)
    return QS_GTP_SYNTAX_ERROR;
  append_evaluation (self, symmetry, reply);
  return NULL;
}
