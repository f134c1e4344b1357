/* kata-analyze and lz-analyze, which go on printing until the next line comes. */
#include "qs-gtp.h"

#include <stdio.h>
#include <unistd.h>

#define DEFAULT_CENTISECONDS 100
#define MAX_CENTISECONDS 360000
#define SLICE_SECONDS 0.05 /* How soon it notices the next line. */

static const char *
parse (QsGtp *self, char **arguments, QsGtpStream stream)
{
  guint64 centiseconds = DEFAULT_CENTISECONDS;

  stream.turn = *arguments != NULL ? qs_gtp_parse_color (*arguments) : QS_GO_EMPTY;
  if (stream.turn != QS_GO_EMPTY)
    arguments++;
  else
    stream.turn = qs_go_position_get_turn (self->game.position);
  if (*arguments != NULL &&
      g_ascii_string_to_unsigned (*arguments, 10, 0, MAX_CENTISECONDS, &centiseconds, NULL))
    arguments++;

  /* Other options only shape the report, so it can do without them. */
  for (; *arguments != NULL; arguments += 2) {
    if (arguments[1] == NULL || g_str_equal (arguments[0], "allow") ||
        g_str_equal (arguments[0], "avoid") ||
        (g_str_equal (arguments[0], "interval") &&
         !g_ascii_string_to_unsigned (arguments[1], 10, 0, MAX_CENTISECONDS, &centiseconds, NULL)))
      return QS_GTP_SYNTAX_ERROR;
    if (g_str_equal (arguments[0], "ownership"))
      stream.ownership = stream.is_katago && g_str_equal (arguments[1], "true");
  }

  stream.seconds = (double) centiseconds / 100;
  self->stream = stream;
  return NULL;
}

const char *
qs_gtp_kata_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return parse (self, arguments, (QsGtpStream){ .is_katago = TRUE });
}

const char *
qs_gtp_lz_analyze (QsGtp *self, char **arguments, GString *reply)
{
  return parse (self, arguments, (QsGtpStream){ .is_katago = FALSE });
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
    if (self->stream.is_katago) {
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
  for (int i = 0; self->stream.ownership && i < qs_bot_game_get_area (&self->game); i++)
    print_number (i == 0 ? " ownership " : " ", analysis->ownership[i]);
  putchar ('\n');
}

static gboolean
has_input (int milliseconds)
{
  return g_poll (&(GPollFD){ STDIN_FILENO, G_IO_IN, 0 }, 1, milliseconds) > 0;
}

void
qs_gtp_stream (QsGtp *self)
{
  g_autoptr (QsGoPosition) position = qs_go_position_copy (self->game.position);
  g_autoptr (GTimer) timer = g_timer_new ();
  QsBotGame game = { self->game.setup, position };
  QsGoAnalysis analysis = { 0 };
  gboolean is_over = FALSE;

  if (self->stream.turn != qs_go_position_get_turn (position))
    qs_go_position_set_up (position, NULL, 0, self->stream.turn);

  while (!is_over && fflush (stdout) == 0) {
    guint visits_before = analysis.visits;

    qs_bot_search_analyse (qs_bot_player_get_search (self->player), &game,
                           (QsBotLimits){ self->orders.limits.visits, SLICE_SECONDS }, NULL,
                           &analysis);
    is_over = has_input (analysis.visits == visits_before ? (int) (1000 * SLICE_SECONDS) : 0);
    if (is_over || g_timer_elapsed (timer, NULL) >= self->stream.seconds) {
      print_report (self, &analysis);
      g_timer_start (timer);
    }
  }
  self->stream.turn = QS_GO_EMPTY;
}
