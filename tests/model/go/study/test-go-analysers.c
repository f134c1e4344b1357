/* Analysis by outside engines that have the habits and the faults of real ones. */
#include "qs-analyser-list.h"
#include "qs-engine-settings.h"
#include "qs-go-reviewer.h"
#include "qs-gtp-child.h"
#include "qs-gtp-engine.h"
#include "table.h"

/* Tests set this only for a request that the engine never answers, so speed does not matter. */
#define NO_PATIENCE 0.001

/* Chooses scripted_analyser.py to analyse. @habit may be NULL. */
static void
choose_analyser (Table *table, const char *habit)
{
  const char *command[] = { g_getenv ("QS_SCRIPTED_ANALYSER"), table->log_path, habit, NULL };

  qs_engine_settings_set_engine (table->settings, "Analyser", "Analyser", command);
  g_settings_set_string (table->settings, "analysis-engine", "Analyser");
}

/* Returns the visits, or 0 on an error. */
static guint
analyse (Table *table, QsGoEngine *engine, QsBotLimits limits, GError **error)
{
  QsBotGame game = qs_go_game_to_bot_game (table->game);
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_engine_analyse_async (engine, &game, limits, NULL, keep_result_cb, &result);

  const QsGoAnalysis *analysis = qs_go_engine_analyse_finish (engine, await (&result), error);
  return analysis != NULL ? analysis->visits : 0;
}

static guint
analyse_briefly (Table *table, QsGoEngine *engine, GError **error)
{
  return analyse (table, engine, (QsBotLimits){ .visits = 1, .seconds = G_MAXDOUBLE }, error);
}

static guint
get_live_visits (QsGoAnalyst *analyst)
{
  const QsGoAnalysis *analysis = qs_go_analyst_get_analysis (analyst);

  return analysis != NULL ? analysis->visits : 0;
}

static void
test_review_of_two_passes (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  choose_analyser (table, "limited");
  table_play (table, "E5 pass pass");
  qs_go_reviewer_start (reviewer);
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));

  g_assert_null (qs_go_analyst_get_trouble (qs_go_session_get_analyst (table->session)));
  table_assert_record (table, ";W[]QSA[1 *];B[]QSA[1 *]");
}

static void
test_stops_for_a_command (gconstpointer habit)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

  choose_analyser (table, habit);

  g_autoptr (QsGoEngine) engine = qs_engine_settings_new_analyser (table->settings);
  g_assert_cmpuint (analyse_briefly (table, engine, NULL), ==, 10);
  g_assert_cmpuint (analyse_briefly (table, engine, NULL), ==, 20);

  g_autofree char *log = table_dup_log (table);
  g_assert_true (g_str_has_suffix (log, "lz-analyze B 2; protocol_version; "
                                        "lz-analyze B 2; protocol_version"));
}

static void
test_time_limit_needs_no_further_report (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsBotLimits limits = { .visits = 1000, .seconds = 0.1 };

  choose_analyser (table, NULL);

  g_autoptr (QsGoEngine) engine = qs_engine_settings_new_analyser (table->settings);
  g_assert_cmpuint (analyse (table, engine, limits, NULL), ==, 10);
}

static void
test_deadline_to_start (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsGoEngine) engine = qs_gtp_engine_new ((const char *[]){ "sleep", "600", NULL });
  g_autoptr (GError) error = NULL;

  qs_go_engine_set_patience (engine, NO_PATIENCE);
  analyse_briefly (table, engine, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  g_assert_cmpstr (error->message, ==, "It did not finish starting within 1 second");
}

static void
test_deadline_to_reply (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (GError) error = NULL;

  choose_analyser (table, "stuck");

  g_autoptr (QsGoEngine) engine = qs_engine_settings_new_analyser (table->settings);
  g_assert_cmpuint (analyse_briefly (table, engine, NULL), ==, 10);
  table_play (table, "E5");
  qs_go_engine_set_patience (engine, NO_PATIENCE);
  analyse_briefly (table, engine, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  g_assert_cmpstr (error->message, ==, "It did not answer “play B E5” within 1 second");
}

static void
test_deadline_to_report (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  choose_analyser (table, "mute");
  g_assert_cmpuint (analyse_briefly (table, qs_go_analyst_get_engine (analyst), NULL), ==, 10);
  table_play (table, "E5");
  qs_go_engine_set_patience (qs_go_analyst_get_engine (analyst), NO_PATIENCE);
  qs_go_reviewer_start (reviewer);
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));
  g_assert_cmpstr (qs_go_analyst_get_trouble (analyst), ==,
                   "The engine cannot analyse. It reported no move within 1 second.");
}

static void
test_deadline_to_stop (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  const char *command[] = { g_getenv ("QS_SCRIPTED_ANALYSER"), table->log_path, "endless", NULL };
  g_autoptr (QsGtpChild) child = qs_gtp_child_new (command);
  g_autoptr (GError) error = NULL;

  g_assert_true (qs_gtp_child_begin_stream (child, "lz-analyze 2", G_MAXDOUBLE, NULL, NULL));
  qs_gtp_child_stop_stream (child);
  g_assert_true (qs_gtp_child_finish_stream (child, NULL, NULL));

  g_assert_true (qs_gtp_child_begin_stream (child, "lz-analyze 2", NO_PATIENCE, NULL, NULL));
  qs_gtp_child_stop_stream (child);
  qs_gtp_child_finish_stream (child, NULL, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  g_assert_cmpstr (error->message, ==, "It did not stop analysing within 1 second");
}

static void
test_live_analysis_goes_on_after_a_review (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  choose_analyser (table, "limited");
  table_play (table, "E5");
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);
  WAIT_UNTIL (get_live_visits (analyst) >= 100);

  qs_go_reviewer_start (reviewer);
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));
  WAIT_UNTIL (get_live_visits (analyst) < 100);
  WAIT_UNTIL (get_live_visits (analyst) >= 200);
  g_assert_null (qs_go_analyst_get_trouble (analyst));
}

static void
assert_offered (QsAnalyserList *list, const char *expected)
{
  g_autofree char *names = g_strjoinv (", ", (char **) qs_analyser_list_get_names (list));

  g_assert_cmpstr (names, ==, expected);
}

static void
test_only_analysers_are_offered (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

  choose_analyser (table, NULL);
  g_settings_reset (table->settings, "analysis-engine");
  qs_engine_settings_set_engine (table->settings, NULL, "Missing",
                                 (const char *[]){ "/no/such/engine", NULL });

  g_autoptr (QsAnalyserList) list = qs_analyser_list_new (table->settings);
  assert_offered (list, "");
  WAIT_UNTIL (!qs_analyser_list_is_asking (list));
  assert_offered (list, "Analyser");

  /* The answer is remembered, but only for the command that gave it. */
  g_autoptr (QsAnalyserList) later = qs_analyser_list_new (table->settings);
  assert_offered (later, "Analyser");
  qs_engine_settings_set_engine (table->settings, "Analyser", "Analyser",
                                 (const char *[]){ "false", NULL });
  WAIT_UNTIL (!qs_analyser_list_is_asking (list) && !qs_analyser_list_is_asking (later));
  assert_offered (list, "");
}

static void
test_chosen_engine_stays_listed (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

  g_settings_set_string (table->settings, "analysis-engine", "Scripted");

  g_autoptr (QsAnalyserList) list = qs_analyser_list_new (table->settings);
  WAIT_UNTIL (!qs_analyser_list_is_asking (list));
  assert_offered (list, "Scripted");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysers/two-passes", test_review_of_two_passes);
  g_test_add_data_func ("/analysers/stop/plain", NULL, test_stops_for_a_command);
  g_test_add_data_func ("/analysers/stop/limited", "limited", test_stops_for_a_command);
  g_test_add_data_func ("/analysers/stop/verbose", "verbose", test_stops_for_a_command);
  g_test_add_func ("/analysers/time-limit", test_time_limit_needs_no_further_report);
  g_test_add_func ("/analysers/deadline/start", test_deadline_to_start);
  g_test_add_func ("/analysers/deadline/reply", test_deadline_to_reply);
  g_test_add_func ("/analysers/deadline/report", test_deadline_to_report);
  g_test_add_func ("/analysers/deadline/stop", test_deadline_to_stop);
  g_test_add_func ("/analysers/live-after-review", test_live_analysis_goes_on_after_a_review);
  g_test_add_func ("/analysers/offered", test_only_analysers_are_offered);
  g_test_add_func ("/analysers/chosen", test_chosen_engine_stays_listed);
  return sandbox_run_tests ();
}
