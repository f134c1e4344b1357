/* The GTP engine's use of the bot: how long to think, when to give up, and the network's raw view.
 */
#include "qs-bot-evaluator.h"
#include "qs-gtp.h"

#define LAG_SECONDS 0.15
#define FEWEST_MOVES_LEFT 15
#define HOPELESS_WIN_RATE 0.02
#define HOPELESS_TURNS 3

static int
count_stones (const QsGoBoard *board)
{
  int count = 0;

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_point (0, board->height); point++)
    count += qs_go_board_has_stone (board, point);
  return count;
}

static double
budget_seconds (const QsGtp *self, QsGtpClock clock, int n_empty)
{
  if (clock.n_stones > 0)
    return 0.9 * clock.seconds / clock.n_stones - LAG_SECONDS;

  double from_overtime =
      self->overtime.n_stones > 0 ? 0.9 * self->overtime.seconds / self->overtime.n_stones : 0;
  return clock.seconds / (FEWEST_MOVES_LEFT + n_empty / 3.0) + from_overtime - LAG_SECONDS;
}

/* For controllers that send no time_left. */
static void
spend (const QsGtp *self, QsGtpClock *clock, double seconds)
{
  clock->seconds = MAX (clock->seconds - seconds, 0);
  if (clock->n_stones > 0 ? --clock->n_stones == 0 : clock->seconds == 0)
    *clock = self->overtime;
}

QsGoPoint
qs_gtp_choose_move (QsGtp *self, gboolean *resigns)
{
  QsGoColor turn = qs_go_position_get_turn (self->game.position);
  QsGtpClock *clock = &self->clocks[turn];
  int area = self->game.setup.width * self->game.setup.height;
  int n_stones = count_stones (qs_go_position_get_board (self->game.position));
  QsBotLimits limits = self->limits;
  gint64 start = g_get_monotonic_time ();

  if (clock->seconds >= 0)
    limits.seconds = budget_seconds (self, *clock, area - n_stones);

  QsBotChoice choice = qs_bot_search_run (self->search, &self->game, limits, NULL);
  if (clock->seconds >= 0)
    spend (self, clock, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);

  /* Who gives a handicap starts far behind, and must wait for the mistakes. */
  gboolean is_early =
      n_stones < area / (turn == QS_GO_WHITE && self->game.setup.handicap > 0 ? 2 : 4);
  gboolean hopeless =
      !is_early && choice.win_rate < HOPELESS_WIN_RATE && choice.score < -5 - area / 25.0;
  self->n_hopeless[turn] = hopeless ? self->n_hopeless[turn] + 1 : 0;
  *resigns = self->n_hopeless[turn] >= HOPELESS_TURNS;
  return choice.point;
}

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
