#include "qs-gtp-raw.h"

#include "qs-bot-evaluator.h"

#define PROFILE_PARAMETER "humanSLProfile"
#define UNKNOWN_PARAMETER "unknown parameter"
#define NO_HUMAN_NETWORK "no human network was given with --human-network"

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

/* The human network's score imitates people's results, and is no lead. */
static void
append_scores (GString *reply, const QsBotEvaluation *evaluation, gboolean is_human)
{
  if (!is_human)
    append_number (reply, "\nwhiteLead ", evaluation->lead);
  append_number (reply, is_human ? "\nwhiteScore " : "\nwhiteScoreSelfplay ", evaluation->score);
  append_number (reply, is_human ? "\nwhiteScoreSq " : "\nwhiteScoreSelfplaySq ",
                 evaluation->score * evaluation->score +
                     evaluation->score_deviation * evaluation->score_deviation);
}

static void
append_evaluation (QsGtp *self, QsBotWorkspace *workspace, int symmetry, GString *reply)
{
  const QsBotNetwork *network = qs_bot_workspace_get_network (workspace);
  const QsGoSetup *setup = &self->game.setup;
  QsBotQuery query = { 0 };
  const QsBotEvaluation *evaluation = &query.evaluation;

  qs_bot_query_init (&query, &self->game, symmetry);
  query.profile = self->options.profile;
  qs_bot_answer (workspace, (QsBotQuery *[]){ &query }, 1);

  g_string_append_printf (reply, "symmetry %d", symmetry);
  append_number (reply, "\nwhiteWin ", evaluation->win);
  append_number (reply, "\nwhiteLoss ", evaluation->loss);
  append_number (reply, "\nnoResult ", MAX (1 - evaluation->win - evaluation->loss, 0));
  append_scores (reply, evaluation, network->header.is_human);
  if (qs_bot_value_head_knows_its_errors (&network->value)) {
    append_number (reply, "\nshorttermWinlossError ", evaluation->outcome_error);
    append_number (reply, "\nshorttermScoreError ", evaluation->score_error);
  }
  g_string_append (reply, "\npolicy");
  append_board (reply, setup, evaluation->policy, 0);
  append_number (reply, "\npolicyPass ", evaluation->policy[setup->width * setup->height]);
  g_string_append (reply, "\nwhiteOwnership");
  append_board (reply, setup, evaluation->ownership, -1);
}

static const char *
ask_network (QsGtp *self, QsBotWorkspace *workspace, const char *symmetries, GString *reply)
{
  int symmetry = 0;

  if (g_str_equal (symmetries, "all")) {
    for (; symmetry < QS_BOT_N_SYMMETRIES; symmetry++) {
      if (symmetry > 0)
        g_string_append_c (reply, '\n');
      append_evaluation (self, workspace, symmetry, reply);
    }
    return NULL;
  }

  if (!qs_gtp_parse_integer (symmetries, &symmetry) || symmetry >= QS_BOT_N_SYMMETRIES)
    return QS_GTP_SYNTAX_ERROR;
  append_evaluation (self, workspace, symmetry, reply);
  return NULL;
}

const char *
qs_gtp_kata_raw_nn (QsGtp *self, char **arguments, GString *reply)
{
  return ask_network (self, self->raw_workspace, arguments[0], reply);
}

const char *
qs_gtp_kata_raw_human_nn (QsGtp *self, char **arguments, GString *reply)
{
  if (self->human_workspace == NULL)
    return NO_HUMAN_NETWORK;
  if (self->options.profile.kind == QS_BOT_PROFILE_NONE)
    return PROFILE_PARAMETER " is not set";
  return ask_network (self, self->human_workspace, arguments[0], reply);
}

/* KataGo takes "_" for none. */
const char *
qs_gtp_kata_set_param (QsGtp *self, char **arguments, GString *reply)
{
  QsBotProfile profile = qs_bot_profile_from_string (arguments[1]);

  if (!g_str_equal (arguments[0], PROFILE_PARAMETER))
    return UNKNOWN_PARAMETER;
  if (profile.kind == QS_BOT_PROFILE_NONE && !g_str_equal (arguments[1], "_"))
    return "unknown profile";
  if (profile.kind != QS_BOT_PROFILE_NONE && self->human_workspace == NULL)
    return NO_HUMAN_NETWORK;
  self->options.profile = profile;
  return NULL;
}

const char *
qs_gtp_kata_get_param (QsGtp *self, char **arguments, GString *reply)
{
  g_autofree char *name = qs_bot_profile_to_string (self->options.profile);

  if (!g_str_equal (arguments[0], PROFILE_PARAMETER))
    return UNKNOWN_PARAMETER;
  g_string_append (reply, name);
  return NULL;
}
