#include "qs-go-diary.h"
#include "qs-go-practice.h"
#include "qs-go-problem.h"
#include "qs-go-state-file.h"
#include "table.h"

#define DAY 740000

static QsGoPractice *
load (guint32 day)
{
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_practice_load_async (day, (const char *[]){ "Ann", NULL }, NULL, keep_result_cb, &result);
  return qs_go_practice_load_finish (await (&result));
}

static QsGoExercise *
start_daily (guint32 day)
{
  g_autoptr (QsGoPractice) practice = load (day);
  g_autoptr (GSettings) settings = table_new_settings ();

  return qs_go_practice_new_daily (practice, settings);
}

static void
solve (QsGoExercise *exercise, gboolean with_help)
{
  const QsGoCard *card = qs_go_exercise_get_card (exercise);

  while (card->state == QS_GO_EXERCISE_ASKING) {
    const QsGoNode *answer = qs_go_problem_find_answer (qs_go_game_get_node (card->game));

    if (with_help)
      qs_go_exercise_reveal (exercise);
    g_assert_true (qs_go_exercise_answer (exercise, qs_go_node_get_move (answer).point, NULL));
    WAIT_UNTIL (card->state != QS_GO_EXERCISE_BUSY);
  }
  g_assert_cmpint (card->state, ==, QS_GO_EXERCISE_RIGHT);
}

static char *
dup_last_key (void)
{
  g_auto (GStrv) lines = qs_go_state_file_read ("practice-1");
  g_auto (GStrv) words = g_strsplit (lines[g_strv_length (lines) - 2], " ", -1);

  return g_strdup (words[1]);
}

static void
test_the_daily_set_goes_on_where_it_was_left (void)
{
  g_autoptr (QsGoExercise) first = start_daily (DAY);

  g_assert_cmpuint (qs_go_exercise_get_card (first)->count, ==, QS_GO_DAILY_PROBLEMS);
  g_assert_cmpstr (qs_go_exercise_get_card (first)->progress, ==, "1 of 10 · about 25 kyu");
  solve (first, FALSE);
  qs_go_exercise_go_to (first, 0);
  solve (first, FALSE);

  g_autoptr (QsGoPractice) practice = load (DAY);
  g_autoptr (QsGoExercise) second = start_daily (DAY);
  guint n_solved = 0;

  g_assert_cmpuint (qs_go_practice_count_tried_today (practice), ==, 1);
  g_assert_cmpuint (qs_go_exercise_get_card (second)->index, ==, 1);
  for (QsLifeTheme theme = 0; theme < QS_LIFE_N_THEMES; theme++) {
    guint n_of_theme = 0;

    qs_go_practice_count (practice, theme, &n_of_theme);
    n_solved += n_of_theme;
  }
  g_assert_cmpuint (n_solved, ==, 1);
}

static void
test_a_failed_problem_returns_in_another_view (void)
{
  g_autoptr (GHashTable) views = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree char *failed = NULL;

  for (guint32 day = DAY; day < DAY + 4; day++) {
    g_autoptr (QsGoExercise) exercise = start_daily (day);
    const QsGoBoard *board = qs_go_game_get_board (qs_go_exercise_get_card (exercise)->game);

    g_hash_table_add (views, g_memdup2 (&board->hash, sizeof board->hash));
    solve (exercise, TRUE);
    g_assert_cmpuint (qs_go_solved_count (qs_go_exercise_get_card (exercise)->solved), ==, 0);

    g_autofree char *key = dup_last_key ();
    if (failed == NULL)
      failed = g_strdup (key);
    g_assert_cmpstr (key, ==, failed);
  }
  g_assert_cmpuint (g_hash_table_size (views), >, 1);
}

static void
test_intervals_grow (void)
{
  static const guint32 gaps[] = { 1, 3, 7, 16, 35 };
  guint32 day = DAY;

  for (gsize i = 0; i <= G_N_ELEMENTS (gaps); i++) {
    g_autoptr (QsGoDiary) diary = qs_go_diary_new (day);

    g_assert_true (qs_go_diary_add (diary, "key", 2, i > 0, NULL));
    g_assert_true (qs_go_diary_add (diary, "key", 2, i == 0, NULL));
    day = i < G_N_ELEMENTS (gaps) ? day + gaps[i] : G_MAXUINT32;
    g_assert_cmpuint (qs_go_diary_get_due_day (diary, "key"), ==, day);
  }
}

static void
test_the_grade_follows_the_learner (void)
{
  g_autoptr (QsGoDiary) diary = qs_go_diary_new (DAY);

  /* This learner solves everything up to grade 3, and nothing above. */
  for (int i = 0; i < 60; i++) {
    g_autofree char *key = g_strdup_printf ("key%d", i);
    int grade = qs_go_diary_find_grade (diary, 1);

    g_assert_cmpint (grade, <=, 4);
    if (i >= 10)
      g_assert_cmpint (grade, >=, 3);
    qs_go_diary_add (diary, key, grade, grade <= 3, NULL);
  }
}

static void
test_stored_files_are_read (void)
{
  for (int i = 0; i < 30; i++) {
    g_autofree char *key = g_strdup_printf ("%040d", i);

    qs_go_state_file_append ("solved-problems-1", key, NULL);
  }
  qs_go_state_file_append ("practice-1", "2027-01-19 abc 6 wrong\r\n2027-01-1\nnonsense a b c",
                           NULL);

  g_autoptr (GDate) date = g_date_new_dmy (19, G_DATE_JANUARY, 2027);
  g_autoptr (QsGoPractice) practice = load (g_date_get_julian (date));
  g_assert_cmpint (qs_go_practice_get_grade (practice), ==, 2);
  g_assert_cmpuint (qs_go_practice_count_tried_today (practice), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/practice/daily-set", test_the_daily_set_goes_on_where_it_was_left);
  sandbox_add_test ("/practice/failed-problem-returns",
                    test_a_failed_problem_returns_in_another_view);
  sandbox_add_test ("/practice/intervals-grow", test_intervals_grow);
  sandbox_add_test ("/practice/grade-follows", test_the_grade_follows_the_learner);
  sandbox_add_test ("/practice/stored-files", test_stored_files_are_read);
  return sandbox_run_tests ();
}
