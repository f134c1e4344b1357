/* The network's raw view of a position, as KataGo prints it. */
#include "qs-bot-evaluator.h"
#include "qs-gtp.h"

static void
append_number (GString *reply, const char *before, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (g_string_append (reply, before),
                   g_ascii_formatd (text, sizeof text, "%.6f", number));
}

static void
append_board (GString *reply, const QsGoSetup *setup, const float *values, float least)
{
  for (int i = 0; i < setup->width * setup->height; i++) {
    const char *before = i % setup->width == 0 ? "\n" : " ";

    if (values[i] < least)
      g_string_append (g_string_append (reply, before), "NAN");
    else
      append_number (reply, before, values[i]);
  }
}

void
qs_gtp_describe_opinion (QsGtp *self, int symmetry, GString *reply)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (self->network);
  const QsGoSetup *setup = &self->game.setup;
  QsBotOpinion opinion;

  qs_bot_evaluate (workspace, &self->game, symmetry, &opinion);
  g_string_append_printf (reply, "symmetry %d", symmetry);
  append_number (reply, "\nwhiteWin ", opinion.win);
  append_number (reply, "\nwhiteLoss ", opinion.loss);
  append_number (reply, "\nnoResult ", MAX (1 - opinion.win - opinion.loss, 0));
  append_number (reply, "\nwhiteLead ", opinion.lead);
  append_number (reply, "\nwhiteScoreSelfplay ", opinion.score);
  append_number (reply, "\nwhiteScoreSelfplaySq ",
                 opinion.score * opinion.score + opinion.score_deviation * opinion.score_deviation);
  append_board (g_string_append (reply, "\npolicy"), setup, opinion.policy, 0);
  append_number (reply, "\npolicyPass ", opinion.policy[setup->width * setup->height]);
  append_board (g_string_append (reply, "\nwhiteOwnership"), setup, opinion.ownership, -1);
}
