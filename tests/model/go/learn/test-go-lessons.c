#include "qs-go-lessons.h"
#include "qs-go-reading.h"
#include "qs-go-score.h"
#include "qs-go-syllabus.h"
#include "table.h"

static guint
find_lesson (const char *title)
{
  for (guint i = 0; i < qs_go_syllabus_get_length (); i++)
    if (g_str_equal (qs_go_syllabus_get (i)->title, title))
      return i;
  g_assert_not_reached ();
}

static QsGoExercise *
new_lessons_at (const char *title)
{
  QsGoExercise *lessons = qs_go_lessons_new ();

  qs_go_exercise_go_to (lessons, find_lesson (title));
  return lessons;
}

static QsGoPoint
get_point (QsGoGame *game, const char *name)
{
  return qs_go_move_from_name (name, qs_go_game_get_setup (game)->width,
                               qs_go_game_get_setup (game)->height);
}

/* Gives each of the moves in turn, and returns how the lesson stands once White is done. */
static QsGoExerciseState
answer (QsGoExercise *exercise, const char *moves)
{
  const QsGoCard *card = qs_go_exercise_get_card (exercise);
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  for (char **name = names; *name != NULL; name++) {
    g_assert_cmpint (card->state, ==, QS_GO_EXERCISE_ASKING);
    g_assert_true (qs_go_exercise_answer (exercise, get_point (card->game, *name), NULL));
    WAIT_UNTIL (card->state != QS_GO_EXERCISE_BUSY && !qs_go_exercise_is_playing_out (exercise));
  }
  return card->state;
}

static QsGoColor
get_stone (const QsGoCard *card, const char *name)
{
  return qs_go_board_get (qs_go_game_get_board (card->game), get_point (card->game, name));
}

static void
test_shown_answers_finish_every_lesson (void)
{
  static const int prisoners[] = { 0, 4, 0, 0, 3, 1, 6, 0, 0, 0, 0, 0 };
  g_autoptr (QsGoExercise) lessons = qs_go_lessons_new ();
  const QsGoCard *card = qs_go_exercise_get_card (lessons);

  g_assert_cmpuint (card->count, ==, G_N_ELEMENTS (prisoners));
  for (guint i = 0; i < card->count; i++) {
    qs_go_exercise_go_to (lessons, i);
    while (card->state == QS_GO_EXERCISE_ASKING) {
      qs_go_exercise_reveal (lessons);
      g_assert_true (qs_go_exercise_answer (lessons, card->suggested.point, NULL));
      WAIT_UNTIL (card->state != QS_GO_EXERCISE_BUSY);
    }
    g_assert_cmpint (card->state, ==, QS_GO_EXERCISE_RIGHT);
    g_assert_cmpint (
        qs_go_position_get_prisoners (qs_go_game_get_position (card->game), QS_GO_BLACK), ==,
        prisoners[i]);
  }
  g_assert_cmpuint (qs_go_solved_count (card->solved), ==, card->count);
  g_assert_cmpint (qs_go_game_get_phase (card->game), ==, QS_GO_PHASE_BOTH_PASSED);
}

/* Returns the names of the moves that do not miss the goal. Each other one must have a refutation
 * that keeps the rules. */
static char *
list_working_moves (QsGoGame *game, QsGoGoal goal)
{
  const QsGoNode *start = qs_go_game_get_node (game);
  QsGoAttempt attempt = {
    .board = *qs_go_game_get_board (game),
    .answer = qs_go_node_get_move (start->first_child).point,
    .goal = goal,
  };
  GString *names = g_string_new (NULL);

  for (QsGoPoint point = QS_GO_PASS; point < qs_go_board_get_end (&attempt.board); point++) {
    qs_go_game_go_to_node (game, start);
    if (point != QS_GO_PASS && !qs_go_board_contains (&attempt.board, point))
      continue;
    if (!qs_go_game_play (game, point, NULL))
      continue;

    attempt.move = qs_go_move (QS_GO_BLACK, point);
    QsGoJudgement judgement = qs_go_goal_judge (&attempt);
    QsGoName name = qs_go_move_name (point, attempt.board.height);

    g_test_message ("%s", name.text);
    g_assert_cmpint (judgement.outcome, !=, QS_GO_OUTCOME_UNKNOWN);
    if (judgement.outcome != QS_GO_OUTCOME_MISSED)
      g_string_append_printf (names, " %s", name.text);
    else if (goal.kind != QS_GO_GOAL_PASS ||
             qs_go_goal_find_owner (&attempt.board, point) == QS_GO_WHITE)
      g_assert_cmpint (judgement.line.length, >, 0);
    for (int i = 0; i < judgement.line.length; i++)
      g_assert_true (qs_go_game_play (game, judgement.line.points[i], NULL));
  }
  return g_strstrip (g_string_free (names, FALSE));
}

static void
test_every_move_is_accepted_or_refuted (void)
{
  static const struct {
    const char *title;
    guint step;
    const char *working;
  } cases[] = {
    { "Liberties", 0, "D3 C2" },
    { "Capture", 0, "E3 F3 E2" },
    { "Territory", 0, "B1 C1" },
    { "Escape", 0, "D3" },
    { "Ko", 0, "D5" },
    { "Ko", 1, "C5" },
    { "Ladders", 0, "C3" },
    { "Two Eyes", 0, "B7" },
    { "Dead Groups", 0, "F1" },
    { "Seki", 0, "C7" },
    { "Ending the Game", 0, "pass" },
    { "Counting", 0, "D4" },
    { "Counting", 1, "pass" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const QsGoLesson *lesson = qs_go_syllabus_get (find_lesson (cases[i].title));
    g_autoptr (QsGoGame) game = qs_go_lesson_new_game (lesson);

    qs_go_game_go_to_depth (game, 2 * cases[i].step);

    g_autofree char *working =
        list_working_moves (game, qs_go_lesson_step_get_goal (&lesson->steps[cases[i].step]));
    g_assert_cmpstr (working, ==, cases[i].working);
  }
}

static void
test_ladder_may_run_either_way (void)
{
  g_autoptr (QsGoExercise) lessons = new_lessons_at ("Ladders");

  g_assert_cmpint (answer (lessons, "C3 E4 D2 E2 F4 F1"), ==, QS_GO_EXERCISE_RIGHT);
}

static void
test_wrong_move_is_refuted_on_the_board (void)
{
  g_autoptr (QsGoExercise) lessons = new_lessons_at ("Escape");
  const QsGoCard *card = qs_go_exercise_get_card (lessons);

  g_assert_cmpint (answer (lessons, "A1"), ==, QS_GO_EXERCISE_WRONG);
  g_assert_cmpint (get_stone (card, "D4"), ==, QS_GO_EMPTY);
  g_assert_cmpuint (card->numbers[get_point (card->game, "D3")], ==, 1);

  /* A click starts it over. */
  qs_go_exercise_answer (lessons, get_point (card->game, "A2"), NULL);
  g_assert_cmpint (get_stone (card, "D4"), ==, QS_GO_BLACK);
  g_assert_cmpuint (card->numbers[get_point (card->game, "D3")], ==, 0);
}

static void
test_capture_is_spelt_out (void)
{
  g_autoptr (QsGoExercise) lessons = new_lessons_at ("Capture");
  const QsGoCard *card = qs_go_exercise_get_card (lessons);

  qs_go_exercise_answer (lessons, get_point (card->game, "E3"), NULL);
  for (int n_found = 1; n_found <= 4; n_found++) {
    WAIT_UNTIL (card->traced.stones.length == n_found);
    g_assert_cmpint (qs_go_board_get (card->traced_board, card->traced.stones.items[n_found - 1]),
                     ==, QS_GO_WHITE);
  }
  WAIT_UNTIL (card->state == QS_GO_EXERCISE_RIGHT);
  g_assert_null (card->traced_board);
}

static void
test_last_lesson_counts_right (void)
{
  g_autoptr (QsGoGame) game = qs_go_lesson_new_game (qs_go_syllabus_get (find_lesson ("Counting")));
  QsGoDead dead = { 0 };
  QsGoScore score;

  dead.at[get_point (game, "B6")] = TRUE;
  qs_go_game_go_to_depth (game, G_MAXUINT);
  qs_go_score_count (&score, qs_go_game_get_position (game), qs_go_game_get_setup (game), &dead);

  g_autofree char *result = qs_go_score_dup_result (&score);
  g_assert_cmpstr (result, ==, "W+5.5");
}

/* That file is what a user had after all eleven lessons of the first release. Its tenth, which
 * closed a wall, is now Territory; nobody had passed yet. */
static void
test_version_1_keeps_its_meaning (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "queenstone", NULL);
  g_autofree char *path = g_build_filename (folder, "solved-problems-1", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path,
                                      "2259bde09c35a00f68c3d7bb077b294cd427a1ba\n"
                                      "ab592968663da3fa5f557ed55adafd8d5244169d\n"
                                      "60ad61958d1664600c3e9209338d0a1b156e569b\n"
                                      "a6555fa277f0413d747e52638bd17eac873049d0\n"
                                      "a6509256727d35030eb60d569127669407c7eefc\n"
                                      "ff7852300ca89bfc8168a190cfeb5458807de76f\n"
                                      "74d4b93c50ec62c76f0b3cc1104f73105a63176b\n"
                                      "3a0f58e4fa0b74141754f2a1dd387e639ea688c2\n"
                                      "b6d2145cd0f94e07f101a7e84007337aaac312c0\n"
                                      "b8af07240441d4e25b51e89de4348f45733fa177\n"
                                      "8c97e9fe2fce640ab574002b3d1cebde0aebda38\n",
                                      -1, NULL));

  g_autoptr (QsGoExercise) lessons = qs_go_lessons_new ();
  const QsGoCard *card = qs_go_exercise_get_card (lessons);
  g_assert_cmpuint (qs_go_solved_count (card->solved), ==, 11);
  g_assert_cmpstr (card->heading, ==, "Ending the Game");
}

static void
test_reading (void)
{
  static const struct {
    const char *stones;
    const char *target;
    QsGoColor turn;
    QsGoFate fate;
  } cases[] = {
    /* A ladder, and the same with a stone in its way. */
    { "SZ[9]AW[cc]AB[bc][cb][db][cd]", "cc", QS_GO_WHITE, QS_GO_FATE_CAPTURED },
    { "SZ[9]AW[cc][gg]AB[bc][cb][db][cd]", "cc", QS_GO_WHITE, QS_GO_FATE_SAFE },
    { "SZ[19]AW[cc]AB[bc][cb][db][cd]", "cc", QS_GO_WHITE, QS_GO_FATE_CAPTURED },
    /* Both ladders are broken, but a net holds. */
    { "SZ[9]AW[cc][gg]AB[bc][bd][cb][db]", "cc", QS_GO_BLACK, QS_GO_FATE_CAPTURED },
    /* Four in a row live, four in a square die, and a bulky five depends on the turn. */
    { "SZ[9]AW[ab:eb][ea]AB[ac:fc][fa][fb]", "ab", QS_GO_BLACK, QS_GO_FATE_SAFE },
    { "SZ[9]AW[ac:cc][ca][cb]AB[ad:dd][da:dc]", "ac", QS_GO_WHITE, QS_GO_FATE_CAPTURED },
    { "SZ[9]AW[ac:cc][cb][db][da]AB[ad:dd][dc][ea:ec]", "ac", QS_GO_BLACK, QS_GO_FATE_CAPTURED },
    { "SZ[9]AW[ac:cc][cb][db][da]AB[ad:dd][dc][ea:ec]", "ac", QS_GO_WHITE, QS_GO_FATE_SAFE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *record = g_strconcat ("(;", cases[i].stones, ")", NULL);
    g_autoptr (QsCollection) collection = qs_collection_restore (record, NULL);
    g_autoptr (QsGoGame) game = qs_go_game_new_for_record (collection, 0);
    QsGoFight fight = {
      .board = qs_go_game_get_board (game),
      .target = qs_go_point_from_sgf (cases[i].target),
      .turn = cases[i].turn,
      .ko_winner = QS_GO_WHITE,
    };

    g_test_message ("%s", record);
    g_assert_cmpint (qs_go_reading_find_fate (&fight, NULL), ==, cases[i].fate);
  }
}

/* Black's answer joins two stones and kills a group that has too much room to be read. */
static void
test_half_an_answer_is_not_accepted (void)
{
  g_autoptr (QsCollection) collection = qs_collection_restore (
      "(;SZ[13]AW[ad:ed][ea][ec][fc][ga]AB[ae:he][fd:hd][hc][hb][ha][fa][fb])", NULL);
  g_autoptr (QsGoGame) game = qs_go_game_new_for_record (collection, 0);
  QsGoAttempt attempt = {
    .board = *qs_go_game_get_board (game),
    .move = qs_go_move (QS_GO_BLACK, qs_go_point_from_sgf ("gb")),
    .answer = qs_go_point_from_sgf ("eb"),
  };

  g_assert_cmpint (qs_go_goal_judge (&attempt).outcome, ==, QS_GO_OUTCOME_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/lessons/every-move", test_every_move_is_accepted_or_refuted);
  sandbox_add_test ("/lessons/reading", test_reading);
  sandbox_add_test ("/lessons/half-an-answer", test_half_an_answer_is_not_accepted);
  sandbox_add_test ("/lessons/version-1", test_version_1_keeps_its_meaning);
  sandbox_add_test ("/lessons/ladder-may-run-either-way", test_ladder_may_run_either_way);
  sandbox_add_test ("/lessons/wrong-move-is-refuted", test_wrong_move_is_refuted_on_the_board);
  sandbox_add_test ("/lessons/capture-is-spelt-out", test_capture_is_spelt_out);
  sandbox_add_test ("/lessons/last-counts-right", test_last_lesson_counts_right);
  sandbox_add_test ("/lessons/shown-answers", test_shown_answers_finish_every_lesson);
  return sandbox_run_tests ();
}
