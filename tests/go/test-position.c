#include "diagram.h"

/* Black and White play the moves in turn. The last one is judged, under each rule set. */
typedef struct {
  const char *name;
  const char *const *diagram;
  const char *moves;
  QsGoVerdict verdicts[QS_GO_N_RULES];
} Ruling;

#define OK QS_GO_LEGAL
#define SUICIDE QS_GO_ILLEGAL_SUICIDE
#define KO QS_GO_ILLEGAL_KO
#define SUPERKO QS_GO_ILLEGAL_SUPERKO
#define ALWAYS(verdict)                                                                            \
  {                                                                                                \
    verdict, verdict, verdict, verdict, verdict, verdict                                           \
  }

/* clang-format off */
static const char *const ko[] = {
  ".XO...",
  "XO.O..",
  ".XO...", NULL };

static const char *const triple_ko[] = {
  ".XO..XO..XO.",
  "XO.OX.XOXO.O",
  ".XO..XO..XO.",
  "............", NULL };

static const char *const double_ko[] = {
  ".XO..XO.",
  "XO.OX.XO",
  ".XO..XO.",
  "........", NULL };

/* Each side in turn gives up two stones. */
static const char *const eternal_life[] = {
  ".X.O",
  "OOXX",
  "....", NULL };

/* Black gives up two stones and takes one back. */
static const char *const send_two_return_one[] = {
  ".X.O..",
  "XOOO..",
  "......", NULL };

/*                             Japanese Korean   Chinese  AGA      NZ       Tromp-Taylor */
static const Ruling rulings[] = {
  { "occupied-by-own", ko, "B3", ALWAYS (QS_GO_ILLEGAL_OCCUPIED) },
  { "occupied-by-other", ko, "C3", ALWAYS (QS_GO_ILLEGAL_OCCUPIED) },
  { "suicide-of-one",
    DIAGRAM (".O.",
             "O.."), "A2", ALWAYS (SUICIDE) },
  { "suicide-of-two",
    DIAGRAM (".XO.",
             "OO.."), "A2",  { SUICIDE, SUICIDE, SUICIDE, SUICIDE, OK,      OK } },
  { "suicide-that-repeats",
    DIAGRAM ("..O.",
             "OO.."),
    "A2 pass B2",            { SUICIDE, SUICIDE, SUICIDE, SUICIDE, OK,      SUPERKO } },
  { "ko-at-once", ko, "C2 B2", ALWAYS (KO) },
  { "ko-after-threat", ko, "C2 F3 F1 B2", ALWAYS (OK) },
  { "ko-again-after-threat", ko, "C2 F3 F1 B2 C2", ALWAYS (KO) },
  { "ko-after-passes", ko,
    "C2 pass pass B2",       { OK,      OK,      SUPERKO, SUPERKO, SUPERKO, SUPERKO } },
  { "snapback-is-no-ko",
    DIAGRAM ("..OX",
             "OOOX",
             "XXXX",
             "...."), "B4 A4 B4", ALWAYS (OK) },
  { "triple-ko", triple_ko,
    "C3 F3 L3 B3 G3 K3",     { OK,      OK,      SUPERKO, SUPERKO, SUPERKO, SUPERKO } },
  { "same-board-other-player", send_two_return_one,
    "C3 A3 B3",              { OK,      OK,      SUPERKO, OK,      OK,      SUPERKO } },
  { "same-board-same-player", send_two_return_one,
    "pass pass C3 A3 B3",    { OK,      OK,      SUPERKO, SUPERKO, SUPERKO, SUPERKO } },
};
/* clang-format on */

/* Returns the verdict on the last of @moves, which is played only if it is legal. */
static QsGoVerdict
play (QsGoPosition *position, const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);
  QsGoVerdict verdict = QS_GO_LEGAL;

  for (char **name = names; *name != NULL; name++) {
    QsGoMove move = qs_go_move (qs_go_position_get_turn (position),
                                point_named (qs_go_position_get_board (position), *name));

    g_assert_cmpint (verdict, ==, QS_GO_LEGAL);
    verdict = qs_go_position_check (position, move);
    if (verdict == QS_GO_LEGAL)
      qs_go_position_play (position, move, NULL);
  }
  return verdict;
}

static void
test_ruling (gconstpointer data)
{
  const Ruling *ruling = data;

  for (int rule_set = 0; rule_set < QS_GO_N_RULES; rule_set++) {
    g_autoptr (QsGoPosition) position = position_from_diagram (rule_set, ruling->diagram);

    g_test_message ("%s", qs_go_rules_get (rule_set)->title);
    g_assert_cmpint (play (position, ruling->moves), ==, ruling->verdicts[rule_set]);

    /* Moves that were taken back are no longer part of the past. */
    qs_go_position_rewind (position, 1);
    g_assert_cmpint (play (position, ruling->moves), ==, ruling->verdicts[rule_set]);
  }
}

static void
test_suicide_gives_prisoners (void)
{
  g_autoptr (QsGoPosition) position =
      position_from_diagram (QS_GO_RULES_NEW_ZEALAND, DIAGRAM (".XO.", "OO.."));

  play (position, "A2");
  assert_board (qs_go_position_get_board (position), DIAGRAM ("..O.", "OO.."));
  g_assert_cmpint (qs_go_position_get_prisoners (position, QS_GO_WHITE), ==, 2);
  g_assert_cmpint (qs_go_position_get_prisoners (position, QS_GO_BLACK), ==, 0);

  qs_go_position_rewind (position, 1);
  assert_board (qs_go_position_get_board (position), DIAGRAM (".XO.", "OO.."));
  g_assert_cmpint (qs_go_position_get_prisoners (position, QS_GO_WHITE), ==, 0);
}

static void
test_passes (void)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (2, 2, QS_GO_RULES_TROMP_TAYLOR);

  play (position, "pass");
  g_assert_cmpint (qs_go_position_get_passes (position), ==, 1);
  g_assert_cmpint (qs_go_position_get_turn (position), ==, QS_GO_WHITE);
  play (position, "A1");
  g_assert_cmpint (qs_go_position_get_passes (position), ==, 0);
  play (position, "pass pass");
  g_assert_cmpint (qs_go_position_get_passes (position), ==, 2);
}

static void
test_off_board (void)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (9, 5, QS_GO_RULES_JAPANESE);
  const QsGoPoint outside[] = { qs_go_point (9, 0), qs_go_point (0, 5), QS_GO_NO_POINT };

  for (gsize i = 0; i < G_N_ELEMENTS (outside); i++)
    g_assert_cmpint (qs_go_position_check (position, qs_go_move (QS_GO_BLACK, outside[i])), ==,
                     QS_GO_ILLEGAL_OFF_BOARD);
}

/* Plays at random, legally or not, and then takes every move back. */
static void
test_rewind_restores_everything (void)
{
  enum {
    N_MOVES = 400
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int game = 0; game < 30; game++) {
    int width = g_rand_int_range (random, 2, 8);
    int height = g_rand_int_range (random, 2, 8);
    g_autoptr (QsGoPosition) position = qs_go_position_new (width, height, game % QS_GO_N_RULES);
    const QsGoBoard *board = qs_go_position_get_board (position);
    g_autofree QsGoBoard *boards = g_new (QsGoBoard, N_MOVES);

    for (int i = 0; i < N_MOVES; i++) {
      int index = g_rand_int_range (random, 0, width * height);
      QsGoMove move = qs_go_move (qs_go_position_get_turn (position),
                                  qs_go_point (index % width, index / width));

      boards[i] = *board;
      qs_go_position_play (position, move, NULL);
    }
    for (int i = N_MOVES - 1; i >= 0; i--) {
      qs_go_position_rewind (position, i);
      g_assert_cmpmem (board->cells, sizeof board->cells, boards[i].cells, sizeof board->cells);
      g_assert_cmpuint (board->hash, ==, boards[i].hash);
    }
  }
}

/* Returns the number of the first of @moves that closes a cycle, or 0. All must be legal. */
static int
find_cycle (QsGoRuleSet rule_set, const char *const *diagram, const char *moves)
{
  g_autoptr (QsGoPosition) position = position_from_diagram (rule_set, diagram);
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  for (int i = 0; names[i] != NULL; i++) {
    g_assert_cmpint (play (position, names[i]), ==, OK);
    if (qs_go_position_is_in_cycle (position))
      return i + 1;
  }
  return 0;
}

static void
test_cycles (void)
{
  const QsGoRuleSet rule_sets[] = { QS_GO_RULES_JAPANESE, QS_GO_RULES_KOREAN };

  for (gsize i = 0; i < G_N_ELEMENTS (rule_sets); i++) {
    QsGoRuleSet rules = rule_sets[i];

    g_assert_cmpint (find_cycle (rules, triple_ko, "C3 F3 L3 B3 G3 K3"), ==, 6);
    g_assert_cmpint (find_cycle (rules, eternal_life, "A3 C3 B3 D3"), ==, 4);
    g_assert_cmpint (find_cycle (rules, double_ko, "C3 F3 pass B3 G3 pass C3 F3 pass B3"), ==, 0);
    g_assert_cmpint (find_cycle (rules, send_two_return_one, "C3 A3 B3 pass C3 A3 B3"), ==, 0);
    g_assert_cmpint (find_cycle (rules, ko, "C2 F3 F1 B2 E1 E3 C2"), ==, 0);
  }
}

static void
test_stopping_in_a_cycle (void)
{
  g_autoptr (QsGoPosition) position = position_from_diagram (QS_GO_RULES_JAPANESE, eternal_life);

  g_assert_false (qs_go_position_has_stopped_in_cycle (position));
  play (position, "A3 C3 B3 D3 pass pass");
  g_assert_false (qs_go_position_is_in_cycle (position));
  g_assert_true (qs_go_position_has_stopped_in_cycle (position));

  qs_go_position_set_rules (position, QS_GO_RULES_CHINESE);
  g_assert_false (qs_go_position_has_stopped_in_cycle (position));
  g_assert_cmpint (play (position, "A3"), ==, SUPERKO);

  qs_go_position_set_rules (position, QS_GO_RULES_JAPANESE);
  play (position, "D1");
  g_assert_false (qs_go_position_has_stopped_in_cycle (position));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rulings); i++) {
    g_autofree char *path = g_strconcat ("/position/ruling/", rulings[i].name, NULL);
    g_test_add_data_func (path, &rulings[i], test_ruling);
  }
  g_test_add_func ("/position/suicide-gives-prisoners", test_suicide_gives_prisoners);
  g_test_add_func ("/position/passes", test_passes);
  g_test_add_func ("/position/cycles", test_cycles);
  g_test_add_func ("/position/stopping-in-a-cycle", test_stopping_in_a_cycle);
  g_test_add_func ("/position/off-board", test_off_board);
  g_test_add_func ("/position/rewind-restores-everything", test_rewind_restores_everything);
  return g_test_run ();
}
