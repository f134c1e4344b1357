#include "qs-gtp-script.h"

#define MAX_MOVES 2000 /* Far more than any ko rule looks back in a real game. */

/* The protocol knows only Canadian periods. Byo-yomi is told as periods of one stone, and Fischer
 * time as a main time that is topped up. */
static int
count_stones_a_period (const QsGoTiming *timing)
{
  return timing->kind == QS_GO_TIMING_CANADIAN ? timing->count
                                               : timing->kind == QS_GO_TIMING_BYO_YOMI;
}

static void
add_terms (GPtrArray *script, const QsGoRequest *request, const char *const *known)
{
  static const char *const katago_rules[QS_GO_N_RULES] = {
    "japanese", "korean", "chinese-kgs", "aga", "new-zealand", "tromp-taylor"
  };
  const QsGoSetup *setup = &request->game.setup;
  const QsGoTiming *timing = &request->timing;
  int n_stones = count_stones_a_period (timing);
  char komi[G_ASCII_DTOSTR_BUF_SIZE];

  g_ptr_array_add (
      script, setup->width == setup->height
                  ? g_strdup_printf ("boardsize %d", setup->width)
                  : g_strdup_printf ("rectangular_boardsize %d %d", setup->width, setup->height));
  g_ptr_array_add (script, g_strdup ("clear_board"));
  if (g_strv_contains (known, "kata-set-rules"))
    g_ptr_array_add (script, g_strconcat ("kata-set-rules ", katago_rules[setup->rule_set], NULL));
  g_ptr_array_add (
      script, g_strconcat ("komi ", g_ascii_formatd (komi, sizeof komi, "%g", setup->komi), NULL));
  if (timing->kind != QS_GO_TIMING_NONE && g_strv_contains (known, "time_settings"))
    g_ptr_array_add (script,
                     g_strdup_printf ("time_settings %d %d %d", (int) timing->main_seconds,
                                      n_stones > 0 ? (int) timing->extra_seconds : 0, n_stones));
}

static void
add_stones (GPtrArray *script, const QsGoBoard *board, const QsGoSetup *setup,
            const char *const *known)
{
  g_autoptr (GPtrArray) plays = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) handicap = g_string_new ("set_free_handicap");
  gboolean all_black = TRUE;

  for (int i = 0; i < setup->width * setup->height; i++) {
    QsGoPoint point = qs_go_point (i % setup->width, i / setup->width);
    QsGoMove stone = { qs_go_board_get (board, point), point };

    if (stone.color == QS_GO_EMPTY)
      continue;
    all_black &= stone.color == QS_GO_BLACK;
    g_ptr_array_add (plays, qs_gtp_script_format_play (stone, setup));
    g_string_append_printf (handicap, " %s", qs_go_point_name (point, setup->height).text);
  }

  if (all_black && plays->len >= 2 && setup->handicap >= 2 &&
      g_strv_contains (known, "set_free_handicap"))
    g_ptr_array_add (script, g_strdup (handicap->str));
  else
    g_ptr_array_extend_and_steal (script, g_steal_pointer (&plays));
}

GPtrArray *
qs_gtp_script_new (const QsGoRequest *request, guint first_step, const char *const *known)
{
  const QsBotGame *game = &request->game;
  GPtrArray *script = g_ptr_array_new_with_free_func (g_free);
  int most_moves = (int) MIN (qs_go_position_get_n_steps (game->position) - first_step, MAX_MOVES);
  int n_moves = 0;
  QsGoBoard board;

  while (n_moves < most_moves &&
         qs_go_position_recall_move (game->position, n_moves).point != QS_GO_NO_POINT)
    n_moves++;
  qs_go_position_recall_board (game->position, n_moves, &board);

  add_terms (script, request, known);
  add_stones (script, &board, &game->setup, known);
  for (int age = n_moves - 1; age >= 0; age--)
    g_ptr_array_add (script, qs_gtp_script_format_play (
                                 qs_go_position_recall_move (game->position, age), &game->setup));
  return script;
}

char *
qs_gtp_script_format_play (QsGoMove move, const QsGoSetup *setup)
{
  return g_strdup_printf ("play %c %s", move.color == QS_GO_BLACK ? 'B' : 'W',
                          qs_go_move_name (move.point, setup->height).text);
}

char *
qs_gtp_script_format_time_left (const QsGoRequest *request)
{
  gboolean black = qs_go_position_get_turn (request->game.position) == QS_GO_BLACK;

  return g_strdup_printf ("time_left %c %d %d", black ? 'B' : 'W', (int) request->clock.seconds,
                          MIN (request->clock.count, count_stones_a_period (&request->timing)));
}
