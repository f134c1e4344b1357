/* The commands. Their replies are for programs, and so are not translated. */
#include "qs-gtp.h"

#include "config.h"
#include "qs-bot-evaluator.h"
#include "qs-file.h"
#include "qs-go-cursor.h"

#include <math.h>

#define MAX_KOMI 1000

/* Returns NULL, or why it failed. */
typedef const char *(*Command) (QsGtp *self, char **arguments, GString *reply);

gboolean
qs_gtp_parse_integer (const char *text, int *number)
{
  gint64 parsed = 0;
  gboolean ok = g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &parsed, NULL);

  *number = (int) parsed;
  return ok;
}

static gboolean
parse_real (const char *text, double *number)
{
  char *rest = NULL;

  *number = g_ascii_strtod (text, &rest);
  return *rest == '\0' && isfinite (*number);
}

QsGoColor
qs_gtp_parse_color (const char *text)
{
  if (g_ascii_strcasecmp (text, "b") == 0 || g_ascii_strcasecmp (text, "black") == 0)
    return QS_GO_BLACK;
  return g_ascii_strcasecmp (text, "w") == 0 || g_ascii_strcasecmp (text, "white") == 0
             ? QS_GO_WHITE
             : QS_GO_EMPTY;
}

QsGoPoint
qs_gtp_parse_point (const QsGtp *self, const char *text)
{
  return qs_go_move_from_name (text, self->game.setup.width, self->game.setup.height);
}

void
qs_gtp_append_point (const QsGtp *self, QsGoPoint point, GString *reply)
{
  g_string_append (reply->len > 0 ? g_string_append_c (reply, ' ') : reply,
                   qs_go_move_name (point, self->game.setup.height).text);
}

/* The game */

void
qs_gtp_start_game (QsGtp *self, QsGoSetup setup)
{
  g_clear_pointer (&self->game.position, qs_go_position_free);
  setup.handicap = 0;
  self->clocks[QS_GO_BLACK] = self->clocks[QS_GO_WHITE] = qs_go_clock_start (&self->timing);
  self->game = (QsBotGame){ setup, qs_go_position_new (setup.width, setup.height, setup.rule_set) };
  g_array_set_size (self->undo_steps, 0);
}

static const char *
clear_board (QsGtp *self, char **arguments, GString *reply)
{
  self->game.setup.rule_set = self->rule_set;
  qs_gtp_start_game (self, self->game.setup);
  return NULL;
}

static const char *
set_size (QsGtp *self, char **arguments, GString *reply)
{
  QsGoSetup setup = self->game.setup;

  if (!qs_gtp_parse_integer (arguments[0], &setup.width) ||
      !qs_gtp_parse_integer (arguments[arguments[1] != NULL], &setup.height))
    return QS_GTP_SYNTAX_ERROR;
  if (MIN (setup.width, setup.height) < QS_GO_MIN_SIZE ||
      MAX (setup.width, setup.height) > QS_BOT_MAX_SIZE)
    return "unacceptable size";
  setup.rule_set = self->rule_set;
  qs_gtp_start_game (self, setup);
  return NULL;
}

static const char *
set_komi (QsGtp *self, char **arguments, GString *reply)
{
  double komi = 0;

  if (!parse_real (arguments[0], &komi) || fabs (komi) > MAX_KOMI)
    return QS_GTP_SYNTAX_ERROR;
  self->game.setup.komi = komi;
  return NULL;
}

static void
make_move (QsGtp *self, QsGoMove move, guint steps_before)
{
  g_array_append_val (self->undo_steps, steps_before);
  qs_go_position_play (self->game.position, move, NULL);
}

/* The controller is the referee, and GTP has no way to tell us its rules. */
static gboolean
is_legal_somewhere (const QsGoPosition *position, QsGoMove move)
{
  QsGoVerdict verdict = qs_go_position_check (position, move);
  QsGoBoard board = *qs_go_position_get_board (position);
  QsGoCapture capture;

  if (verdict != QS_GO_ILLEGAL_SUICIDE)
    return verdict == QS_GO_LEGAL || verdict == QS_GO_ILLEGAL_SUPERKO;
  qs_go_board_play (&board, move, &capture);
  return capture.stones.length > 1;
}

static const char *
play (QsGtp *self, char **arguments, GString *reply)
{
  QsGoMove move =
      qs_go_move (qs_gtp_parse_color (arguments[0]), qs_gtp_parse_point (self, arguments[1]));

  if (move.color == QS_GO_EMPTY || (move.point == QS_GO_NO_POINT &&
                                    qs_go_point_from_name (arguments[1], 25, 25) == QS_GO_NO_POINT))
    return QS_GTP_SYNTAX_ERROR;
  if (!is_legal_somewhere (self->game.position, move))
    return "illegal move";
  make_move (self, move, qs_go_position_get_n_steps (self->game.position));
  return NULL;
}

/* It runs its own clock too, for controllers that send no time_left. */
static QsBotDecision
decide (QsGtp *self, QsGoClock *clock)
{
  QsBotOrders orders = self->orders;
  g_autoptr (GTimer) timer = g_timer_new ();

  if (self->timing.kind != QS_GO_TIMING_NONE || clock->seconds > 0)
    orders.limits.seconds = qs_bot_budget_seconds (&self->game, &self->timing, *clock);

  QsBotDecision decision = qs_bot_player_decide (self->player, &self->game, orders, NULL);
  *clock = qs_go_clock_press (
      qs_go_clock_run (*clock, &self->timing, g_timer_elapsed (timer, NULL)), &self->timing);
  return decision;
}

static const char *
generate_move (QsGtp *self, char **arguments, GString *reply)
{
  QsGoColor color = qs_gtp_parse_color (arguments[0]);
  guint steps_before = qs_go_position_get_n_steps (self->game.position);

  if (color == QS_GO_EMPTY)
    return QS_GTP_SYNTAX_ERROR;
  if (color != qs_go_position_get_turn (self->game.position))
    qs_go_position_set_up (self->game.position, NULL, 0, color);

  QsBotDecision decision = decide (self, &self->clocks[color]);
  if (decision.resigns) {
    qs_go_position_rewind (self->game.position, steps_before);
    g_string_append (reply, "resign");
  } else {
    make_move (self, qs_go_move (color, decision.point), steps_before);
    qs_gtp_append_point (self, decision.point, reply);
  }
  return NULL;
}

static const char *
undo (QsGtp *self, char **arguments, GString *reply)
{
  if (self->undo_steps->len == 0)
    return "cannot undo";
  qs_go_position_rewind (self->game.position,
                         g_array_index (self->undo_steps, guint, self->undo_steps->len - 1));
  g_array_set_size (self->undo_steps, self->undo_steps->len - 1);
  return NULL;
}

/* Time */

static const char *
time_settings (QsGtp *self, char **arguments, GString *reply)
{
  QsGoTiming timing = { 0 };

  if (!parse_real (arguments[0], &timing.main_seconds) ||
      !parse_real (arguments[1], &timing.extra_seconds) ||
      !qs_gtp_parse_integer (arguments[2], &timing.count) ||
      MIN (timing.main_seconds, timing.extra_seconds) < 0)
    return QS_GTP_SYNTAX_ERROR;

  timing.kind = timing.extra_seconds == 0 ? QS_GO_TIMING_ABSOLUTE
                : timing.count > 0        ? QS_GO_TIMING_CANADIAN
                                          : QS_GO_TIMING_NONE;
  self->timing = timing.kind != QS_GO_TIMING_NONE ? timing : (QsGoTiming){ 0 };
  self->clocks[QS_GO_BLACK] = self->clocks[QS_GO_WHITE] = qs_go_clock_start (&self->timing);
  return NULL;
}

static const char *
time_left (QsGtp *self, char **arguments, GString *reply)
{
  QsGoColor color = qs_gtp_parse_color (arguments[0]);
  QsGoClock clock = { 0 };

  if (color == QS_GO_EMPTY || !parse_real (arguments[1], &clock.seconds) ||
      !qs_gtp_parse_integer (arguments[2], &clock.count))
    return QS_GTP_SYNTAX_ERROR;
  self->clocks[color] = (QsGoClock){ MAX (clock.seconds, 0), clock.count };
  return NULL;
}

/* Looking */

/* It stops before the move whose number is given, if one is. */
static const char *
load_sgf (QsGtp *self, char **arguments, GString *reply)
{
  g_autoptr (GFile) file = g_file_new_for_path (arguments[0]);
  int number = G_MAXINT;

  if (arguments[1] != NULL && !qs_gtp_parse_integer (arguments[1], &number))
    return QS_GTP_SYNTAX_ERROR;

  g_autoptr (QsCollection) collection = qs_file_load (file, NULL, NULL, NULL);
  if (collection == NULL)
    return "cannot load file";

  QsGoNode *root = qs_collection_get (collection, qs_collection_find_game (collection))->root;
  QsGoSetup setup = qs_go_setup_from_root (root);
  if (MAX (setup.width, setup.height) > QS_BOT_MAX_SIZE || fabs (setup.komi) > MAX_KOMI)
    return "cannot load file";
  if (qs_go_node_get (root, "RU") == NULL)
    setup.rule_set = self->rule_set;

  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (root, &setup);
  qs_gtp_start_game (self, setup);
  for (guint depth = 1; depth <= qs_go_cursor_get_last_depth (cursor) &&
                        qs_go_cursor_count_moves (cursor, depth) < (guint) number;
       depth++) {
    guint steps_before = qs_go_position_get_n_steps (qs_go_cursor_get_position (cursor));

    if (qs_go_cursor_count_moves (cursor, depth) > qs_go_cursor_count_moves (cursor, depth - 1))
      g_array_append_val (self->undo_steps, steps_before);
    qs_go_cursor_go_to_depth (cursor, depth);
  }

  qs_go_position_free (self->game.position);
  self->game = (QsBotGame){ setup, qs_go_position_copy (qs_go_cursor_get_position (cursor)) };
  g_string_append (reply, qs_go_position_get_turn (self->game.position) == QS_GO_BLACK ? "black"
                                                                                       : "white");
  return NULL;
}

static const char *
show_board (QsGtp *self, char **arguments, GString *reply)
{
  const QsGoBoard *board = qs_go_position_get_board (self->game.position);

  g_string_append (reply, "\n  ");
  for (int column = 0; column < board->width; column++)
    g_string_append_printf (reply, " %s", qs_go_column_name (column).text);
  for (int row = 0; row < board->height; row++) {
    g_string_append_printf (reply, "\n%2d", board->height - row);
    for (int column = 0; column < board->width; column++)
      g_string_append_printf (reply, " %c",
                              ".XO"[qs_go_board_get (board, qs_go_point (column, row))]);
  }
  return NULL;
}

static const char *
raw_network (QsGtp *self, char **arguments, GString *reply)
{
  gboolean all = g_str_equal (arguments[0], "all");
  int first = 0;

  if (!all && (!qs_gtp_parse_integer (arguments[0], &first) || first >= QS_BOT_N_SYMMETRIES))
    return QS_GTP_SYNTAX_ERROR;
  for (int symmetry = first; symmetry < (all ? QS_BOT_N_SYMMETRIES : first + 1); symmetry++)
    qs_gtp_describe_opinion (self, symmetry,
                             symmetry > first ? g_string_append_c (reply, '\n') : reply);
  return NULL;
}

/* The protocol */

static const char *
quit (QsGtp *self, char **arguments, GString *reply)
{
  self->has_quit = TRUE;
  return NULL;
}

static const char *known_command (QsGtp *self, char **arguments, GString *reply);
static const char *list_commands (QsGtp *self, char **arguments, GString *reply);

static const struct {
  const char *name;
  guint n_arguments; /* At least. */
  Command run;
  const char *answer; /* Instead, where it is always the same. */
} commands[] = {
  { "protocol_version", .answer = "2" },
  { "name", .answer = "Queenstone" },
  { "version", .answer = PACKAGE_VERSION },
  { "known_command", 1, .run = known_command },
  { "list_commands", .run = list_commands },
  { "quit", .run = quit },
  { "boardsize", 1, .run = set_size },
  { "rectangular_boardsize", 2, .run = set_size },
  { "clear_board", .run = clear_board },
  { "komi", 1, .run = set_komi },
  { "play", 2, .run = play },
  { "genmove", 1, .run = generate_move },
  { "undo", .run = undo },
  { "fixed_handicap", 1, .run = qs_gtp_fixed_handicap },
  { "place_free_handicap", 1, .run = qs_gtp_place_free_handicap },
  { "set_free_handicap", .run = qs_gtp_set_free_handicap },
  { "time_settings", 3, .run = time_settings },
  { "time_left", 3, .run = time_left },
  { "final_score", .run = qs_gtp_final_score },
  { "final_status_list", 1, .run = qs_gtp_final_status_list },
  { "loadsgf", 1, .run = load_sgf },
  { "showboard", .run = show_board },
  { "kata-analyze", .run = qs_gtp_kata_analyze },
  { "lz-analyze", .run = qs_gtp_lz_analyze },
  { "kata-raw-nn", 1, .run = raw_network },
};

static gsize
find_command (const char *name)
{
  gsize i = 0;

  while (i < G_N_ELEMENTS (commands) && g_strcmp0 (commands[i].name, name) != 0)
    i++;
  return i;
}

static const char *
known_command (QsGtp *self, char **arguments, GString *reply)
{
  g_string_append (reply, find_command (arguments[0]) < G_N_ELEMENTS (commands) ? "true" : "false");
  return NULL;
}

static const char *
list_commands (QsGtp *self, char **arguments, GString *reply)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append (i > 0 ? g_string_append_c (reply, '\n') : reply, commands[i].name);
  return NULL;
}

gboolean
qs_gtp_run (QsGtp *self, char **words, GString *reply)
{
  gsize i = find_command (words[0]);
  const char *failure = NULL;

  if (i == G_N_ELEMENTS (commands))
    failure = "unknown command";
  else if (g_strv_length (words + 1) < commands[i].n_arguments)
    failure = QS_GTP_SYNTAX_ERROR;
  else if (commands[i].run != NULL)
    failure = commands[i].run (self, words + 1, reply);
  else
    g_string_append (reply, commands[i].answer);

  if (failure != NULL)
    g_string_assign (reply, failure);
  return failure == NULL;
}
