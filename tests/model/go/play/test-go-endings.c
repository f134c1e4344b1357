/* From a first game to the next: the name, the estimate, the count, and what is offered then. */
#include "table.h"

#define WALLS "E1 E2 E3 E4 E5 E6 E7 E8 E9"
#define WHITE_WALL "F1 F2 F3 F4 F5 F6 F7 F8 F9 pass"

static QsGoScorer *
await_count (Table *table)
{
  QsGoScorer *scorer = qs_go_session_get_scorer (table->session);

  WAIT_UNTIL (qs_go_scorer_get_state (scorer) != QS_GO_SCORER_JUDGING);
  g_assert_true (qs_go_scorer_is_counting (scorer));
  return scorer;
}

/* The built-in one, whose opinions make sense. */
static void
use_trained_network (Table *table)
{
  g_settings_reset (table->settings, "network");
}

static void
test_first_game (void)
{
  g_autoptr (GSettings) settings = table_new_settings ();
  g_autoptr (QsGoLibrary) library = qs_go_library_new (settings);
  g_autoptr (QsGoSession) session = qs_go_session_new (library);
  QsGoTerms terms = qs_go_terms_for_first_game (settings);

  g_assert_false (qs_go_terms_are_remembered (settings));
  qs_go_session_start_game (session, &terms);
  g_assert_true (qs_go_terms_are_remembered (settings));
  g_assert_true (qs_go_match_is_for_beginner (qs_go_session_get_match (session)));
  g_assert_cmpint (qs_go_session_find_person (session), ==, QS_GO_BLACK);
  g_assert_cmpint (qs_go_game_get_setup (qs_go_session_get_game (session))->width, ==, 9);
}

static void
test_record_carries_the_name (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .players.black = SCRIPTED, .name = "Ann [3k]" }, "E5");

  table_wait (table);
  table_assert_record (table, "PW[Ann [3k\\]]");
  g_assert_cmpstr (qs_go_terms_recall (table->settings).name, ==, "Ann [3k]");
}

static void
test_unfinished_game_is_estimated (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup = { .handicap = 4, .komi = 0.5 } }, "");
  QsGoEstimator *estimator = qs_go_session_get_estimator (table->session);

  use_trained_network (table);
  table_play (table, "E5 E3");
  qs_go_session_count (table->session);
  g_assert_false (qs_go_scorer_is_counting (qs_go_session_get_scorer (table->session)));
  WAIT_UNTIL (qs_go_estimator_get_estimate (estimator) != NULL);
  g_assert_cmpint (qs_go_estimator_get_lead (estimator), >, 10);

  table_play (table, "E7");
  WAIT_UNTIL (qs_go_estimator_get_estimate (estimator)->turn == QS_GO_BLACK);
  g_assert_cmpint (qs_go_estimator_get_lead (estimator), >, 10);

  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  g_assert_null (qs_go_estimator_get_estimate (estimator));
}

static void
test_no_estimate_on_a_large_board (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup = { .width = 20, .height = 2 } }, "");
  QsGoEstimator *estimator = qs_go_session_get_estimator (table->session);

  qs_go_session_count (table->session);
  g_assert_true (qs_go_estimator_is_active (estimator));
  WAIT_UNTIL (!qs_go_estimator_is_active (estimator));
  g_assert_null (qs_go_estimator_get_estimate (estimator));
}

static void
test_early_passes_get_no_verdict (void)
{
  static const char *const games[] = { "pass pass", "E5 pass pass",
                                       "C3 G7 C7 G3 C5 G5 B4 H4 B6 H6 pass pass" };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

    use_trained_network (table);
    table_play (table, games[i]);
    g_assert_false (qs_go_scorer_has_verdict (await_count (table)));
    g_assert_false (qs_go_scorer_can_accept (await_count (table)));
  }
}

static void
test_count_survives_a_draft (void)
{
  QsGoTerms terms = { .timing = { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 3600 },
                      .players.white = SCRIPTED };
  g_autoptr (Table) table = table_new (terms, WHITE_WALL);

  use_trained_network (table);
  table_play (table, WALLS " pass");
  await_count (table);
  table_restart (table);

  g_assert_cmpint (qs_go_session_get_mode (table->session), ==, QS_GO_MODE_PLAY);
  g_assert_true (qs_go_match_get_seating (table->match).timed);
  g_assert_true (
      qs_go_player_equal (qs_go_match_get_seating (table->match).players.white, SCRIPTED));
  qs_go_scorer_accept (await_count (table));
  table_assert_record (table, "RE[B+9]");
  g_assert_true (qs_go_match_is_concluded (table->match));
}

static void
test_undo_ends_an_objection (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .players.white = SCRIPTED, .teaching = 1 }, "E5");
  QsGoTeacher *teacher = qs_go_session_get_teacher (table->session);

  use_trained_network (table);
  table_play (table, "A1");
  g_assert_nonnull (qs_go_teacher_get_objection (teacher));
  qs_go_session_undo (table->session);
  g_assert_cmpuint (qs_go_game_get_last_depth (table->game), ==, 0);
  g_assert_cmpint (qs_go_match_get_state (table->match), ==, QS_GO_MATCH_PERSON_THINKS);
}

static void
test_review_follows_the_game (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "resign");

  table_play (table, "E5");
  qs_go_session_review_game (table->session);
  g_assert_cmpint (qs_go_session_get_mode (table->session), ==, QS_GO_MODE_STUDY);
  g_assert_true (qs_go_session_is_analysing (table->session));
  g_assert_true (qs_go_reviewer_is_running (qs_go_session_get_reviewer (table->session)));
  qs_go_session_close (table->session);
}

typedef struct {
  int level;
  int handicap;
  int goal;
} Challenge;

static void
test_suggestions (void)
{
  static const struct {
    Challenge played;
    char result[8];
    gboolean ends_run;
    QsGoSuggestionKind kind;
    Challenge next;
  } cases[] = {
    { { 1, 0, 0 }, "B+30.5", FALSE, QS_GO_SUGGESTION_LEVEL, { 2, 0, 0 } },
    { { 5, 0, 0 }, "W+R", FALSE, QS_GO_SUGGESTION_LEVEL, { 4, 0, 0 } },
    { { 5, 0, 0 }, "B+8.5", FALSE, QS_GO_SUGGESTION_STAY, { 0 } },
    { { 5, 0, 0 }, "0", FALSE, QS_GO_SUGGESTION_STAY, { 0 } },
    { { 5, 0, 0 }, "B+8.5", TRUE, QS_GO_SUGGESTION_LEVEL, { 6, 0, 0 } },
    { { 10, 0, 0 }, "B+R", FALSE, QS_GO_SUGGESTION_NONE, { 0 } },
    { { 5, 0, 0 }, "Void", FALSE, QS_GO_SUGGESTION_NONE, { 0 } },
    { { 1, 0, 0 }, "W+20", FALSE, QS_GO_SUGGESTION_HANDICAP, { 1, 2, 0 } },
    { { 5, 3, 0 }, "W+20", FALSE, QS_GO_SUGGESTION_HANDICAP, { 5, 4, 0 } },
    { { 5, 9, 0 }, "W+20", FALSE, QS_GO_SUGGESTION_LEVEL, { 4, 9, 0 } },
    { { 5, 3, 0 }, "B+20", FALSE, QS_GO_SUGGESTION_HANDICAP, { 5, 2, 0 } },
    { { 5, 2, 0 }, "B+20", FALSE, QS_GO_SUGGESTION_HANDICAP, { 5, 0, 0 } },
    { { 2, 0, 1 }, "B+", FALSE, QS_GO_SUGGESTION_GOAL, { 2, 0, 3 } },
    { { 2, 0, 5 }, "B+", FALSE, QS_GO_SUGGESTION_GOAL, { 2, 0, 0 } },
    { { 2, 0, 3 }, "W+", FALSE, QS_GO_SUGGESTION_LEVEL, { 1, 0, 3 } },
    { { 1, 0, 1 }, "W+", FALSE, QS_GO_SUGGESTION_NONE, { 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    QsGoTerms played = {
      .setup = { .width = 9,
                 .height = 9,
                 .handicap = cases[i].played.handicap,
                 .capture_goal = cases[i].played.goal },
      .players.white = qs_go_player_built_in (cases[i].played.level),
    };
    QsGoSuggestion suggestion =
        qs_go_suggestion_make (&played, qs_go_result_parse (cases[i].result), cases[i].ends_run);

    g_assert_cmpint (suggestion.kind, ==, cases[i].kind);
    g_assert_cmpint (suggestion.terms.players.white.level, ==, cases[i].next.level);
    g_assert_cmpint (suggestion.terms.setup.handicap, ==, cases[i].next.handicap);
    g_assert_cmpint (suggestion.terms.setup.capture_goal, ==, cases[i].next.goal);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/endings/first-game", test_first_game);
  sandbox_add_test ("/endings/record-carries-the-name", test_record_carries_the_name);
  sandbox_add_test ("/endings/unfinished-game-is-estimated", test_unfinished_game_is_estimated);
  sandbox_add_test ("/endings/no-estimate-on-a-large-board", test_no_estimate_on_a_large_board);
  sandbox_add_test ("/endings/early-passes-get-no-verdict", test_early_passes_get_no_verdict);
  sandbox_add_test ("/endings/count-survives-a-draft", test_count_survives_a_draft);
  sandbox_add_test ("/endings/undo-ends-an-objection", test_undo_ends_an_objection);
  sandbox_add_test ("/endings/review-follows-the-game", test_review_follows_the_game);
  sandbox_add_test ("/endings/suggestions", test_suggestions);
  return sandbox_run_tests ();
}
