#include "qs-gtp-script.h"

#define MAX_MOVES 2000 /* Far more than any ko rule looks back in a real game. */

/* The protocol knows only Canadian periods. Byo-yomi is sent as periods of one stone, and Fischer
 * time as a main time that time_left tops up. */
static int
get_stones_per_period (const QsGoTiming *timing)
{
  switch (timing->kind) {
  case QS_GO_TIMING_CANADIAN:
    return timing->count;
  case QS_GO_TIMING_BYO_YOMI:
    return 1;
  default:
    return 0;
  }
}

G_GNUC_PRINTF (2, 3)
static void
add_command (GPtrArray *script, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (script, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

/* The start: the position that the engine gets as stones, without the moves that led to it. */

static int
count_stones (const QsGoPosition *position, QsGoColor color)
{
  const QsGoBoard *board = qs_go_position_get_board (position);
  int count = 0;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_get (board, point) == color)
      count++;
  return count;
}

/* Some records give a handicap as Black's first moves. */
static gboolean
adds_to_handicap (const QsGoPosition *start, QsGoMove move, const QsGoSetup *setup)
{
  return setup->handicap >= 2 && move.color == QS_GO_BLACK && move.point != QS_GO_PASS &&
         count_stones (start, QS_GO_WHITE) == 0 &&
         count_stones (start, QS_GO_BLACK) < setup->handicap;
}

/* Returns the position of the last set-up or after @first_step steps, with all of its handicap. */
static QsGoPosition *
find_start (const QsBotGame *game, guint first_step)
{
  QsGoPosition *start = qs_go_position_copy (game->position);
  guint n_steps = qs_go_position_get_n_steps (start);
  int max_moves = (int) MIN (n_steps - first_step, MAX_MOVES);
  int n_moves = 0;

  while (n_moves < max_moves &&
         qs_go_position_recall_move (game->position, n_moves).point != QS_GO_NO_POINT)
    n_moves++;
  qs_go_position_rewind (start, n_steps - n_moves);

  for (int age = n_moves - 1; age >= 0; age--) {
    QsGoMove move = qs_go_position_recall_move (game->position, age);

    if (!adds_to_handicap (start, move, &game->setup))
      break;
    qs_go_position_play (start, move, NULL);
  }
  return start;
}

/* How many stones the engine gets as a handicap: all of @start's, or none. */
static int
count_handicap_to_send (const QsGoPosition *start, const QsGoSetup *setup, const char *const *known)
{
  int n_stones = count_stones (start, QS_GO_BLACK);

  if (setup->handicap < 2 || n_stones < 2 || count_stones (start, QS_GO_WHITE) > 0 ||
      !g_strv_contains (known, "set_free_handicap"))
    return 0;
  return n_stones;
}

/* KataGo guesses a handicap from the order of the moves, which a set-up or an early pass misleads.
 * It can be told to give no compensation of its own. */
static gboolean
can_turn_off_compensation (const char *const *known)
{
  return g_strv_contains (known, "kata-set-rule");
}

/* The protocol cannot name prisoners, nor a handicap once White has stones. The komi makes up for
 * the points that the engine would miss. */
static double
find_komi (const QsGoPosition *start, const QsGoSetup *setup, const char *const *known)
{
  if (qs_go_rules_get (setup->rule_set)->counts_territory)
    return setup->komi + qs_go_position_get_prisoners (start, QS_GO_WHITE) -
           qs_go_position_get_prisoners (start, QS_GO_BLACK);

  double komi = setup->komi + qs_go_rules_compensate (setup->rule_set, setup->handicap);
  if (can_turn_off_compensation (known))
    return komi;
  return komi -
         qs_go_rules_compensate (setup->rule_set, count_handicap_to_send (start, setup, known));
}

/* The commands */

static void
add_game_settings (GPtrArray *script, const QsGoRequest *request, double komi,
                   const char *const *known)
{
  static const char *const katago_rules[QS_GO_N_RULES] = {
    [QS_GO_RULES_JAPANESE] = "japanese",       [QS_GO_RULES_KOREAN] = "korean",
    [QS_GO_RULES_CHINESE] = "chinese-kgs",     [QS_GO_RULES_AGA] = "aga",
    [QS_GO_RULES_NEW_ZEALAND] = "new-zealand", [QS_GO_RULES_TROMP_TAYLOR] = "tromp-taylor",
  };
  const QsGoSetup *setup = &request->game.setup;
  const QsGoTiming *timing = &request->timing;
  char komi_text[G_ASCII_DTOSTR_BUF_SIZE];

  if (setup->width == setup->height)
    add_command (script, "boardsize %d", setup->width);
  else
    add_command (script, "rectangular_boardsize %d %d", setup->width, setup->height);
  add_command (script, "clear_board");
  if (g_strv_contains (known, "kata-set-rules"))
    add_command (script, "kata-set-rules %s", katago_rules[setup->rule_set]);
  if (can_turn_off_compensation (known))
    add_command (script, "kata-set-rule whiteHandicapBonus 0");
  add_command (script, "komi %s", g_ascii_formatd (komi_text, sizeof komi_text, "%g", komi));

  if (timing->kind != QS_GO_TIMING_NONE && g_strv_contains (known, "time_settings")) {
    int n_stones = get_stones_per_period (timing);
    int period_seconds = n_stones > 0 ? (int) timing->extra_seconds : 0;

    add_command (script, "time_settings %d %d %d", (int) timing->main_seconds, period_seconds,
                 n_stones);
  }
}

static void
add_handicap (GPtrArray *script, const QsGoBoard *board)
{
  GString *command = g_string_new ("set_free_handicap");

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_get (board, point) == QS_GO_BLACK)
      g_string_append_printf (command, " %s", qs_go_point_name (point, board->height).text);
  g_ptr_array_add (script, g_string_free (command, FALSE));
}

static void
add_stones (GPtrArray *script, const QsGoBoard *board, QsGoColor color, const QsGoSetup *setup)
{
  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_get (board, point) == color)
      g_ptr_array_add (script, qs_gtp_script_format_play (qs_go_move (color, point), setup));
}

GPtrArray *
qs_gtp_script_new (const QsGoRequest *request, guint first_step, const char *const *known)
{
  g_return_val_if_fail (request != NULL, NULL);
  g_return_val_if_fail (known != NULL, NULL);

  const QsBotGame *game = &request->game;
  GPtrArray *script = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (QsGoPosition) start = find_start (game, first_step);
  const QsGoBoard *board = qs_go_position_get_board (start);
  int n_moves =
      (int) (qs_go_position_get_n_steps (game->position) - qs_go_position_get_n_steps (start));

  add_game_settings (script, request, find_komi (start, &game->setup, known), known);
  if (count_handicap_to_send (start, &game->setup, known) > 0) {
    add_handicap (script, board);
  } else {
    /* Some engines would take black stones that came first for a handicap. */
    add_stones (script, board, QS_GO_WHITE, &game->setup);
    add_stones (script, board, QS_GO_BLACK, &game->setup);
  }
  for (int age = n_moves - 1; age >= 0; age--) {
    QsGoMove move = qs_go_position_recall_move (game->position, age);

    g_ptr_array_add (script, qs_gtp_script_format_play (move, &game->setup));
  }
  return script;
}

char *
qs_gtp_script_format_play (QsGoMove move, const QsGoSetup *setup)
{
  return g_strdup_printf ("play %s %s", qs_go_color_letter (move.color),
                          qs_go_move_name (move.point, setup->height).text);
}

char *
qs_gtp_script_format_time_left (const QsGoRequest *request)
{
  QsGoColor turn = qs_go_position_get_turn (request->game.position);
  int n_stones = MIN (request->clock.count, get_stones_per_period (&request->timing));

  return g_strdup_printf ("time_left %s %d %d", qs_go_color_letter (turn),
                          (int) request->clock.seconds, n_stones);
}
