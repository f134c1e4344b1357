/* A match under simple ko ends with no result when its position repeats. */
#include "qs-go-game-properties.h"
#include "qs-loader.h"
#include "table.h"

#define assert_state(table, state)                                                                 \
  g_assert_cmpint (qs_go_match_get_state ((table)->match), ==, QS_GO_MATCH_##state)
#define assert_result(table, result)                                                               \
  g_assert_cmpint (qs_go_game_get_result ((table)->game).kind, ==, QS_GO_RESULT_##result)
#define assert_depth(table, depth)                                                                 \
  g_assert_cmpuint (qs_go_game_get_depth ((table)->game), ==, depth)

/* White begins. Whoever stops taking the kos loses a large group. */
#define CYCLE "F7 D4 F1 E7 E4 E1"

static Table *
open_triple_ko (QsGoPlayers players, const char *steps)
{
  Table *table = table_new ((QsGoTerms){ 0 }, steps);
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "..", "..", "triple-ko.sgf", NULL));
  g_autoptr (QsCollection) collection = qs_load_file (file, NULL, NULL, NULL);
  g_autoptr (QsGoDocument) document =
      qs_go_document_new_for_collection (collection, &(QsGoOrigin){ 0 }, FALSE);

  qs_go_session_open (table->session, document);
  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  table_follow_session (table);
  qs_go_match_set_seating (table->match, (QsGoSeating){ .players = players });
  return table;
}

static void
count_ending_cb (int *n_endings, const QsGoResult *result)
{
  g_assert_cmpint (result->kind, ==, QS_GO_RESULT_VOID);
  (*n_endings)++;
}

static void
test_two_people (void)
{
  g_autoptr (Table) table = open_triple_ko ((QsGoPlayers){ 0 }, "");
  g_autoptr (GError) error = NULL;
  int n_endings = 0;

  g_signal_connect_swapped (table->match, "ended", G_CALLBACK (count_ending_cb), &n_endings);
  table_play (table, CYCLE);
  table_assert_record (table, "RE[Void]");
  assert_state (table, OVER);
  g_assert_cmpint (n_endings, ==, 1);
  g_assert_true (qs_go_match_has_ended_in_cycle (table->match));
  g_assert_false (qs_go_match_play (table->match, QS_GO_PASS, &error));
  g_assert_error (error, QS_GO_GAME_ERROR, QS_GO_GAME_ERROR_CONCEDED);

  qs_go_match_undo (table->match);
  assert_result (table, NONE);
  assert_state (table, PERSON_THINKS);
  assert_depth (table, 5);

  qs_go_match_redo (table->match);
  assert_result (table, VOID);
  assert_state (table, OVER);

  qs_go_match_undo (table->match);
  table_play (table, "A9");
  assert_state (table, PERSON_THINKS);
}

static void
test_person_closes_the_cycle (void)
{
  g_autoptr (Table) table = open_triple_ko ((QsGoPlayers){ .white = SCRIPTED }, "F7 F1 E4");

  table_wait (table);
  table_play (table, "D4 E7 E1");
  assert_result (table, VOID);
  assert_state (table, OVER);

  qs_go_match_undo (table->match);
  assert_result (table, NONE);
  assert_state (table, PERSON_THINKS);
  assert_depth (table, 5);
}

static void
test_engine_closes_the_cycle (void)
{
  g_autoptr (Table) table = open_triple_ko ((QsGoPlayers){ .black = SCRIPTED }, "D4 E7 E1");

  table_play (table, "F7 F1 E4");
  assert_result (table, VOID);
  g_assert_false (qs_go_match_is_under_way (table->match));

  qs_go_match_undo (table->match);
  assert_result (table, NONE);
  assert_state (table, PERSON_THINKS);
  assert_depth (table, 4);

  qs_go_match_redo (table->match);
  assert_state (table, OVER);
  assert_depth (table, 6);
}

static void
test_two_engines (void)
{
  g_autoptr (Table) table =
      open_triple_ko ((QsGoPlayers){ .black = SCRIPTED, .white = SCRIPTED }, CYCLE);

  table_wait (table);
  assert_result (table, VOID);
  assert_state (table, OVER);

  qs_go_match_undo (table->match);
  assert_result (table, NONE);
  assert_state (table, PAUSED);
  assert_depth (table, 5);
}

static void
test_variation_becomes_the_game (void)
{
  g_autoptr (Table) table = open_triple_ko ((QsGoPlayers){ 0 }, "");

  table_play (table, "pass");
  qs_go_game_go_to_depth (table->game, 0);
  table_play (table, CYCLE);
  table_assert_record (table, "RE[Void]*(;W[fc]*(;W[])");

  qs_go_match_undo (table->match);
  table_assert_record (table, "(;W[])(;W[fc]");
}

static void
test_editing_ends_nothing (void)
{
  g_autoptr (Table) table = open_triple_ko ((QsGoPlayers){ 0 }, "");

  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  table_play (table, CYCLE " " CYCLE);
  assert_result (table, NONE);

  /* Nor does playing through moves that the record has. */
  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  qs_go_game_go_to_depth (table->game, 0);
  table_play (table, CYCLE " " CYCLE);
  assert_result (table, NONE);

  table_play (table, "F7");
  assert_result (table, VOID);
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  table_play (table, "D4");
  assert_depth (table, 14);
}

static void
test_finished_record_keeps_its_result (void)
{
  g_autoptr (Table) table = open_triple_ko ((QsGoPlayers){ 0 }, "");

  table_play (table, "pass");
  qs_go_game_set_info (table->game, &(QsGoEntry){ .id = "RE", .value = "B+R" }, 1);
  qs_go_game_go_to_depth (table->game, 0);
  table_play (table, CYCLE);
  table_assert_record (table, "RE[B+R]*(;W[])(;W[fc]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cycles/two-people", test_two_people);
  g_test_add_func ("/cycles/person-closes-the-cycle", test_person_closes_the_cycle);
  g_test_add_func ("/cycles/engine-closes-the-cycle", test_engine_closes_the_cycle);
  g_test_add_func ("/cycles/two-engines", test_two_engines);
  g_test_add_func ("/cycles/variation-becomes-the-game", test_variation_becomes_the_game);
  g_test_add_func ("/cycles/editing-ends-nothing", test_editing_ends_nothing);
  g_test_add_func ("/cycles/finished-record-keeps-its-result",
                   test_finished_record_keeps_its_result);
  return sandbox_run_tests ();
}
