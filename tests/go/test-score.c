#include "diagram.h"
#include "qs-go-score.h"

/* Small letters are dead stones. */
static char *
count (QsGoScore *score, QsGoSetup setup, const char *const *rows)
{
  g_auto (GStrv) capitals = g_strdupv ((GStrv) rows);
  QsGoDead dead = { 0 };

  for (int row = 0; rows[row] != NULL; row++) {
    for (int column = 0; rows[row][column] != '\0'; column++) {
      dead.at[qs_go_point (column, row)] = g_ascii_islower (rows[row][column]);
      capitals[row][column] = g_ascii_toupper (rows[row][column]);
    }
  }

  g_autoptr (QsGoPosition) position =
      position_from_diagram (setup.rule_set, (const char *const *) capitals);
  qs_go_score_count (score, position, &setup, &dead);
  return qs_go_score_dup_result (score);
}

static void
test_rule_sets (void)
{
  static const char *const results[QS_GO_N_RULES] = {
    [QS_GO_RULES_JAPANESE] = "B+3.5",    [QS_GO_RULES_KOREAN] = "B+3.5",
    [QS_GO_RULES_CHINESE] = "W+0.5",     [QS_GO_RULES_AGA] = "B+0.5",
    [QS_GO_RULES_NEW_ZEALAND] = "B+2.5", [QS_GO_RULES_TROMP_TAYLOR] = "B+2.5",
  };
  QsGoScore score;

  for (QsGoRuleSet rule_set = 0; rule_set < QS_GO_N_RULES; rule_set++) {
    g_autofree char *result =
        count (&score, (QsGoSetup){ .handicap = 3, .komi = 0.5, .rule_set = rule_set },
               DIAGRAM (".o.X.O..", "...X.O..", "...X.O.."));

    g_assert_cmpstr (result, ==, results[rule_set]);
    g_assert_cmpint (score.gaps.length, ==, 0);
    g_assert_cmpint (score.sides[QS_GO_BLACK].dead_stones, ==, 1);
  }
}

static void
test_draw (void)
{
  QsGoScore score;
  g_autofree char *result = count (&score, (QsGoSetup){ 0 }, DIAGRAM (".XO.", ".XO."));

  g_assert_cmpstr (result, ==, "0");
  g_assert_cmpint (qs_go_score_get_result (&score).kind, ==, QS_GO_RESULT_DRAW);
}

/* Each side has one eye, and they share a liberty. The outside liberties are not filled. */
static void
test_seki (void)
{
  const char *const *rows = DIAGRAM (".X.O.OX..", "XXXOOOX..", "OOOO.XX..", "...OXX...");
  const char *const *seki =
      DIAGRAM (".X.O.OX..", "XXXOOOX..", "OOOXX.X..", "..OOXXX..", "...OX....");
  QsGoScore score;

  /* Here White is joined to a territory, and there is no seki for it. */
  g_free (count (&score, (QsGoSetup){ 0 }, rows));
  g_assert_cmpint (score.owners[qs_go_point (4, 0)], ==, QS_GO_WHITE);

  g_free (count (&score, (QsGoSetup){ 0 }, seki));
  g_assert_cmpint (score.owners[qs_go_point (0, 0)], ==, QS_GO_EMPTY);
  g_assert_cmpint (score.owners[qs_go_point (4, 0)], ==, QS_GO_EMPTY);
  g_assert_cmpint (score.owners[qs_go_point (0, 4)], ==, QS_GO_WHITE);

  g_free (count (&score, (QsGoSetup){ .rule_set = QS_GO_RULES_CHINESE }, seki));
  g_assert_cmpint (score.owners[qs_go_point (0, 0)], ==, QS_GO_BLACK);
}

static void
test_open_border (void)
{
  QsGoScore score;

  g_free (count (&score, (QsGoSetup){ 0 }, DIAGRAM ("....XO..", "....XO..", ".....O..")));
  g_assert_cmpint (score.sides[QS_GO_BLACK].territory, ==, 0);
  g_assert_cmpint (score.gaps.length, ==, 1);
  g_assert_cmpint (score.gaps.items[0], ==, qs_go_point (4, 2));
}

static void
test_hopeless_stones (void)
{
  g_autoptr (QsGoPosition) position =
      position_from_diagram (QS_GO_RULES_JAPANESE, DIAGRAM ("O.X.X...", "XXXXX.O."));
  QsGoDead dead = { 0 };

  qs_go_dead_add_certain (&dead, qs_go_position_get_board (position), QS_GO_RULES_JAPANESE);
  g_assert_true (dead.at[qs_go_point (0, 0)]);
  g_assert_false (dead.at[qs_go_point (6, 1)]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score/rule-sets", test_rule_sets);
  g_test_add_func ("/score/draw", test_draw);
  g_test_add_func ("/score/seki", test_seki);
  g_test_add_func ("/score/open-border", test_open_border);
  g_test_add_func ("/score/hopeless-stones", test_hopeless_stones);
  return g_test_run ();
}
