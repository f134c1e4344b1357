#include "qs-gtp-analyse.h"

#include <stdio.h>
#include <unistd.h>

#define DEFAULT_CENTISECONDS 100
#define MAX_CENTISECONDS 360000
#define SLICE_SECONDS 0.05 /* How soon it notices the next line. */

static gboolean
parse_interval (const char *text, guint64 *centiseconds)
{
  return g_ascii_string_to_unsigned (text, 10, 0, MAX_CENTISECONDS, centiseconds, NULL);
}

/* The arguments are a colour, an interval, and pairs of key and value, all of them optional. */
static const char *
request_analysis (QsGtp *self, char **arguments, gboolean is_katago)
{
  QsGtpAnalysisRequest request = { .is_pending = TRUE, .is_katago = is_katago };
  guint64 centiseconds = DEFAULT_CENTISECONDS;

  request.turn = *arguments != NULL ? qs_gtp_parse_color (*arguments) : QS_GO_EMPTY;
  if (request.turn != QS_GO_EMPTY)
    arguments++;
  else
    request.turn = qs_go_position_get_turn (self->game.position);
  if (*arguments != NULL && parse_interval (*arguments, &centiseconds))
    arguments++;

  for (; *arguments != NULL; arguments += 2) {
    const char *key = arguments[0];
    const char *value = arguments[1];

    /* Other unknown options only shape the report, so it can do without them. */
    if (value == NULL || g_str_equal (key, "allow") || g_str_equal (key, "avoid"))
      return QS_GTP_SYNTAX_ERROR;
    if (g_str_equal (key, "interval") && !parse_interval (value, &centiseconds))
      return QS_GTP_SYNTAX_ERROR;
    if (g_str_equal (key, "ownership"))
      request.with_ownership = is_katago && g_str_equal (value, "true");
  }

  request.interval_seconds = (double) centiseconds / 100;
  self->analysis = request;
  return NULL;
}

const char *
qs_gtp_kata_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return request_analysis (self, arguments, TRUE);
}

const char *
qs_gtp_lz_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return request_analysis (self, arguments, FALSE);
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

void
qs_gtp_print_analysis (QsGtp *self)
{
  g_autoptr (QsGoPosition) position = qs_go_position_copy (self->game.position);
  g_autoptr (GTimer) timer = g_timer_new ();
  QsBotGame game = { .setup = self->game.setup, .position = position };
  QsBotLimits limits = { .visits = self->options.limits.visits, .seconds = SLICE_SECONDS };
  QsGoAnalysis analysis = { 0 };
  gboolean is_over = FALSE;

  if (self->analysis.turn != qs_go_position_get_turn (position))
    qs_go_position_set_up (position, NULL, 0, self->analysis.turn);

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
  self->analysis.is_pending = FALSE;
}
