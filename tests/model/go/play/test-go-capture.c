/* Capture Go in a match, in a record and in a draft. */
#include "table.h"

static void
test_first_capture_wins (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup.capture_goal = 1 }, "");
  g_autoptr (GError) error = NULL;

  table_play (table, "A2 A1 B1");
  table_assert_record (table, "QSG[1 1]*RE[B+]");
  g_assert_true (qs_go_match_is_concluded (table->match));
  g_assert_false (qs_go_match_play (table->match, qs_go_point (4, 4), &error));
  g_assert_error (error, QS_GO_GAME_ERROR, QS_GO_GAME_ERROR_CONCEDED);

  qs_go_match_undo (table->match);
  table_assert_record (table, ";B[ah];W[ai])");
  g_assert_cmpint (qs_go_game_get_result (table->game).kind, ==, QS_GO_RESULT_NONE);
  g_assert_false (qs_go_match_is_concluded (table->match));
  qs_go_match_redo (table->match);
  g_assert_true (qs_go_match_is_concluded (table->match));
}

static void
test_captures_add_up (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup.capture_goal = 3 }, "");

  table_play (table, "A2 A1 B1 J1 J2 H1 H2 E5");
  g_assert_cmpint (qs_go_match_get_state (table->match), ==, QS_GO_MATCH_PERSON_THINKS);
  table_play (table, "G1");
  table_assert_record (table, "RE[B+]");
}

static void
test_built_in_opponent_captures (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup.capture_goal = 1 }, "");

  table_play (table, "E5 A2");
  qs_go_match_set_seating (table->match,
                           (QsGoSeating){ .players.white = qs_go_player_built_in (1) });
  table_play (table, "A1");
  table_assert_record (table, "RE[W+]*;B[ai];W[bi])");

  qs_go_match_undo (table->match);
  table_assert_record (table, ";B[ee];W[ah])");
  g_assert_cmpint (qs_go_match_get_state (table->match), ==, QS_GO_MATCH_PERSON_THINKS);
}

static void
test_survives_a_draft (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .setup.capture_goal = 1, .players.white = SCRIPTED }, "A1");

  table_play (table, "A2");
  table_restart (table);
  table_play (table, "B1");
  table_assert_record (table, "RE[B+]");
}

static void
test_empty_board_is_ordinary (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup.capture_goal = 5 }, "");
  g_autoptr (QsGoSession) next = qs_go_session_new (table->library);

  g_assert_cmpint (qs_go_terms_recall (table->settings).setup.capture_goal, ==, 5);
  g_assert_cmpint (qs_go_game_get_setup (qs_go_session_get_game (next))->capture_goal, ==, 0);
}

static void
test_goal_in_a_record (void)
{
  static const struct {
    const char *value;
    int goal;
  } cases[] = {
    { "1 3", 3 },  { "1 99", 99 }, { "1 100", 0 }, { "1 0", 0 },
    { "1 -1", 0 }, { "2 3", 0 },   { "3", 0 },     { "", 0 },
  };
  g_autoptr (QsGoNode) root = qs_go_node_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    qs_go_node_set (root, "QSG", cases[i].value);
    g_assert_cmpint (qs_go_setup_from_root (root).capture_goal, ==, cases[i].goal);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/capture/first-capture-wins", test_first_capture_wins);
  sandbox_add_test ("/capture/captures-add-up", test_captures_add_up);
  sandbox_add_test ("/capture/built-in-opponent-captures", test_built_in_opponent_captures);
  sandbox_add_test ("/capture/survives-a-draft", test_survives_a_draft);
  sandbox_add_test ("/capture/empty-board-is-ordinary", test_empty_board_is_ordinary);
  sandbox_add_test ("/capture/goal-in-a-record", test_goal_in_a_record);
  return sandbox_run_tests ();
}
