#include "qs-engine-settings.h"
#include "qs-go-guessing.h"
#include "qs-go-problems.h"
#include "qs-go-retrying.h"
#include "qs-go-teacher.h"
#include "table.h"

#include <string.h>

/* Gives each of the SGF @points in turn, and returns how the exercise then stands. */
static QsGoExerciseState
answer (QsGoExercise *exercise, const char *points)
{
  const QsGoCard *card = qs_go_exercise_get_card (exercise);
  g_auto (GStrv) list = g_strsplit (points, " ", -1);

  for (char **point = list; *point != NULL; point++) {
    g_assert_cmpint (card->state, ==, QS_GO_EXERCISE_ASKING);
    g_assert_true (qs_go_exercise_answer (exercise, qs_go_point_from_sgf (*point), NULL));
    WAIT_UNTIL (card->state != QS_GO_EXERCISE_BUSY);
  }
  return card->state;
}

static QsGoExercise *
copy_problems (QsCollection *collection)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GSettings) settings = table_new_settings ();
  QsGoSolved *solved = NULL;

  qs_go_problem_set_copy_async (collection, NULL, keep_result_cb, &result);

  g_autoptr (QsGoProblemSet) set = qs_go_problem_set_copy_finish (await (&result), &solved, NULL);
  if (set == NULL)
    return NULL;
  return qs_go_problems_new (set, solved, qs_go_solved_find_first_unsolved (solved), "", settings);
}

static QsGoExercise *
new_problems (const char *text)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (text, NULL);

  return copy_problems (collection);
}

static QsGoGame *
new_game (const char *text)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (text, NULL);

  return qs_go_game_new_for_record (collection, 0);
}

static void
test_conventions (void)
{
  static const struct {
    const char *tree;
    const char *moves;
    gboolean is_right;
  } cases[] = {
    { "(;B[aa])(;B[bb])", "aa", TRUE },
    { "(;B[aa])(;B[bb])", "bb", FALSE },
    { "(;B[aa])", "cc", FALSE },
    { "(;B[aa])(;B[bb]TE[1])", "aa", FALSE },
    { "(;B[aa]BM[1])(;B[bb])(;B[cc])", "cc", TRUE },
    { "(;B[aa];W[ab]TE[1])(;B[bb]TE[1])", "aa", FALSE },
    { "(;B[aa]C[Incorrect])(;B[bb]C[Correct!];W[cc];B[dd])", "bb", TRUE },
    { "(;B[aa]C[That is not correct])(;B[bb])", "aa", FALSE },
    { "(;B[aa]C[On the right])(;B[bb];W[cc](;B[dd])(;B[ee]C[Well playedRIGHT]))", "bb ee", TRUE },
    { "(;B[bb];W[cc](;B[dd])(;B[ee]C[RIGHT]))", "bb dd", FALSE },
    { "(;B[bb])(;B[aa]C[Correct. White fails to live.])", "aa", TRUE },
    { "(;B[aa];W[bb]C[The correct move is here.])(;B[bb]C[Correct])", "aa", FALSE },
    { "(;B[aa];C[Note];W[bb];C[Note];B[cc])", "aa cc", TRUE },
    { "(;W[aa]N[失敗])(;W[bb]N[正解])", "bb", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("(;SZ[9]AB[ii]", cases[i].tree, ")", NULL);
    g_autoptr (QsGoExercise) exercise = new_problems (text);

    g_test_message ("%s: %s", text, cases[i].moves);
    g_assert_cmpint (answer (exercise, cases[i].moves), ==,
                     cases[i].is_right ? QS_GO_EXERCISE_RIGHT : QS_GO_EXERCISE_WRONG);
  }
}

static QsGoColor
get_stone (QsGoExercise *exercise, const char *point)
{
  WAIT_UNTIL (!qs_go_exercise_is_playing_out (exercise));
  return qs_go_board_get (qs_go_game_get_board (qs_go_exercise_get_card (exercise)->game),
                          qs_go_point_from_sgf (point));
}

static void
test_unlisted_moves_are_read_out (void)
{
  /* Black has five points in a row to live in, of which the last is open. */
  g_autoptr (QsGoExercise) live = new_problems ("(;SZ[9]AB[ab:eb]AW[ac:fc][fa][fb];B[ea]C[RIGHT])");
  g_autoptr (QsGoExercise) kill =
      new_problems ("(;SZ[9]AW[ab:db][da]AB[ac:ec][ea][eb](;B[ba]C[RIGHT])(;B[ca]))");
  g_autoptr (QsGoExercise) unclear = new_problems ("(;SZ[9]AB[cc]AW[gg];B[ee])");

  g_assert_cmpint (answer (live, "da"), ==, QS_GO_EXERCISE_WRONG);
  qs_go_exercise_go_to (live, 0);

  /* That works too, and the solver puts it to the test. */
  g_assert_cmpint (answer (live, "ba"), ==, QS_GO_EXERCISE_ASKING);
  while (qs_go_exercise_get_card (live)->state == QS_GO_EXERCISE_ASKING) {
    qs_go_exercise_reveal (live);
    answer (live, qs_go_point_to_sgf (qs_go_exercise_get_card (live)->suggested.point).text);
  }
  g_assert_cmpint (qs_go_exercise_get_card (live)->state, ==, QS_GO_EXERCISE_RIGHT);
  g_assert_cmpuint (qs_go_solved_count (qs_go_exercise_get_card (live)->solved), ==, 1);

  g_assert_cmpint (answer (kill, "ca"), ==, QS_GO_EXERCISE_WRONG);
  g_assert_cmpint (get_stone (kill, "ba"), ==, QS_GO_WHITE);

  g_assert_cmpint (answer (unclear, "aa"), ==, QS_GO_EXERCISE_WRONG);
  g_assert_cmpint (get_stone (unclear, "ee"), ==, QS_GO_WHITE);
}

static void
test_progress_is_remembered (void)
{
  const char *text =
      "(;SZ[9];C[Book](;AB[aa];B[bb])(;AB[cc];B[dd]))(;SZ[9];B[aa])(;SZ[9]AW[ee];W[ff])";
  g_autoptr (QsGoExercise) first = new_problems (text);

  g_assert_cmpuint (qs_go_exercise_get_card (first)->count, ==, 3);
  answer (first, "bb");
  qs_go_exercise_go_to (first, 1);
  answer (first, "ee");
  qs_go_exercise_reveal (first);
  g_assert_cmpint (qs_go_exercise_get_card (first)->suggested.point, ==, qs_go_point (3, 3));

  g_autoptr (QsGoExercise) second = new_problems (text);
  g_assert_cmpstr (qs_go_exercise_get_card (second)->progress, ==, "2 of 3 · solved: 1");
  g_assert_null (new_problems ("(;SZ[9];B[aa])(;HA[2]AB[aa][bb];W[cc])"));
}

static void
test_guessing (void)
{
  g_autoptr (QsGoGame) game = new_game ("(;SZ[9];B[aa];W[bb];B[cc];W[];B[dd];W[ee];B[ff])");

  qs_go_game_go_to_depth (game, 1);

  g_autoptr (QsGoExercise) exercise = qs_go_guessing_new (game);
  const QsGoCard *card = qs_go_exercise_get_card (exercise);
  answer (exercise, "ib");
  g_assert_cmpstr (card->text, ==, "Look further left.");
  g_assert_cmpint (answer (exercise, "bb ee"), ==, QS_GO_EXERCISE_RIGHT);
  g_assert_cmpstr (card->progress, ==, "At the first try: 1 of 2");
  g_assert_cmpuint (qs_go_game_get_depth (game), ==, 1);
}

static void
test_retrying (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsGoGame) game =
      new_game ("(;SZ[9]QSA[1 9 900 0.5 ee cc gg];B[aa]QSA[1 9 -9 0.1 dd])");
  g_autoptr (QsGoExercise) exercise = qs_go_retrying_new (game, QS_GO_BLACK, table->settings);

  g_assert_null (qs_go_retrying_new (game, QS_GO_WHITE, table->settings));
  g_assert_cmpint (answer (exercise, "aa"), ==, QS_GO_EXERCISE_WRONG);
  g_assert_cmpint (get_stone (exercise, "dd"), ==, QS_GO_WHITE);
  qs_go_exercise_go_to (exercise, 0);
  g_assert_cmpint (answer (exercise, "bb"), ==, QS_GO_EXERCISE_WRONG);
  g_assert_true (g_str_has_prefix (qs_go_exercise_get_card (exercise)->text, "That loses"));
  qs_go_exercise_go_to (exercise, 0);
  g_assert_cmpint (answer (exercise, "ee"), ==, QS_GO_EXERCISE_RIGHT);
  g_assert_cmpint (get_stone (exercise, "cc"), ==, QS_GO_WHITE);
  g_assert_cmpint (get_stone (exercise, "gg"), ==, QS_GO_BLACK);
}

static void
test_retrying_reports_a_silent_engine (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsGoGame) game = new_game ("(;SZ[9]QSA[1 9 900 0.5 ee];B[aa]QSA[1 9 -9 0.1 ee])");

  qs_engine_settings_set_engine (table->settings, NULL, "Silent",
                                 (const char *[]){ "sleep", "600", NULL });
  g_settings_set_string (table->settings, "analysis-engine", "Silent");
  g_settings_set_int (table->settings, "engine-patience", 1);

  g_autoptr (QsGoExercise) exercise = qs_go_retrying_new (game, QS_GO_BLACK, table->settings);
  const QsGoCard *card = qs_go_exercise_get_card (exercise);
  g_assert_true (qs_go_exercise_answer (exercise, qs_go_point_from_sgf ("bb"), NULL));
  WAIT_UNTIL (strstr (card->text, "may be stuck") != NULL);
  g_assert_cmpint (card->state, ==, QS_GO_EXERCISE_BUSY);
}

static void
test_teacher_lets_a_fair_move_pass (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .players.white = SCRIPTED, .teaching = 99 }, "C3");

  qs_go_match_play (table->match, qs_go_point (4, 4), NULL);
  g_assert_true (qs_go_teacher_is_rating (qs_go_session_get_teacher (table->session)));
  table_wait (table);
  table_assert_record (table, ";B[ee];W[cg])");
}

static void
test_teacher_objects (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .setup.komi = 6.5, .players.white = SCRIPTED, .teaching = 4 }, "C3");
  QsGoTeacher *teacher = qs_go_session_get_teacher (table->session);

  g_settings_reset (table->settings, "network");
  table_play (table, "A1");
  g_assert_cmpfloat (qs_go_teacher_get_objection (teacher)->loss, >, 4);
  table_assert_record (table, ";B[ai])");

  qs_go_match_resume (table->match);
  g_assert_null (qs_go_teacher_get_objection (teacher));
  table_wait (table);
  table_assert_record (table, ";B[ai];W[cg])");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/learning/unlisted-moves", test_unlisted_moves_are_read_out);
  g_test_add_func ("/learning/conventions", test_conventions);
  g_test_add_func ("/learning/progress-is-remembered", test_progress_is_remembered);
  g_test_add_func ("/learning/guessing", test_guessing);
  g_test_add_func ("/learning/retrying", test_retrying);
  g_test_add_func ("/learning/retrying/silent", test_retrying_reports_a_silent_engine);
  g_test_add_func ("/learning/teacher-lets-a-fair-move-pass", test_teacher_lets_a_fair_move_pass);
  g_test_add_func ("/learning/teacher-objects", test_teacher_objects);
  return sandbox_run_tests ();
}
