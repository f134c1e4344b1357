/* What an outside engine is told of a position. */
#include "qs-collection.h"
#include "qs-go-cursor.h"
#include "qs-gtp-script.h"

#include <string.h>

static const char *const plain[] = { "set_free_handicap", NULL };
static const char *const katago[] = { "set_free_handicap", "kata-set-rules", "kata-set-rule",
                                      NULL };

/* Compares the commands after clear_board, for the end of a 5×5 game with a komi of 0.5. */
static void
assert_script (const char *nodes, guint first_step, const char *const *known, const char *expected)
{
  g_autofree char *sgf = g_strdup_printf ("(;SZ[5]KM[0.5]%s)", nodes);
  g_autoptr (QsCollection) collection = qs_collection_parse (sgf, strlen (sgf), NULL, NULL);
  QsGoNode *root = qs_collection_get (collection, 0)->root;
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (root);

  qs_go_cursor_go_to_end (cursor);

  g_autoptr (QsGoPosition) position = qs_go_position_copy (qs_go_cursor_get_position (cursor));
  QsGoRequest request = { .game = { .setup = qs_go_setup_from_root (root), .position = position } };
  g_autoptr (GPtrArray) script = qs_gtp_script_new (&request, first_step, known);
  g_ptr_array_add (script, NULL);

  g_autofree char *commands = g_strjoinv ("; ", (char **) script->pdata + 2);
  g_assert_cmpstr (commands, ==, expected);
}

static void
test_prisoners_before_a_set_up (void)
{
  assert_script ("RU[Japanese]AW[aa]AB[ab];B[ba];PL[B]", 0, plain,
                 "komi -0.5; play B B5; play B A4");
  assert_script ("RU[Korean]AB[aa]AW[ab];W[ba];AB[cc]", 0, plain,
                 "komi 1.5; play W B5; play W A4; play B C3");
}

static void
test_prisoners_after_a_set_up (void)
{
  assert_script ("RU[Japanese]AW[aa]AB[ab];B[ba]", 0, plain,
                 "komi 0.5; play W A5; play B A4; play B B5");
}

static void
test_prisoners_of_moves_left_out (void)
{
  assert_script ("RU[Japanese]AW[aa]AB[ab];B[ba];W[cc]", 2, plain,
                 "komi -0.5; play B B5; play B A4; play W C3");
}

static void
test_prisoners_do_not_count_as_area (void)
{
  assert_script ("RU[Chinese]AW[aa]AB[ab];B[ba];PL[B]", 0, plain, "komi 0.5; play B B5; play B A4");
}

static void
test_handicap_that_the_engine_sees (void)
{
  assert_script ("RU[Chinese]HA[2]AB[bb][dd];W[cc]", 0, plain,
                 "komi 0.5; set_free_handicap B4 D2; play W C3");
  assert_script ("RU[Chinese]HA[2];B[bb];B[dd];W[cc]", 0, plain,
                 "komi 0.5; set_free_handicap B4 D2; play W C3");
}

static void
test_handicap_that_the_engine_misses (void)
{
  assert_script ("RU[Chinese]HA[2]AB[bb][dd];W[cc];PL[W]", 0, plain,
                 "komi 2.5; play W C3; play B B4; play B D2");
  assert_script ("RU[AGA]HA[2]AB[bb][dd];W[cc];PL[W]", 0, plain,
                 "komi 1.5; play W C3; play B B4; play B D2");
  assert_script ("RU[Japanese]HA[2]AB[bb][dd];W[cc];PL[W]", 0, plain,
                 "komi 0.5; play W C3; play B B4; play B D2");
  assert_script ("RU[Chinese]HA[2]AB[bb][dd]", 0, (const char *[]){ NULL },
                 "komi 2.5; play B B4; play B D2");
}

static void
test_katago_guesses_no_handicap (void)
{
  assert_script ("RU[Chinese]HA[2]AB[bb][dd]", 0, katago,
                 "kata-set-rules chinese-kgs; kata-set-rule whiteHandicapBonus 0; komi 2.5; "
                 "set_free_handicap B4 D2");
  assert_script ("RU[Chinese];B[bb];W[];B[dd]", 0, katago,
                 "kata-set-rules chinese-kgs; kata-set-rule whiteHandicapBonus 0; komi 0.5; "
                 "play B B4; play W pass; play B D2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/script/prisoners/before-a-set-up", test_prisoners_before_a_set_up);
  g_test_add_func ("/script/prisoners/after-a-set-up", test_prisoners_after_a_set_up);
  g_test_add_func ("/script/prisoners/moves-left-out", test_prisoners_of_moves_left_out);
  g_test_add_func ("/script/prisoners/area", test_prisoners_do_not_count_as_area);
  g_test_add_func ("/script/handicap/seen", test_handicap_that_the_engine_sees);
  g_test_add_func ("/script/handicap/missed", test_handicap_that_the_engine_misses);
  g_test_add_func ("/script/handicap/katago", test_katago_guesses_no_handicap);
  return g_test_run ();
}
