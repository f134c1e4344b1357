#include "qs-go-game-branches.h"
#include "table.h"

#define assert_state(table, state)                                                                 \
  g_assert_cmpint (qs_go_match_get_state ((table)->match), ==, QS_GO_MATCH_##state)

static void
test_turns (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "C3 G7 resign");
  g_autoptr (GError) error = NULL;

  g_assert_false (qs_go_document_is_modified (table->document));
  g_assert_false (qs_go_match_is_under_way (table->match));
  g_assert_true (qs_go_match_play (table->match, qs_go_point (4, 4), NULL));
  g_assert_false (qs_go_match_play (table->match, qs_go_point (0, 0), &error));
  g_assert_error (error, QS_GO_GAME_ERROR, QS_GO_GAME_ERROR_NOT_YOUR_TURN);
  table_wait (table);
  table_play (table, "D4");
  table_assert_record (table, "PW[Scripted]*;B[ee];W[cg];B[df];W[gc])");
  g_assert_true (qs_go_match_is_under_way (table->match));

  qs_go_match_undo (table->match);
  table_assert_record (table, ";B[ee];W[cg])");
  qs_go_match_redo (table->match);
  table_assert_record (table, ";B[df];W[gc])");

  qs_go_game_go_to_depth (table->game, 1);
  assert_state (table, LOOKING_BACK);
  qs_go_game_go_to_depth (table->game, 4);

  table_play (table, "F6");
  table_assert_record (table, "RE[B+R]");
  assert_state (table, OVER);
  g_assert_false (qs_go_match_is_under_way (table->match));

  qs_go_match_undo (table->match);
  table_assert_record (table, ";W[gc])");
  assert_state (table, PERSON_THINKS);
}

static void
test_person_resigns_out_of_turn (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "hang");

  qs_go_match_play (table->match, qs_go_point (4, 4), NULL);
  qs_go_match_resign (table->match);
  table_assert_record (table, "RE[W+R]");
  qs_go_match_undo (table->match);
  assert_state (table, ENGINE_THINKS);
}

static void
test_suspended (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "A1");

  qs_go_match_set_suspended (table->match, TRUE);
  table_play (table, "E5 C3 D4");
  qs_go_match_set_suspended (table->match, FALSE);
  table_wait (table);
  table_assert_record (table, ";B[ee];W[cg];B[df];W[ai])");
}

static void
test_other_lines_are_only_looked_at (void)
{
  g_autoptr (Table) table = table_new (
      (QsGoTerms){ .timing = { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 600 } }, "");

  table_play (table, "E5");
  const QsGoNode *abandoned = qs_go_game_get_node (table->game);
  qs_go_game_go_to_depth (table->game, 0);
  table_play (table, "D4");
  table_assert_record (table, "(;B[df]*)(;B[ee]*)");

  qs_go_game_go_to_node (table->game, abandoned);
  assert_state (table, LOOKING_BACK);
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_EMPTY);
  qs_go_match_resume (table->match);
  g_assert_true (qs_go_game_get_node (table->game) == abandoned->parent->first_child);
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_WHITE);

  qs_go_game_delete_branch (table->game);
  g_assert_true (qs_go_match_get_node (table->match) == abandoned);
}

static void
test_plays_on_from_a_result (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "resign C3");

  table_play (table, "E5");
  assert_state (table, OVER);
  qs_go_match_set_seating (table->match, qs_go_match_get_seating (table->match));
  table_wait (table);
  table_assert_record (table, ";B[ee];W[cg])");
  g_assert_null (qs_go_node_get (qs_go_game_get_root (table->game), "RE"));
  g_assert_true (qs_go_match_is_under_way (table->match));
}

static void
test_undo_within_a_record (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "C3 G7");

  table_play (table, "E5 C3 D4 F6");
  qs_go_game_go_to_depth (table->game, 0);
  qs_go_match_set_seating (table->match, (QsGoSeating){ .players.white = SCRIPTED });
  table_play (table, "E5");
  qs_go_match_undo (table->match);
  table_assert_record (table, ";B[ee];W[cg];B[df];W[fd])");

  table_play (table, "A1");
  qs_go_match_undo (table->match);
  g_assert_cmpuint (qs_go_game_get_depth (table->game), ==, 0);
  assert_state (table, PERSON_THINKS);
}

static void
test_count_after_a_variation (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .setup = { .width = 20, .height = 2 },
                              .timing = { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 600 } },
                 "");
  QsGoScorer *scorer = qs_go_session_get_scorer (table->session);

  table_play (table, "K1 L1 K2 L2 pass E1");
  qs_go_game_go_to_depth (table->game, 5);
  table_play (table, "pass");
  WAIT_UNTIL (qs_go_scorer_get_state (scorer) != QS_GO_SCORER_JUDGING);
  qs_go_scorer_accept (scorer);

  qs_go_match_set_seating (table->match, qs_go_match_get_seating (table->match));
  table_assert_record (table, "RE[0]");
}

static void
test_two_engines (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .players = { SCRIPTED, SCRIPTED } }, "E5 pass resign");

  table_wait (table);
  table_assert_record (table, "RE[W+R]*;B[ee];W[])");
  qs_go_match_undo (table->match);
  assert_state (table, PAUSED);
}

static void
test_engine_places_handicap (void)
{
  QsGoTerms terms = { .setup = { .handicap = 2, .free_handicap = TRUE },
                      .players.black = SCRIPTED };
  g_autoptr (Table) table = table_new (terms, "C3 G7");

  table_wait (table);
  table_assert_record (table, "AB[cg][gc]");
  g_assert_true (qs_go_match_is_under_way (table->match));
  g_assert_cmpint (qs_go_match_get_turn (table->match), ==, QS_GO_WHITE);
}

static void
test_nigiri (void)
{
  int n_black = 0;

  g_random_set_seed (1);
  for (int i = 0; i < 100; i++) {
    QsGoTerms terms = { .players.white = qs_go_player_built_in (1), .nigiri = TRUE };

    if (qs_go_players_find_lone_person (qs_go_terms_draw_colors (&terms).players) == QS_GO_BLACK)
      n_black++;
  }
  g_assert_cmpint (ABS (n_black - 50), <, 20);
}

static void
test_clocks (void)
{
  QsGoTerms terms = { .timing = { .kind = QS_GO_TIMING_CANADIAN,
                                  .main_seconds = 0,
                                  .extra_seconds = 1000,
                                  .count = 25 },
                      .players.white = SCRIPTED };
  g_autoptr (Table) table = table_new (terms, "C3");

  table_play (table, "E5");
  table_assert_record (table, "TM[0]OT[25/1000 Canadian]*;B[ee]BL[*]OB[24];W[cg]WL[*]OW[24])");
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_BLACK);

  g_autofree char *log = table_dup_log (table);
  g_assert_true (
      g_str_has_suffix (log, "time_settings 0 1000 25; play B E5; time_left W 1000 25; genmove W"));

  qs_go_match_pause (table->match);
  double left = qs_go_match_get_clock (table->match, QS_GO_BLACK).seconds;
  g_usleep (1000);
  g_assert_cmpfloat (qs_go_match_get_clock (table->match, QS_GO_BLACK).seconds, ==, left);
  qs_go_match_resume (table->match);
  g_usleep (1000);
  g_assert_cmpfloat (qs_go_match_get_clock (table->match, QS_GO_BLACK).seconds, <, left);
}

static void
test_loss_on_time (void)
{
  g_autoptr (Table) table = table_new (
      (QsGoTerms){ .timing = { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 0.1 } }, "");

  WAIT_UNTIL (qs_go_match_get_state (table->match) == QS_GO_MATCH_OVER);
  table_assert_record (table, "RE[W+T]");
  g_assert_true (qs_go_clock_has_run_out (qs_go_match_get_clock (table->match, QS_GO_BLACK)));
  g_assert_false (qs_go_match_can_play (table->match, QS_GO_PASS, NULL));

  qs_go_match_undo (table->match);
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_BLACK);
}

static void
keep_ending_cb (QsGoResult *kept, const QsGoResult *result)
{
  *kept = *result;
}

static void
test_ends_with_a_result (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "resign");
  QsGoResult result = { .kind = QS_GO_RESULT_NONE };

  g_signal_connect_swapped (table->match, "ended", G_CALLBACK (keep_ending_cb), &result);
  table_play (table, "E5");
  g_assert_cmpint (result.kind, ==, QS_GO_RESULT_RESIGNATION);
  g_assert_cmpint (result.winner, ==, QS_GO_BLACK);
}

static void
test_resumes_from_draft (void)
{
  QsGoTerms terms = { .timing = { .kind = QS_GO_TIMING_FISCHER,
                                  .main_seconds = 300,
                                  .extra_seconds = 10,
                                  .count = 0 },
                      .players.white = SCRIPTED };
  g_autoptr (Table) table = table_new (terms, "C3");

  table_play (table, "E5");
  g_usleep (1000);
  qs_go_match_pause (table->match);
  QsGoClock before = qs_go_match_get_clock (table->match, QS_GO_BLACK);

  /* Neither saving nor looking back makes it forget. */
  qs_go_document_mark_saved (table->document, &(QsGoOrigin){ 0 },
                             qs_go_document_count_edits (table->document));
  qs_go_game_go_to_depth (table->game, 1);
  table_restart (table);

  QsGoMatch *match = qs_go_session_get_match (table->session);
  g_assert_cmpint (qs_go_match_get_state (match), ==, QS_GO_MATCH_PAUSED);
  g_assert_cmpuint (qs_go_game_get_depth (qs_go_match_get_game (match)), ==, 2);
  g_assert_true (qs_go_player_equal (qs_go_match_get_seating (match).players.white, SCRIPTED));
  g_assert_cmpfloat (qs_go_match_get_clock (match, QS_GO_BLACK).seconds, ==, before.seconds);

  qs_go_match_undo (match);
  g_assert_null (qs_go_game_get_root (qs_go_match_get_game (match))->first_child);
  qs_go_match_redo (match);
  g_assert_cmpuint (qs_go_game_get_depth (qs_go_match_get_game (match)), ==, 2);
}

static void
test_built_in (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .players.white = qs_go_player_built_in (3) }, "");
  QsGoAdviser *adviser = qs_go_session_get_adviser (table->session);

  table_play (table, "E5");
  table_assert_record (table, "PW[Queenstone Level 3]*;B[ee];W[??])");

  qs_go_adviser_ask_for_hint (adviser);
  WAIT_UNTIL (qs_go_adviser_can_hint (adviser));
  g_assert_cmpint (qs_go_adviser_get_hint (adviser)->color, ==, QS_GO_BLACK);
  g_assert_true (qs_go_match_play (table->match, qs_go_adviser_get_hint (adviser)->point, NULL));
  g_assert_null (qs_go_adviser_get_hint (adviser));

  g_settings_reset (table->settings, "network");
  table_wait (table);
  table_assert_record (table, ";B[ee];W[??];B[*];W[??])");
}

static void
test_runs (void)
{
  static const struct {
    int level;
    gboolean won;
    gboolean ends_run;
  } games[] = {
    { 4, TRUE, FALSE },  { 4, TRUE, FALSE },  { 4, FALSE, FALSE }, { 4, TRUE, FALSE },
    { 4, TRUE, FALSE },  { 4, TRUE, TRUE },   { 4, TRUE, FALSE },  { 4, TRUE, FALSE },
    { 5, TRUE, FALSE },  { 5, FALSE, FALSE }, { 5, FALSE, FALSE }, { 5, FALSE, TRUE },
    { 1, FALSE, FALSE }, { 1, FALSE, FALSE }, { 1, FALSE, TRUE },  { 10, TRUE, FALSE },
    { 10, TRUE, FALSE }, { 10, TRUE, TRUE },
  };
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    g_assert_cmpint (qs_go_suggestion_count_game (table->settings, games[i].level, games[i].won),
                     ==, games[i].ends_run);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/turns", test_turns);
  g_test_add_func ("/match/person-resigns-out-of-turn", test_person_resigns_out_of_turn);
  g_test_add_func ("/match/suspended", test_suspended);
  g_test_add_func ("/match/other-lines-are-only-looked-at", test_other_lines_are_only_looked_at);
  g_test_add_func ("/match/plays-on-from-a-result", test_plays_on_from_a_result);
  g_test_add_func ("/match/undo-within-a-record", test_undo_within_a_record);
  g_test_add_func ("/match/count-after-a-variation", test_count_after_a_variation);
  g_test_add_func ("/match/two-engines", test_two_engines);
  g_test_add_func ("/match/engine-places-handicap", test_engine_places_handicap);
  g_test_add_func ("/match/nigiri", test_nigiri);
  g_test_add_func ("/match/clocks", test_clocks);
  g_test_add_func ("/match/loss-on-time", test_loss_on_time);
  g_test_add_func ("/match/ends-with-a-result", test_ends_with_a_result);
  g_test_add_func ("/match/resumes-from-draft", test_resumes_from_draft);
  g_test_add_func ("/match/built-in", test_built_in);
  g_test_add_func ("/match/runs", test_runs);
  return sandbox_run_tests ();
}
