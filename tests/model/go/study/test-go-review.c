#include "qs-engine-settings.h"
#include "qs-go-game-branches.h"
#include "qs-go-reviewer.h"
#include "qs-gtp-info.h"
#include "table.h"

#include <math.h>
#include <string.h>

static void
test_losses (void)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (
      "(;QSA[1 9 0 0.5 dd pass];B[aa]QSA[1 9 -3 0.4 pp];W[pp]QSA[1 9 9 0.9 dd];B[bb]QSA[1 9 1 0.5 "
      "dd]"
      ";W[cc]QSA[1 9 -1 0.5 dd];B[ee]QSA[2 9 -50 0.5 dd];W[ff]QSA[1 9 nan 0.5 dd])",
      NULL);
  g_autoptr (GArray) steps = qs_go_steps_new (qs_collection_get (collection, 0)->root);
  g_autoptr (GArray) mistakes = qs_go_steps_find_mistakes (steps, QS_GO_BLACK, 5);
  g_autofree char *text = qs_go_rating_format (&g_array_index (steps, QsGoStep, 0).rating);
  const guint worst[] = { 3, 1 };

  g_assert_cmpstr (text, ==, "1 9 0.0 0.500 dd pass");
  g_assert_cmpmem (mistakes->data, mistakes->len * sizeof (guint), worst, sizeof worst);
  g_assert_cmpfloat (qs_go_steps_get_mean_loss (steps, QS_GO_BLACK, QS_GO_STAGE_OPENING, 361), ==,
                     5.5);
  g_assert_cmpfloat (qs_go_steps_get_mean_loss (steps, QS_GO_WHITE, QS_GO_STAGE_OPENING, 361), ==,
                     0);
  g_assert_true (isnan (qs_go_steps_get_mean_loss (steps, QS_GO_BLACK, QS_GO_STAGE_END, 361)));
}

static void
test_a_pass_is_judged_until_the_game_is_decided (void)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (
      "(;QSA[1 9 0 0.5 dd];B[]QSA[1 9 -30 0.01 dd];W[]QSA[1 9 -20 0.02 dd])", NULL);
  g_autoptr (GArray) steps = qs_go_steps_new (qs_collection_get (collection, 0)->root);

  g_assert_cmpfloat (qs_go_steps_get_loss (steps, 1), ==, 30);
  g_assert_true (isnan (qs_go_steps_get_loss (steps, 2)));
}

static void
test_info_lines (void)
{
  QsGoSetup setup = { .width = 2, .height = 2 };
  QsGoAnalysis analysis = { 0 };

  g_assert_true (
      qs_gtp_info_parse ("info move A1 visits 7 winrate 0.75 scoreLead -2.5 pv A1 pass B2 "
                         "info move Z9 pv Z9 info move B1 visits 2 winrate nan pv B1 "
                         "ownership 1 -0.5 0 9 9 9",
                         &setup, QS_GTP_DIALECT_KATAGO, &analysis));
  g_assert_cmpint (analysis.n_candidates, ==, 2);
  g_assert_cmpuint (analysis.visits, ==, 10);
  g_assert_cmpfloat (analysis.candidates[0].lead, ==, -2.5);
  g_assert_cmpint (analysis.candidates[0].line.length, ==, 3);
  g_assert_cmpfloat (analysis.ownership[1], ==, -0.5);
  g_assert_cmpfloat (analysis.ownership[3], ==, 1);

  g_assert_false (qs_gtp_info_parse ("info move", &setup, QS_GTP_DIALECT_KATAGO, &analysis));
  g_assert_true (qs_gtp_info_parse ("info move A1 winrate 7500 pv A1", &setup, QS_GTP_DIALECT_LEELA,
                                    &analysis));
  g_assert_cmpfloat (analysis.candidates[0].win_rate, ==, 0.75);
  g_assert_cmpfloat (analysis.candidates[0].lead, >, 0);
}

static void
test_visits_are_counted_once (void)
{
  QsGoSetup setup = { .width = 19, .height = 19 };
  QsGoAnalysis analysis = { 0 };
  g_autoptr (GString) line = g_string_new ("info move D4 visits 50 order 0 pv D4 "
                                           "info move Q16 visits 50 isSymmetryOf D4 pv Q16");

  g_assert_true (qs_gtp_info_parse (line->str, &setup, QS_GTP_DIALECT_KATAGO, &analysis));
  g_assert_cmpuint (analysis.visits, ==, 51);
  g_assert_cmpuint (analysis.candidates[1].visits, ==, 50);

  /* Those of moves that are too many to show count too. */
  for (int row = 1; row <= 19; row++)
    g_string_append_printf (line, " info move A%d visits 1 pv A%d", row, row);
  g_assert_true (qs_gtp_info_parse (line->str, &setup, QS_GTP_DIALECT_KATAGO, &analysis));
  g_assert_cmpint (analysis.n_candidates, ==, QS_GO_MAX_CANDIDATES);
  g_assert_cmpuint (analysis.visits, ==, 70);
}

static void
use_engine (Table *table, const char *name)
{
  qs_engine_settings_set_engine (table->settings, NULL, "Ours",
                                 (const char *[]){ g_getenv ("QS_CLI"), "gtp", "--network",
                                                   g_getenv ("QS_RANDOM_NETWORK"), NULL });
  g_settings_set_string (table->settings, "analysis-engine", name);
}

static void
test_analyst (gconstpointer engine)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsGoAnalyst) analyst = qs_go_analyst_new (table->settings);

  use_engine (table, engine);
  qs_go_analyst_set_game (analyst, table->game);
  qs_go_analyst_set_active (analyst, TRUE);
  for (QsGoColor turn = QS_GO_BLACK; turn <= QS_GO_WHITE; turn++) {
    WAIT_UNTIL (qs_go_analyst_get_analysis (analyst) != NULL);

    const QsGoAnalysis *analysis = qs_go_analyst_get_analysis (analyst);
    guint visits = analysis->visits;
    g_assert_cmpint (analysis->turn, ==, turn);
    WAIT_UNTIL (analysis->visits > visits);
    g_assert_true (qs_go_game_play (table->game, analysis->candidates[0].line.points[0], NULL));
    g_assert_null (qs_go_analyst_get_analysis (analyst));
  }

  g_settings_set_string (table->settings, "analysis-engine", "Scripted");
  WAIT_UNTIL (qs_go_analyst_get_trouble (analyst) != NULL);
  g_assert_nonnull (strstr (qs_go_analyst_get_trouble (analyst), "kata-analyze"));
}

static void
test_silent_analyser (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);

  qs_engine_settings_set_engine (table->settings, NULL, "Silent",
                                 (const char *[]){ "sleep", "600", NULL });
  g_settings_set_string (table->settings, "analysis-engine", "Silent");
  g_settings_set_int (table->settings, "engine-patience", 1);
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);
  WAIT_UNTIL (qs_go_analyst_get_trouble (analyst) != NULL);
  g_assert_nonnull (strstr (qs_go_analyst_get_trouble (analyst), "may be stuck"));

  g_settings_reset (table->settings, "analysis-engine");
  g_assert_null (qs_go_analyst_get_trouble (analyst));
  WAIT_UNTIL (qs_go_analyst_get_analysis (analyst) != NULL);
}

static void
test_reviewer (gconstpointer engine)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsGoAnalyst) analyst = qs_go_analyst_new (table->settings);
  g_autoptr (QsGoReviewer) reviewer = qs_go_reviewer_new (analyst, table->settings);

  use_engine (table, engine);
  table_play (table, "E5 C3");
  qs_go_reviewer_set_game (reviewer, table->game);
  qs_go_reviewer_start (reviewer);

  /* A variation does not disturb it. */
  qs_go_game_go_to_depth (table->game, 1);
  table_play (table, "D4");
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));
  table_assert_record (table, "QSA[1 *];B[ee]QSA[1 *](;W[cg]QSA[1 *])(;W[df])");
  g_assert_cmpuint (g_array_index (qs_go_reviewer_get_steps (reviewer), QsGoStep, 2).rating.visits,
                    >, 1);

  qs_go_game_undo (table->game);
  table_assert_record (table, ";B[ee]QSA[1 *];W[cg]QSA[1 *])");

  qs_go_reviewer_start (reviewer);
  qs_go_game_go_to_depth (table->game, 1);
  qs_go_game_delete_branch (table->game);
  g_assert_false (qs_go_reviewer_is_running (reviewer));
}

#define REVIEWED                                                                                   \
  "(;SZ[9]QSA[1 9 0 0.5 ee cc];B[aa]QSA[1 9 -9 0.1 ee];W[ee]QSA[1 9 -9 0.1 cc];B[bb]C[Hm]QSA[1 9 " \
  "-12 0.1 cc])"

static void
open_reviewed (Table *table)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (REVIEWED, NULL);
  g_autoptr (QsGoDocument) document =
      qs_go_document_new_for_collection (collection, &(QsGoOrigin){ 0 }, FALSE);

  qs_go_session_open (table->session, document);
  table_follow_session (table);
}

static void
test_seeking_mistakes (void)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (REVIEWED, NULL);
  g_autoptr (GArray) steps = qs_go_steps_new (qs_collection_get (collection, 0)->root);

  g_assert_cmpuint (qs_go_steps_seek_mistake (steps, 0, FALSE), ==, 1);
  g_assert_cmpuint (qs_go_steps_seek_mistake (steps, 1, FALSE), ==, 3);
  g_assert_cmpuint (qs_go_steps_seek_mistake (steps, 3, FALSE), ==, 0);
  g_assert_cmpuint (qs_go_steps_seek_mistake (steps, 3, TRUE), ==, 1);
  g_assert_cmpuint (qs_go_steps_seek_mistake (steps, 1, TRUE), ==, 0);
}

static void
test_annotating_is_one_edit (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  open_reviewed (table);
  g_assert_cmpuint (qs_go_reviewer_annotate (reviewer), ==, 2);
  table_assert_record (table, "C[Loses 9 points. Better: E5.]BM[1]");
  table_assert_record (table, "Hm*Loses 3 points. Better: C7.]*DO[])(;B[cc]))(;B[ee];W[cc]))");
  g_assert_cmpuint (qs_go_reviewer_annotate (reviewer), ==, 0);

  qs_go_game_undo (table->game);
  g_assert_false (qs_go_document_is_modified (table->document));
}

static void
test_preview (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoPreview *preview = qs_go_analyst_get_preview (qs_go_session_get_analyst (table->session));
  QsGoSequence better;

  open_reviewed (table);
  qs_go_game_go_to_depth (table->game, 1);
  g_assert_cmpfloat (
      qs_go_reviewer_judge_move (qs_go_session_get_reviewer (table->session), &better), ==, 9);
  qs_go_game_go_to_depth (table->game, 0);

  qs_go_preview_begin (preview, QS_GO_BLACK, &better);
  qs_go_preview_step (preview, -5);
  g_assert_cmpint (qs_go_preview_get_shown (preview).length, ==, 1);
  g_assert_false (qs_go_document_is_modified (table->document));

  qs_go_preview_keep (preview);
  table_assert_record (table, "(;B[ee];W[cc]))");
  g_assert_false (qs_go_preview_is_active (preview));
  g_assert_cmpstr (qs_go_node_get (qs_go_game_get_node (table->game), "B"), ==, "ee");
  g_assert_cmpuint (qs_go_cursor_find_departure (qs_go_game_get_cursor (table->game)), ==, 0);
}

static void
test_a_move_is_judged_without_a_review (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);
  QsGoSequence better;

  table_play (table, "E5 C3");
  g_assert_true (isnan (qs_go_reviewer_judge_move (reviewer, &better)));
  g_object_set (table->session, "mode", QS_GO_MODE_STUDY, "analysing", TRUE, NULL);
  WAIT_UNTIL (!isnan (qs_go_reviewer_judge_move (reviewer, &better)));
  g_assert_cmpint (better.length, >, 0);
}

static gboolean
keeps_to (const QsGoAnalysis *analysis, QsGoRectangle region)
{
  for (int i = 1; analysis != NULL && i < analysis->n_candidates; i++)
    if (!qs_go_rectangle_contains (region, analysis->candidates[i].line.points[0]))
      return FALSE;
  return analysis != NULL && analysis->n_candidates > 1;
}

static void
test_region (gconstpointer engine)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);

  use_engine (table, engine);
  table_play (table, "A9");
  g_object_set (table->session, "mode", QS_GO_MODE_STUDY, "analysing", TRUE, NULL);
  qs_go_analyst_choose_region (analyst);
  for (int i = 0; i < 2; i++)
    qs_go_analyst_add_corner (analyst, qs_go_point (0, 0));
  g_assert_null (qs_go_analyst_get_region (analyst));

  qs_go_analyst_add_corner (analyst, qs_go_point (1, 1));
  qs_go_analyst_add_corner (analyst, qs_go_point (0, 0));
  WAIT_UNTIL (keeps_to (qs_go_analyst_get_analysis (analyst), *qs_go_analyst_get_region (analyst)));

  qs_go_game_go_to_depth (table->game, 0);
  g_assert_null (qs_go_analyst_get_region (analyst));
}

static void
test_depth_of_a_review (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  g_settings_set_int (table->settings, "review-visits", 8);
  table_play (table, "E5 C3");
  qs_go_reviewer_start (reviewer);
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));

  /* The search's threads may each add one, and its tree may bring some along. */
  for (const QsGoNode *node = qs_go_game_get_root (table->game); node != NULL;
       node = node->first_child) {
    g_assert_cmpuint (qs_go_rating_from_node (node).visits, >, 1);
    g_assert_cmpuint (qs_go_rating_from_node (node).visits, <, 48);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/losses", test_losses);
  g_test_add_func ("/review/passes", test_a_pass_is_judged_until_the_game_is_decided);
  g_test_add_func ("/review/info-lines", test_info_lines);
  g_test_add_func ("/review/visits", test_visits_are_counted_once);
  g_test_add_data_func ("/review/analyst/built-in", "", test_analyst);
  g_test_add_data_func ("/review/analyst/outside", "Ours", test_analyst);
  g_test_add_func ("/review/analyst/silent", test_silent_analyser);
  g_test_add_data_func ("/review/reviewer/built-in", "", test_reviewer);
  g_test_add_data_func ("/review/reviewer/outside", "Ours", test_reviewer);
  g_test_add_func ("/review/reviewer/depth", test_depth_of_a_review);
  g_test_add_func ("/review/seeking-mistakes", test_seeking_mistakes);
  g_test_add_func ("/review/annotating-is-one-edit", test_annotating_is_one_edit);
  g_test_add_func ("/review/preview", test_preview);
  g_test_add_func ("/review/a-move-is-judged-without-a-review",
                   test_a_move_is_judged_without_a_review);
  g_test_add_data_func ("/review/region/built-in", "", test_region);
  g_test_add_data_func ("/review/region/outside", "Ours", test_region);
  return sandbox_run_tests ();
}
