/* Changing the game and the mode, keeping the work, and the user's attention. */
#include "qs-engine-settings.h"
#include "qs-go-document-io.h"
#include "qs-go-game-branches.h"
#include "table.h"

#include <glib/gstdio.h>
#include <string.h>

#define TEN_MINUTES                                                                                \
  {                                                                                                \
    .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 600                                             \
  }

static void
count_cb (guint *count)
{
  (*count)++;
}

static QsGoDocument *
new_document (const char *text)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (text, NULL);

  return qs_go_document_new_for_collection (collection, &(QsGoOrigin){ 0 }, FALSE);
}

static void
open_text (Table *table, const char *text)
{
  g_autoptr (QsGoDocument) document = new_document (text);

  qs_go_session_open (table->session, document);
  table_follow_session (table);
}

static gboolean
get_flag (Table *table, const char *property)
{
  gboolean flag = FALSE;

  g_object_get (table->session, property, &flag, NULL);
  return flag;
}

static void
assert_state (Table *table, QsGoMatchState state)
{
  g_assert_cmpint (qs_go_match_get_state (table->match), ==, state);
}

static guint
count_drafts (void)
{
  g_auto (GStrv) names = qs_go_draft_list ();

  return g_strv_length (names);
}

static void
test_modes (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "C3 G7");
  QsGoEditor *editor = qs_go_session_get_editor (table->session);
  QsGoScorer *scorer = qs_go_session_get_scorer (table->session);
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);
  guint n_changes = 0;

  g_signal_connect_swapped (table->session, "notify::mode", G_CALLBACK (count_cb), &n_changes);
  table_play (table, "E5");
  qs_go_scorer_begin (scorer);
  g_assert_false (get_flag (table, "can-pass"));

  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_false (qs_go_scorer_is_counting (scorer));
  g_assert_false (get_flag (table, "can-count"));
  g_assert_false (qs_go_analyst_is_active (analyst));
  assert_state (table, QS_GO_MATCH_SUSPENDED);

  qs_go_editor_set_tool (editor, QS_GO_TOOL_CIRCLE);
  g_object_set (table->session, "analysing", TRUE, NULL);
  g_assert_true (qs_go_analyst_is_active (analyst));

  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  g_assert_cmpint (qs_go_editor_get_tool (editor), ==, QS_GO_TOOL_PLAY);
  g_assert_false (qs_go_analyst_is_active (analyst));
  table_play (table, "D4");
  table_assert_record (table, ";B[ee];W[cg];B[df];W[gc])");
  g_assert_cmpuint (n_changes, ==, 2);
}

/* Whoever hears of the new game must find the helpers on it. */
static void
check_helpers_cb (QsGoSession *session)
{
  const GArray *steps = qs_go_reviewer_get_steps (qs_go_session_get_reviewer (session));
  QsGoGame *game = qs_go_session_get_game (session);

  g_assert_true (g_array_index (steps, QsGoStep, 0).node == qs_go_game_get_root (game));
  g_assert_true (qs_go_document_get_game (qs_go_session_get_document (session)) == game);
}

static void
test_choosing_a_game (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  guint n_games = 0;
  guint n_documents = 0;

  g_signal_connect (table->session, "notify::game", G_CALLBACK (check_helpers_cb), NULL);
  g_signal_connect_swapped (table->session, "notify::game", G_CALLBACK (count_cb), &n_games);
  g_signal_connect_swapped (table->session, "notify::document", G_CALLBACK (count_cb),
                            &n_documents);
  open_text (table, "(;SZ[9];B[aa])(;SZ[5])");
  g_assert_cmpint (qs_go_session_get_mode (table->session), ==, QS_GO_MODE_STUDY);

  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  qs_go_scorer_begin (qs_go_session_get_scorer (table->session));

  g_autoptr (QsGoMatch) first_match = g_object_ref (table->match);
  g_assert_true (qs_go_document_choose_game (table->document, 1, NULL));
  table_follow_session (table);
  g_assert_cmpuint (n_games, ==, 2);
  g_assert_cmpuint (n_documents, ==, 1);
  g_assert_cmpint (qs_go_match_get_state (first_match), ==, QS_GO_MATCH_SUSPENDED);
  assert_state (table, QS_GO_MATCH_PERSON_THINKS);

  g_assert_true (qs_go_session_activate_point (table->session, qs_go_point (2, 2), NULL));
  table_assert_record (table, "SZ[9];B[aa])*SZ[5];B[cc])");
}

static void
test_new_game_gives_up_the_old (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "hang");
  g_autoptr (QsGoMatch) old_match = g_object_ref (table->match);
  QsGoTerms terms = { .setup = { .width = 13, .height = 13 }, .timing = TEN_MINUTES };

  qs_go_match_play (table->match, qs_go_point (4, 4), NULL);
  g_assert_true (qs_go_session_flush_draft (table->session, NULL));
  g_assert_cmpuint (count_drafts (), ==, 1);

  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);
  qs_go_session_set_shown (table->session, FALSE);
  qs_go_session_start_game (table->session, &terms);
  table_follow_session (table);
  g_assert_cmpuint (count_drafts (), ==, 0);
  g_assert_cmpint (qs_go_match_get_state (old_match), ==, QS_GO_MATCH_SUSPENDED);
  g_assert_cmpint (qs_go_session_get_mode (table->session), ==, QS_GO_MODE_PLAY);
  g_assert_true (qs_go_session_is_shown (table->session));
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_BLACK);
  g_assert_cmpint (g_settings_get_int (table->settings, "go-width"), ==, 13);
}

static void
test_reopening_keeps_the_place (void)
{
  const char *text = "(;SZ[9])(;SZ[5];B[aa];W[bb])";
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsGoDocument) again = new_document (text);

  open_text (table, text);
  qs_go_document_choose_game (table->document, 1, NULL);
  qs_go_game_go_to_depth (qs_go_session_get_game (table->session), 1);
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);

  qs_go_session_reopen (table->session, again);
  g_assert_true (qs_go_session_get_document (table->session) == again);
  g_assert_cmpuint (qs_go_document_get_index (again), ==, 1);
  g_assert_cmpuint (qs_go_game_get_depth (qs_go_session_get_game (table->session)), ==, 1);
  g_assert_cmpint (qs_go_session_get_mode (table->session), ==, QS_GO_MODE_STUDY);
}

/* It has rated a position, and has more to do. */
static void
begin_review (Table *table)
{
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  open_text (table, "(;SZ[9];B[ee];W[cc];B[gg];W[cg])(;SZ[5])");
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);
  qs_go_reviewer_start (reviewer);
  WAIT_UNTIL (qs_go_reviewer_get_progress (reviewer) > 0);
  g_assert_false (qs_go_analyst_is_active (qs_go_session_get_analyst (table->session)));
}

static void
test_saving_during_a_review (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_state_dir (), "game.sgf", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *text = NULL;

  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
  begin_review (table);
  qs_go_session_save_async (table->session, file, QS_GO_SAVE_DEFAULT, keep_result_cb, &result);
  g_assert_true (qs_go_session_save_finish (table->session, await (&result), NULL));

  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "QSA[1 "));
  g_assert_false (qs_go_session_has_unsaved_work (table->session));
  g_assert_cmpuint (count_drafts (), ==, 0);
  g_assert_true (qs_go_analyst_is_active (qs_go_session_get_analyst (table->session)));
}

static void
test_a_running_review_leaves_undo_alone (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  begin_review (table);
  g_assert_true (qs_go_document_is_modified (table->document));
  qs_go_game_go_to_depth (table->game, 4);
  qs_go_game_set_text (table->game, "C", "Hm", FALSE);
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));

  qs_go_game_undo (table->game);
  table_assert_record (table, ";W[cg]QSA[1 ");
  g_assert_null (qs_go_node_get (qs_go_game_get_node (table->game), "C"));
  g_assert_false (qs_go_game_can_undo (table->game));
  WAIT_UNTIL (count_drafts () == 1);
}

static void
test_a_review_goes_on_in_any_mode (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  begin_review (table);
  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  qs_go_session_set_mode (table->session, QS_GO_MODE_LEARN);
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));
  table_assert_record (table, ";W[cg]QSA[1 ");
}

static void
turn_board (Table *table)
{
  qs_go_game_transform (table->game, QS_GO_TRANSFORM_TURN);
}

static void
change_komi (Table *table)
{
  qs_go_game_set_info (table->game, (QsGoEntry[]){ { "KM", "20" } }, 1);
}

static void
set_up_stone (Table *table)
{
  QsGoEditor *editor = qs_go_session_get_editor (table->session);

  qs_go_editor_set_tool (editor, QS_GO_TOOL_BLACK);
  g_assert_true (qs_go_session_activate_point (table->session, qs_go_point (0, 0), NULL));
}

static void
test_a_review_ends_when_its_positions_change (void)
{
  void (*const changes[]) (Table *) = { turn_board, change_komi, set_up_stone };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

    begin_review (table);
    changes[i](table);
    g_assert_false (qs_go_reviewer_is_running (qs_go_session_get_reviewer (table->session)));
  }
}

static void
choose_another_game (Table *table)
{
  g_assert_true (qs_go_document_choose_game (table->document, 1, NULL));
}

static void
ask_and_close (Table *table)
{
  g_assert_true (qs_go_session_has_unsaved_work (table->session));
  g_assert_true (qs_go_reviewer_is_running (qs_go_session_get_reviewer (table->session)));
  qs_go_session_close (table->session);
  g_assert_false (qs_go_analyst_is_active (qs_go_session_get_analyst (table->session)));
}

static void
flush_draft (Table *table)
{
  g_assert_true (qs_go_session_flush_draft (table->session, NULL));
  g_assert_cmpuint (count_drafts (), ==, 1);
}

static void
test_a_stopped_review_is_kept (void)
{
  void (*const ways_to_stop[]) (Table *) = { choose_another_game, ask_and_close, flush_draft };

  for (gsize i = 0; i < G_N_ELEMENTS (ways_to_stop); i++) {
    g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

    begin_review (table);
    ways_to_stop[i](table);
    g_assert_false (qs_go_reviewer_is_running (qs_go_session_get_reviewer (table->session)));
    table_assert_record (table, "QSA[1 ");
  }
}

static void
test_words_and_marks_leave_the_analysis_alone (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);

  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);
  WAIT_UNTIL (qs_go_analyst_get_analysis (analyst) != NULL);

  qs_go_game_set_text (table->game, "C", "Hello", FALSE);
  qs_go_game_set_mark (table->game, qs_go_point (0, 0), QS_GO_MARK_CIRCLE, NULL);
  qs_go_game_set_info (table->game, &(QsGoEntry){ .id = "PB", .value = "Shusaku" }, 1);
  qs_go_game_undo (table->game);
  g_assert_nonnull (qs_go_analyst_get_analysis (analyst));

  qs_go_game_set_info (table->game, &(QsGoEntry){ .id = "KM", .value = "20.5" }, 1);
  g_assert_null (qs_go_analyst_get_analysis (analyst));
}

static void
test_interruption_pauses_a_timed_match (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .timing = TEN_MINUTES }, "");

  qs_go_session_begin_interruption (table->session);
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_EMPTY);

  /* Nor can anything start the clock again behind a dialog. */
  qs_go_match_resume (table->match);
  assert_state (table, QS_GO_MATCH_PAUSED);

  qs_go_session_end_interruption (table->session);
  assert_state (table, QS_GO_MATCH_PAUSED);
  g_assert_true (get_flag (table, "can-resume"));
  qs_go_match_resume (table->match);
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_BLACK);

  qs_go_session_set_shown (table->session, FALSE);
  assert_state (table, QS_GO_MATCH_PAUSED);
}

static void
test_analysis_rests_unless_it_is_watched (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);

  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);
  qs_go_session_begin_interruption (table->session);
  qs_go_session_begin_interruption (table->session);
  qs_go_session_end_interruption (table->session);
  g_assert_false (qs_go_analyst_is_active (analyst));
  qs_go_session_end_interruption (table->session);
  g_assert_true (qs_go_analyst_is_active (analyst));

  qs_go_session_set_minimized (table->session, TRUE);
  g_assert_false (qs_go_analyst_is_active (analyst));
  qs_go_session_set_minimized (table->session, FALSE);
  qs_go_session_set_shown (table->session, FALSE);
  g_assert_false (qs_go_analyst_is_active (analyst));
}

static void
test_not_blank_behind_a_dialog (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

  qs_go_session_begin_interruption (table->session);
  g_assert_false (qs_go_session_is_blank (table->session));
  qs_go_session_end_interruption (table->session);
  g_assert_true (qs_go_session_is_blank (table->session));
}

static void
test_teaching_belongs_to_the_game (void)
{
  for (int teaching = 0; teaching <= 99; teaching += 99) {
    g_autoptr (Table) table =
        table_new ((QsGoTerms){ .players.white = SCRIPTED, .teaching = teaching }, "C3");
    g_autoptr (QsGoSession) other = qs_go_session_new (table->library);
    QsGoTerms terms = { .setup = { .width = 9, .height = 9 }, .teaching = 99 - teaching };

    qs_go_session_start_game (other, &terms);
    qs_go_match_play (table->match, qs_go_point (4, 4), NULL);
    g_assert_cmpint (qs_go_teacher_is_rating (qs_go_session_get_teacher (table->session)), ==,
                     teaching > 0);
  }
}

static QsGoSeating
restore_seating (Table *table, const char *keys)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), "queenstone", "drafts", NULL);
  g_autofree char *path = g_build_filename (folder, "1.draft", NULL);
  g_autofree char *text =
      g_strconcat ("[Queenstone Draft]\nVersion=1\nGame=0\nNode=2\nBlack=person\n"
                   "White=level:2\nTimed=false\nSpent=0\n",
                   keys, "\n(;SZ[9];B[ee];W[cc])", NULL);
  g_autoptr (GAsyncResult) result = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  qs_go_draft_recover_async ("1.draft", keep_result_cb, &result);

  g_autoptr (QsGoDraft) draft = qs_go_draft_recover_finish (await (&result), NULL);
  qs_go_session_restore (table->session, draft);
  table_follow_session (table);
  assert_state (table, QS_GO_MATCH_PERSON_THINKS);
  qs_go_draft_discard (draft);
  return qs_go_match_get_seating (table->match);
}

static void
test_a_draft_keeps_its_teacher (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .teaching = 7 }, "");

  g_assert_cmpint (restore_seating (table, "Teaching=3\n").teaching, ==, 3);
  g_assert_cmpint (restore_seating (table, "Teaching=0\n").teaching, ==, 0);

  /* Without the key, it was the settings that decided. */
  g_assert_cmpint (restore_seating (table, "").teaching, ==, 7);
}

static void
test_finds_the_person_in_any_language (void)
{
  static const struct {
    const char *record;
    QsGoColor person;
  } games[] = {
    { "(;PW[Queenstone Level 3])", QS_GO_BLACK },
    { "(;PB[Queenstone Stufe 10])", QS_GO_WHITE },
    { "(;PW[Queenstone nivel 1])", QS_GO_BLACK },
    { "(;PW[Queenstone niveau 2])", QS_GO_BLACK },
    { "(;PW[Queenstone レベル 4])", QS_GO_BLACK },
    { "(;PW[Queenstone 레벨 5])", QS_GO_BLACK },
    { "(;PW[Queenstone 等级 6])", QS_GO_BLACK },
    { "(;PW[Queenstone 等級 7])", QS_GO_BLACK },
    { "(;PB[Any name at all]QSB[1 level:8])", QS_GO_WHITE },
    { "(;PW[GNU Go]QSW[1 engine:GNU Go])", QS_GO_BLACK },
    { "(;PW[Queenstone Level 11])", QS_GO_EMPTY },
    { "(;PW[Go Seigen]QSW[2 level:3])", QS_GO_EMPTY },
  };
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.black = SCRIPTED }, "hang");

  g_assert_cmpint (qs_go_session_find_person (table->session), ==, QS_GO_WHITE);
  table_assert_record (table, "PB[Scripted]QSB[1 engine:Scripted]");

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    open_text (table, games[i].record);
    g_assert_cmpint (qs_go_session_find_person (table->session), ==, games[i].person);
  }

  open_text (table, "(;PW[GNU Go]QSW[1 engine:GNU Go])");
  qs_go_game_set_info (qs_go_session_get_game (table->session),
                       &(QsGoEntry){ .id = "PW", .value = "Ann" }, 1);
  g_assert_cmpint (qs_go_session_find_person (table->session), ==, QS_GO_EMPTY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sandbox_add_test ("/session/modes", test_modes);
  sandbox_add_test ("/session/choosing-a-game", test_choosing_a_game);
  sandbox_add_test ("/session/new-game-gives-up-the-old", test_new_game_gives_up_the_old);
  sandbox_add_test ("/session/reopening-keeps-the-place", test_reopening_keeps_the_place);
  sandbox_add_test ("/session/saving-during-a-review", test_saving_during_a_review);
  sandbox_add_test ("/session/a-running-review-leaves-undo-alone",
                    test_a_running_review_leaves_undo_alone);
  sandbox_add_test ("/session/a-review-ends-when-its-positions-change",
                    test_a_review_ends_when_its_positions_change);
  sandbox_add_test ("/session/a-review-goes-on-in-any-mode", test_a_review_goes_on_in_any_mode);
  sandbox_add_test ("/session/a-stopped-review-is-kept", test_a_stopped_review_is_kept);
  sandbox_add_test ("/session/words-and-marks-leave-the-analysis-alone",
                    test_words_and_marks_leave_the_analysis_alone);
  sandbox_add_test ("/session/interruption-pauses-a-timed-match",
                    test_interruption_pauses_a_timed_match);
  sandbox_add_test ("/session/analysis-rests-unless-it-is-watched",
                    test_analysis_rests_unless_it_is_watched);
  sandbox_add_test ("/session/not-blank-behind-a-dialog", test_not_blank_behind_a_dialog);
  sandbox_add_test ("/session/teaching-belongs-to-the-game", test_teaching_belongs_to_the_game);
  sandbox_add_test ("/session/a-draft-keeps-its-teacher", test_a_draft_keeps_its_teacher);
  sandbox_add_test ("/session/finds-the-person-in-any-language",
                    test_finds_the_person_in_any_language);
  return sandbox_run_tests ();
}
