#include "qs-gtp-analyse.h"

#include "qs-gtp-analysis-request.h"
#include "qs-gtp-play.h"

#include <stdio.h>
#include <unistd.h>

#define SLICE_SECONDS 0.05 /* How soon it notices the next line. */
#define FEWEST_VISITS 2    /* One for the position, and one for a move. */

const char *
qs_gtp_kata_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return qs_gtp_request_analysis (self, arguments, (QsGtpAnalysisRequest){ .is_katago = TRUE });
}

const char *
qs_gtp_lz_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return qs_gtp_request_analysis (self, arguments, (QsGtpAnalysisRequest){ .is_katago = FALSE });
}

const char *
qs_gtp_kata_genmove_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return qs_gtp_request_analysis (self, arguments,
                                  (QsGtpAnalysisRequest){ .is_katago = TRUE, .plays = TRUE });
}

const char *
qs_gtp_lz_genmove_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return qs_gtp_request_analysis (self, arguments,
                                  (QsGtpAnalysisRequest){ .is_katago = FALSE, .plays = TRUE });
}

static void
print_number (const char *before, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("%s%s", before, g_ascii_formatd (text, sizeof text, "%.4f", number));
}

static void
print_point (const QsGtp *self, QsGoPoint point)
{
  printf (" %s", qs_go_move_name (point, self->game.setup.height).text);
}

static void
print_report (const QsGtp *self, const QsGoAnalysis *analysis)
{
  for (int i = 0; i < analysis->n_candidates; i++) {
    const QsGoCandidate *candidate = &analysis->candidates[i];

    printf ("%sinfo move", i > 0 ? " " : "");
    print_point (self, candidate->line.points[0]);
    printf (" visits %u", candidate->visits);
    if (self->analysis.is_katago) {
      print_number (" winrate ", candidate->win_rate);
      print_number (" scoreMean ", candidate->lead);
      print_number (" scoreLead ", candidate->lead);
      print_number (" prior ", candidate->prior);
    } else {
      printf (" winrate %.0f prior %.0f", 10000 * candidate->win_rate, 10000 * candidate->prior);
    }
    printf (" order %d pv", i);
    for (int j = 0; j < candidate->line.length; j++)
      print_point (self, candidate->line.points[j]);
  }
  for (int i = 0; self->analysis.with_ownership && i < qs_bot_game_get_area (&self->game); i++)
    print_number (i == 0 ? " ownership " : " ", analysis->ownership[i]);
  putchar ('\n');
}

static gboolean
has_input (int milliseconds)
{
  GPollFD input = { .fd = STDIN_FILENO, .events = G_IO_IN };

  return g_poll (&input, 1, milliseconds) > 0;
}

/* With the turn that was asked for. */
static QsGoPosition *
copy_position (const QsGtp *self)
{
  QsGoPosition *position = qs_go_position_copy (self->game.position);

  if (self->analysis.turn != qs_go_position_get_turn (position))
    qs_go_position_set_up (position, NULL, 0, self->analysis.turn);
  return position;
}

static void
analyse_until_input (QsGtp *self)
{
  g_autoptr (QsGoPosition) position = copy_position (self);
  g_autoptr (GTimer) timer = g_timer_new ();
  QsBotGame game = { .setup = self->game.setup, .position = position };
  QsBotLimits limits = { .visits = self->options.limits.visits, .seconds = SLICE_SECONDS };
  QsGoAnalysis analysis = { 0 };
  gboolean is_over = FALSE;

  while (!is_over && fflush (stdout) == 0) {
    guint visits_before = analysis.visits;

    qs_bot_search_analyse (qs_bot_player_get_search (self->player), &game, limits, NULL, &analysis);
    /* A search that has reached its limit returns at once, so then this does the waiting. */
    is_over = has_input (analysis.visits == visits_before ? (int) (1000 * SLICE_SECONDS) : 0);
    if (is_over || g_timer_elapsed (timer, NULL) >= self->analysis.interval_seconds) {
      print_report (self, &analysis);
      g_timer_start (timer);
    }
  }
}

typedef struct {
  const QsGtp *gtp;
  gboolean has_reported;
} Reporter;

static void
report_cb (const QsGoAnalysis *analysis, gpointer user_data)
{
  Reporter *reporter = user_data;

  print_report (reporter->gtp, analysis);
  fflush (stdout);
  reporter->has_reported = TRUE;
}

/* Either search may be the one that chooses the move. */
static void
set_observer (QsGtp *self, QsBotObserver observer)
{
  qs_bot_search_set_observer (qs_bot_player_get_search (self->player), observer);
  qs_bot_search_set_observer (qs_bot_player_get_quick_search (self->player), observer);
}

static void
analyse_and_play (QsGtp *self)
{
  g_autoptr (QsGoPosition) position = copy_position (self);
  QsBotGame game_before = { .setup = self->game.setup, .position = position };
  g_autoptr (GString) vertex = g_string_new (NULL);
  Reporter reporter = { .gtp = self };
  QsBotObserver observer = {
    .func = report_cb,
    .user_data = &reporter,
    .interval_seconds = MAX (self->analysis.interval_seconds, SLICE_SECONDS),
  };
  QsGtpTurn turn = {
    .color = self->analysis.turn,
    .restrictions = self->analysis.restrictions,
    .may_resign = !self->analysis.avoids_resigning[self->analysis.turn],
  };

  set_observer (self, observer);
  qs_gtp_take_turn (self, turn, vertex);

  /* The weak levels choose without a search, but the controller expects to hear of one. */
  if (!reporter.has_reported) {
    QsBotSearch *search = qs_bot_player_get_quick_search (self->player);
    QsBotLimits limits = { .visits = FEWEST_VISITS, .seconds = G_MAXDOUBLE };

    qs_bot_search_set_restrictions (search, self->analysis.restrictions);
    qs_bot_search_run (search, &game_before, limits, NULL);
  }
  set_observer (self, (QsBotObserver){ .func = NULL });
  printf ("play %s\n", vertex->str);
}

void
qs_gtp_print_analysis (QsGtp *self)
{
  qs_bot_search_set_restrictions (qs_bot_player_get_search (self->player),
                                  self->analysis.restrictions);
  if (self->analysis.plays)
    analyse_and_play (self);
  else
    analyse_until_input (self);
  g_clear_pointer (&self->analysis.restrictions, g_array_unref);
  self->analysis.is_pending = FALSE;
}
