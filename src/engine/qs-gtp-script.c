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

static void
add_game_settings (GPtrArray *script, const QsGoRequest *request, const char *const *known)
{
  static const char *const katago_rules[QS_GO_N_RULES] = {
    [QS_GO_RULES_JAPANESE] = "japanese",       [QS_GO_RULES_KOREAN] = "korean",
    [QS_GO_RULES_CHINESE] = "chinese-kgs",     [QS_GO_RULES_AGA] = "aga",
    [QS_GO_RULES_NEW_ZEALAND] = "new-zealand", [QS_GO_RULES_TROMP_TAYLOR] = "tromp-taylor",
  };
  const QsGoSetup *setup = &request->game.setup;
  const QsGoTiming *timing = &request->timing;
  char komi[G_ASCII_DTOSTR_BUF_SIZE];

  if (setup->width == setup->height)
    add_command (script, "boardsize %d", setup->width);
  else
    add_command (script, "rectangular_boardsize %d %d", setup->width, setup->height);
  add_command (script, "clear_board");
  if (g_strv_contains (known, "kata-set-rules"))
    add_command (script, "kata-set-rules %s", katago_rules[setup->rule_set]);
  add_command (script, "komi %s", g_ascii_formatd (komi, sizeof komi, "%g", setup->komi));

  if (timing->kind != QS_GO_TIMING_NONE && g_strv_contains (known, "time_settings")) {
    int n_stones = get_stones_per_period (timing);
    int period_seconds = n_stones > 0 ? (int) timing->extra_seconds : 0;

    add_command (script, "time_settings %d %d %d", (int) timing->main_seconds, period_seconds,
                 n_stones);
  }
}

/* Handicap stones are sent as such if the engine can take them, and other stones as moves. */
static void
add_stones (GPtrArray *script, const QsGoBoard *board, const QsGoSetup *setup,
            const char *const *known)
{
  g_autoptr (GPtrArray) plays = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) handicap = g_string_new ("set_free_handicap");
  gboolean all_black = TRUE;

  for (int i = 0; i < setup->width * setup->height; i++) {
    QsGoPoint point = qs_go_point (i % setup->width, i / setup->width);
    QsGoMove stone = { .color = qs_go_board_get (board, point), .point = point };

    if (stone.color == QS_GO_EMPTY)
      continue;
    if (stone.color != QS_GO_BLACK)
      all_black = FALSE;
    g_ptr_array_add (plays, qs_gtp_script_format_play (stone, setup));
    g_string_append_printf (handicap, " %s", qs_go_point_name (point, setup->height).text);
  }

  if (all_black && plays->len >= 2 && setup->handicap >= 2 &&
      g_strv_contains (known, "set_free_handicap"))
    add_command (script, "%s", handicap->str);
  else
    g_ptr_array_extend_and_steal (script, g_steal_pointer (&plays));
}

GPtrArray *
qs_gtp_script_new (const QsGoRequest *request, guint first_step, const char *const *known)
{
  g_return_val_if_fail (request != NULL, NULL);
  g_return_val_if_fail (known != NULL, NULL);

  const QsBotGame *game = &request->game;
  GPtrArray *script = g_ptr_array_new_with_free_func (g_free);
  int max_moves = (int) MIN (qs_go_position_get_n_steps (game->position) - first_step, MAX_MOVES);
  int n_moves = 0;
  QsGoBoard board;

  while (n_moves < max_moves &&
         qs_go_position_recall_move (game->position, n_moves).point != QS_GO_NO_POINT)
    n_moves++;
  qs_go_position_recall_board (game->position, n_moves, &board);

  add_game_settings (script, request, known);
  add_stones (script, &board, &game->setup, known);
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
