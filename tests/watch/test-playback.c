#include "qs-go-capture-examples.h"
#include "qs-go-capture-playback.h"
#include "qs-queens-playback.h"
#include "qs-quiz.h"
#include "sandbox.h"

#include <string.h>

static void
assert_says (QsPlayback *playback, const char *expected)
{
  g_autofree char *words = qs_playback_narrate (playback);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_strides (void)
{
  g_autoptr (QsPlayback) playback = QS_PLAYBACK (qs_queens_playback_new ());

  qs_playback_run_to (playback, QS_STEP_BIT (QS_QUEENS_STEP_ATTACKED));
  qs_playback_step (playback, QS_STRIDE_USUAL, -1);
  assert_says (playback, "Is a2 safe?");
  qs_playback_step (playback, QS_STRIDE_INTO, 1);
  QsFrame innermost = qs_playback_get_frame (playback, 2);
  g_assert_cmpstr (innermost.call, ==, "is_safe(row=1, col=0)");
  for (int i = 0; i < 3; i++)
    qs_playback_step (playback, QS_STRIDE_USUAL, 1);
  assert_says (playback, "Is a2 in the column of the queen on a1?");
  qs_playback_step (playback, QS_STRIDE_OUT, 1);
  assert_says (playback, "a2 is attacked by the queen on a1, along the column.");

  qs_playback_step (playback, QS_STRIDE_OUT, -1);
  assert_says (playback, "The function calls itself for the next row, and this call waits.");
  qs_playback_step (playback, QS_STRIDE_OVER, 1);
  assert_says (playback, "Nothing more follows from a1, so take that queen back.");
  qs_playback_step (playback, QS_STRIDE_INTO, -1);
  assert_says (playback, "This call returns, and the one that made it goes on.");
  g_assert_false (qs_playback_run_to (playback, QS_STEP_BIT (QS_QUEENS_STEP_BEGIN)));
}

/* Each step has a line in each language, a sentence, and a frame for each call. */
static void
assert_every_step_is_shown (QsPlayback *playback)
{
  g_autoptr (GPtrArray) listings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) qs_listing_free);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int language = 0; language < QS_N_LANGUAGES; language++) {
    QsListing *listing = qs_playback_dup_listing (playback, language);

    if (listing != NULL)
      g_ptr_array_add (listings, listing);
  }
  for (guint position = 1; position <= qs_playback_count_steps (playback); position++) {
    qs_playback_set_position (playback, position);

    QsStep step = qs_playback_get_current_step (playback);
    g_autofree char *words = qs_playback_narrate (playback);
    QsMemory memory = { .text = g_string_truncate (text, 0) };

    g_assert_cmpuint (strlen (words), >, 5);
    for (guint i = 0; i < listings->len; i++)
      g_assert_cmpint (qs_listing_find_line (g_ptr_array_index (listings, i), step.kind), >=, 0);
    for (guint i = 0; i < step.depth; i++)
      g_assert_nonnull (strchr (qs_playback_get_frame (playback, i).call, '('));
    qs_playback_show_memory (playback, &memory);
    g_assert_cmpuint (memory.lit_end, <=, text->len);
  }
}

static void
test_every_step_of_the_queens (void)
{
  g_autoptr (QsQueensPlayback) playback = qs_queens_playback_new ();

  qs_queens_playback_set_size (playback, 4);
  for (int method = QS_QUEENS_N_METHODS - 1; method >= 0; method--) {
    qs_queens_playback_set_method (playback, method);
    assert_every_step_is_shown (QS_PLAYBACK (playback));
  }
  qs_queens_playback_toggle_given (playback, (QsQueensSquare){ .column = 0, .row = 1 });
  assert_every_step_is_shown (QS_PLAYBACK (playback));
  g_object_set (playback, "forgets", TRUE, NULL);
  assert_every_step_is_shown (QS_PLAYBACK (playback));
}

static void
test_every_step_of_a_capture (void)
{
  static const char *const ends[QS_GO_N_EXAMPLES] = { "1 stone is",
                                                      "3 stones",
                                                      "8 stones",
                                                      "Nothing",
                                                      "4 stones",
                                                      "4 stones",
                                                      "1 stone is captured. Taking back" };
  g_autoptr (QsGoCapturePlayback) playback = qs_go_capture_playback_new ();

  for (int example = 0; example < QS_GO_N_EXAMPLES; example++) {
    QsGoCaptureStart start = qs_go_example_get_start (example);

    qs_go_capture_playback_set_move (playback, &start.board, start.move);
    assert_every_step_is_shown (QS_PLAYBACK (playback));

    g_autofree char *end = qs_playback_narrate (QS_PLAYBACK (playback));
    g_assert_true (g_str_has_prefix (end, ends[example]));
  }

  /* Into the ko's other mouth, with nothing to capture. */
  qs_go_capture_playback_toggle_stone (playback, qs_go_point (0, 2), QS_GO_BLACK);
  g_object_set (playback, "lifts-early", TRUE, NULL);
  assert_every_step_is_shown (QS_PLAYBACK (playback));
  g_object_set (playback, "lifts-early", FALSE, NULL);
  assert_every_step_is_shown (QS_PLAYBACK (playback));
  assert_says (QS_PLAYBACK (playback), "The move was suicide, which most rules forbid.");
}

static void
test_a_chosen_stone_stays_on_the_board (void)
{
  g_autoptr (QsGoCapturePlayback) playback = qs_go_capture_playback_new ();

  qs_go_capture_playback_choose (playback, qs_go_point (2, 2), QS_GO_BLACK);
  g_assert_cmpint (qs_go_capture_playback_get_trace (playback)->start.move.color, ==, QS_GO_WHITE);
  qs_go_capture_playback_choose (playback, qs_go_point (3, 2), QS_GO_BLACK);
  qs_playback_set_position (QS_PLAYBACK (playback), G_MAXUINT);
  assert_says (QS_PLAYBACK (playback), "1 stone is captured.");
}

static void
test_a_ko_can_be_taken_back (void)
{
  g_autoptr (QsGoCapturePlayback) playback = qs_go_capture_playback_new ();
  QsGoCaptureStart ko = qs_go_example_get_start (QS_GO_EXAMPLE_KO);

  qs_go_capture_playback_set_move (playback, &ko.board, ko.move);
  qs_playback_set_position (QS_PLAYBACK (playback), G_MAXUINT);
  qs_go_capture_playback_choose (playback, qs_go_point (1, 2), QS_GO_WHITE);
  qs_playback_set_position (QS_PLAYBACK (playback), G_MAXUINT);
  assert_says (QS_PLAYBACK (playback), "1 stone is captured. Taking back at once would repeat the "
                                       "board, which the rule of ko forbids.");
}

static void
test_a_large_board_is_recorded_in_a_thread (void)
{
  g_autoptr (QsQueensPlayback) playback = qs_queens_playback_new ();

  qs_queens_playback_set_size (playback, 9);
  g_assert_cmpint (qs_queens_playback_get_trace (playback)->start.size, ==, 8);
  WAIT_UNTIL (qs_queens_playback_get_trace (playback)->start.size == 9);
  qs_playback_set_position (QS_PLAYBACK (playback), G_MAXUINT);
  assert_says (QS_PLAYBACK (playback), "Everything has been tried, and there are 352 solutions.");
}

static void
test_predicting_the_queens (void)
{
  g_autoptr (QsPlayback) playback = QS_PLAYBACK (qs_queens_playback_new ());
  g_autoptr (QsQuiz) quiz = qs_quiz_new (playback);

  qs_quiz_set_active (quiz, TRUE);
  g_assert_cmpstr (qs_quiz_get_question (quiz)->text, ==, "What happens at a1?");
  qs_quiz_answer (quiz, 0);
  g_assert_cmpint (qs_quiz_get_state (quiz), ==, QS_QUIZ_RIGHT);
  assert_says (playback, "No queen attacks a1.");

  qs_playback_set_speed (playback, 1000000);
  qs_playback_set_playing (playback, TRUE);
  WAIT_UNTIL (!qs_playback_is_playing (playback));
  g_assert_cmpstr (qs_quiz_get_question (quiz)->text, ==, "What happens at a2?");
  qs_quiz_answer (quiz, 0);
  qs_quiz_answer (quiz, 1);
  g_assert_cmpint (qs_quiz_get_state (quiz), ==, QS_QUIZ_WRONG);
  g_assert_cmpuint (qs_quiz_count_right_answers (quiz), ==, 1);
  g_assert_cmpuint (qs_quiz_count_answers (quiz), ==, 2);
}

static void
test_predicting_a_capture (void)
{
  g_autoptr (QsPlayback) playback = QS_PLAYBACK (qs_go_capture_playback_new ());
  g_autoptr (QsQuiz) quiz = qs_quiz_new (playback);
  g_autoptr (GString) answers = g_string_new (NULL);

  /* The stone is lifted after a search that meets four others, and the new one has a liberty. */
  for (qs_quiz_set_active (quiz, TRUE); qs_quiz_get_state (quiz) == QS_QUIZ_ASKING;
       qs_quiz_go_on (quiz)) {
    g_string_append_printf (answers, "%d", qs_quiz_get_question (quiz)->right_answer);
    qs_quiz_answer (quiz, 0);
  }
  g_assert_cmpstr (answers->str, ==, "131111030");
  g_assert_cmpint (qs_quiz_get_state (quiz), ==, QS_QUIZ_OVER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/strides", test_strides);
  g_test_add_func ("/playback/every-step-of-the-queens", test_every_step_of_the_queens);
  g_test_add_func ("/playback/every-step-of-a-capture", test_every_step_of_a_capture);
  g_test_add_func ("/playback/chosen-stone", test_a_chosen_stone_stays_on_the_board);
  g_test_add_func ("/playback/a-ko-can-be-taken-back", test_a_ko_can_be_taken_back);
  g_test_add_func ("/playback/large-board", test_a_large_board_is_recorded_in_a_thread);
  g_test_add_func ("/playback/predicting-the-queens", test_predicting_the_queens);
  g_test_add_func ("/playback/predicting-a-capture", test_predicting_a_capture);
  return g_test_run ();
}
