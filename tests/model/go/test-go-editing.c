#include "diagram.h"
#include "qs-go-editor.h"
#include "qs-go-game-branches.h"
#include "sample.h"
#include "table.h"

#define assert_record(game, expected) assert_tree (qs_go_game_get_root (game), expected)

static QsGoGame *
open_game (const char *text, guint depth)
{
  g_autoptr (QsCollection) collection = parse_sample (text);
  QsGoGame *game = qs_go_game_new_for_record (collection, 0);

  qs_go_game_go_to_depth (game, depth);
  return game;
}

static char last_remark[100];

static void
remarked_cb (QsGoEditor *editor, const char *remark)
{
  g_strlcpy (last_remark, remark, sizeof last_remark);
}

static QsGoEditor *
new_editor (QsGoGame *game)
{
  g_autoptr (GSettings) settings = table_new_settings ();
  g_autoptr (QsGoMatch) match = qs_go_match_new (game, settings);
  QsGoEditor *editor = qs_go_editor_new ();

  qs_go_editor_set_match (editor, match);
  return editor;
}

/* Clicks SGF points with a tool, and returns the last click's error code or 0. */
static int
use (QsGoGame *game, QsGoTool tool, const char *points)
{
  g_autoptr (QsGoEditor) editor = new_editor (game);
  g_auto (GStrv) names = g_strsplit (points, " ", -1);
  g_autoptr (GError) error = NULL;

  qs_go_editor_set_tool (editor, tool);
  g_signal_connect (editor, "remarked", G_CALLBACK (remarked_cb), NULL);
  for (char **name = names; *name != NULL; name++) {
    g_assert_no_error (error);
    qs_go_editor_use (editor, qs_go_point_from_sgf (*name), &error);
  }
  return error != NULL ? error->code : 0;
}

/* Drags a tool through SGF points, and lets go on the last. "-" is beside the board. */
static void
drag (QsGoGame *game, QsGoTool tool, const char *points)
{
  g_autoptr (QsGoEditor) editor = new_editor (game);
  g_auto (GStrv) names = g_strsplit (points, " ", -1);
  guint last = g_strv_length (names) - 1;

  qs_go_editor_set_tool (editor, tool);
  g_assert_true (qs_go_editor_begin_drag (editor, qs_go_point_from_sgf (names[0])));
  for (guint i = 1; i < last; i++)
    qs_go_editor_drag_to (editor, qs_go_point_from_sgf (names[i]));
  qs_go_editor_end_drag (editor, qs_go_point_from_sgf (names[last]));
  g_assert_cmpuint (qs_go_editor_get_first_point (editor), ==, QS_GO_NO_POINT);
}

static void
test_drags (void)
{
  static const struct {
    const char *before;
    QsGoTool tool;
    const char *points;
    const char *after;
  } cases[] = {
    { "(;B[ee])", QS_GO_TOOL_WHITE, "aa ca aa", "(;B[ee];AW[aa][ba][ca])" },
    { "(;AB[aa][ca]AW[ba])", QS_GO_TOOL_BLACK, "aa da", "(;AW[ba])" },
    { "(;TR[bb])", QS_GO_TOOL_TRIANGLE, "aa cc -", "(;TR[bb][aa][cc])" },
    { "(;TR[aa][cc]SQ[bb])", QS_GO_TOOL_TRIANGLE, "aa dd", "(;SQ[bb])" },
    { "(;LB[ab:A])", QS_GO_TOOL_LETTER, "aa ac", "(;LB[ab:A][aa:B][ac:C])" },
    { "(;AB[ba][ca]CR[ba][da])", QS_GO_TOOL_ERASE, "aa da aa", "(;AB[ba][ca])" },
    { "(;AB[ba][ca]CR[ca])", QS_GO_TOOL_ERASE, "aa da", "(;CR[ca])" },
    { "(;C[x])", QS_GO_TOOL_ARROW, "aa bb dc", "(;C[x]AR[aa:dc])" },
    { "(;LN[aa:dc])", QS_GO_TOOL_LINE, "dc aa", "(;)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (QsGoGame) game = open_game (cases[i].before, 0);

    drag (game, cases[i].tool, cases[i].points);
    assert_record (game, cases[i].after);
    qs_go_game_undo (game);
    assert_record (game, cases[i].before);
    g_assert_false (qs_go_game_can_undo (game));
    qs_go_game_redo (game);
    assert_record (game, cases[i].after);
  }
}

static void
test_broken_off_drags (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;;B[ee])", 0);
  g_autoptr (QsGoEditor) editor = new_editor (game);

  g_assert_false (qs_go_editor_begin_drag (editor, qs_go_point (0, 0)));
  drag (game, QS_GO_TOOL_LINE, "aa cc -");
  g_assert_false (qs_go_game_can_undo (game));

  qs_go_editor_set_tool (editor, QS_GO_TOOL_CROSS);
  qs_go_editor_begin_drag (editor, qs_go_point (0, 0));
  qs_go_game_go_to_depth (game, 1);
  qs_go_editor_end_drag (editor, qs_go_point (2, 0));
  assert_record (game, "(;MA[aa];B[ee])");

  qs_go_editor_begin_drag (editor, qs_go_point (0, 0));
  qs_go_game_undo (game);
  qs_go_editor_end_drag (editor, qs_go_point (2, 0));
  assert_record (game, "(;MA[aa];B[ee])");
}

static void
test_reorder (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;(;B[aa])(;B[bb])(;B[cc](;W[dd])(;W[ee])))", 1);

  g_assert_false (qs_go_game_can_shift (game, TRUE));
  qs_go_game_shift (game, FALSE);
  assert_record (game, "(;(;B[bb])(;B[aa])(;B[cc](;W[dd])(;W[ee])))");

  qs_go_game_go_to_neighbour (game, FALSE);
  qs_go_game_go_to_depth (game, 2);
  qs_go_game_go_to_neighbour (game, FALSE);
  qs_go_game_promote (game, FALSE);
  assert_record (game, "(;(;B[cc](;W[ee])(;W[dd]))(;B[bb])(;B[aa]))");
}

static void
test_delete (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;(;B[aa](;W[bb])(;W[cc]))(;B[dd]))", 1);

  qs_go_game_delete_node (game);
  assert_record (game, "(;(;W[bb])(;W[cc])(;B[dd]))");
  qs_go_game_undo (game);
  qs_go_game_delete_branch (game);
  assert_record (game, "(;;B[dd])");
  g_assert_cmpuint (qs_go_game_get_depth (game), ==, 0);
}

static void
test_cut_and_paste (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;SZ[21];B[aa];W[tt]C[x](;B[cc])(;B[dd]))", 2);
  g_autoptr (QsGoGame) small = open_game ("(;SZ[3])", 0);
  g_autofree char *text = qs_go_game_copy_branch (game);
  g_autoptr (GError) error = NULL;

  qs_go_game_delete_branch (game);
  qs_go_game_go_to_depth (game, 0);
  g_assert_true (qs_go_game_paste_branch (game, text, NULL));
  assert_record (game, "(;SZ[21](;B[aa])(;W[tt]C[x](;B[cc])(;B[dd])))");

  g_assert_false (qs_go_game_paste_branch (small, text, &error));
  g_assert_error (error, QS_GO_GAME_ERROR, QS_GO_GAME_ERROR_BRANCH_TOO_WIDE);
}

static void
test_move_stone (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;SZ[4]AW[ca:da];B[ba];W[aa]C[x];B[dd];W[cc];B[ab])", 4);

  g_assert_cmpint (use (game, QS_GO_TOOL_MOVE, "bb"), ==, QS_GO_GAME_ERROR_NO_STONE);
  g_assert_cmpint (use (game, QS_GO_TOOL_MOVE, "da ad"), ==, 0);
  g_assert_cmpint (use (game, QS_GO_TOOL_MOVE, "aa ab"), ==, 0);
  assert_record (game, "(;SZ[4]AW[ca][ad];B[ba];W[ab]C[x];B[dd];W[cc];B[ab])");
  g_assert_cmpstr (last_remark, ==, "Move 5 now breaks the rules");
  g_assert_cmpuint (qs_go_game_get_depth (game), ==, 4);

  /* White's stone stood on the corner then, though it is captured now. */
  qs_go_game_undo (game);
  qs_go_game_go_to_depth (game, 5);
  g_assert_cmpint (use (game, QS_GO_TOOL_MOVE, "dd aa"), ==, QS_GO_GAME_ERROR_ILLEGAL_THEN);
}

static void
test_insert_pair (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;;B[aa](;W[bb];B[cc])(;W[dd]))", 1);

  use (game, QS_GO_TOOL_INSERT, "ee ff");
  assert_record (game, "(;;B[aa];W[ee];B[ff](;W[bb];B[cc])(;W[dd]))");
  g_assert_cmpuint (qs_go_game_get_depth (game), ==, 3);
  g_assert_cmpuint (qs_go_game_get_last_depth (game), ==, 5);

  qs_go_game_undo (game);
  g_assert_false (qs_go_game_can_undo (game));

  g_autoptr (QsGoEditor) editor = new_editor (game);
  qs_go_editor_set_tool (editor, QS_GO_TOOL_INSERT);
  g_assert_true (qs_go_editor_use (editor, qs_go_point (5, 5), NULL));
  qs_go_editor_set_tool (editor, QS_GO_TOOL_PLAY);
  assert_record (game, "(;;B[aa](;W[bb];B[cc])(;W[dd]))");
}

static void
test_set_up (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;SZ[3]AB[aa:ba];W[cc])", 0);

  use (game, QS_GO_TOOL_WHITE, "aa bb bb");
  assert_record (game, "(;SZ[3]AB[ba]AW[aa];W[cc])");

  qs_go_game_go_to_depth (game, 1);
  use (game, QS_GO_TOOL_ERASE, "cc aa");
  use (game, QS_GO_TOOL_WHITE, "aa");
  qs_go_game_set_turn (game, QS_GO_WHITE);
  assert_record (game, "(;SZ[3]AB[ba]AW[aa];W[cc];AE[cc]PL[W])");
  assert_board (qs_go_game_get_board (game), DIAGRAM ("OX.", "...", "..."));
}

static void
test_markup (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;AB[aa]TR[aa:ba])", 0);

  use (game, QS_GO_TOOL_SQUARE, "aa cc cc");
  use (game, QS_GO_TOOL_LETTER, "dd ee dd ff");
  use (game, QS_GO_TOOL_NUMBER, "gg");
  use (game, QS_GO_TOOL_LINE, "aa bb cc dd bb aa");
  use (game, QS_GO_TOOL_ARROW, "bb aa");
  qs_go_game_set_mark (game, qs_go_point (1, 0), QS_GO_MARK_LABEL, ":]");
  assert_record (game, "(;AB[aa]SQ[aa]LB[ee:B][ff:A][gg:1][ba:\\:\\]]LN[cc:dd]AR[bb:aa])");

  use (game, QS_GO_TOOL_ERASE, "aa");
  assert_record (game, "(;AB[aa]LB[ee:B][ff:A][gg:1][ba:\\:\\]]LN[cc:dd])");
  qs_go_game_clear_markup (game);
  assert_record (game, "(;AB[aa])");
}

static void
test_words (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;PB[x]XX[kept];B[aa]BM[2]C[old])", 1);

  qs_go_game_set_text (game, "C", "n", FALSE);
  qs_go_game_set_text (game, "C", "n]", TRUE);
  qs_go_game_set_annotation (game, QS_GO_ANNOTATION_MOVE, "IT");
  qs_go_game_set_info (game, (QsGoEntry[]){ { "PB", "" }, { "KM", "7" }, { "RU", "NZ" } }, 3);
  assert_record (game, "(;XX[kept]KM[7]RU[NZ];B[aa]C[n\\]]IT[])");
  g_assert_cmpint (qs_go_game_get_setup (game)->rule_set, ==, QS_GO_RULES_NEW_ZEALAND);

  for (int i = 0; i < 3; i++)
    qs_go_game_undo (game);
  g_assert_cmpstr (qs_go_node_get (qs_go_game_get_node (game), "C"), ==, "old");
  g_assert_false (qs_go_game_can_undo (game));
}

static void
test_opened_game_plays_on (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;RE[B+R]HA[3]AB[aa]PL[W])", 0);

  g_assert_false (qs_go_game_can_resign (game));
  g_assert_cmpint (use (game, QS_GO_TOOL_PLAY, "bb"), ==, 0);
  assert_record (game, "(;RE[B+R]HA[3]AB[aa]PL[W];W[bb])");
}

static void
edit_at_random (QsGoGame *game, QsGoEditor *editor, GRand *random)
{
  QsGoPoint point = qs_go_point (g_rand_int_range (random, 0, 4), g_rand_int_range (random, 0, 4));
  g_autofree char *branch = qs_go_game_copy_branch (game);
  gboolean coin = g_rand_boolean (random);
  int choice = g_rand_int_range (random, 0, 30);

  if (choice == 0)
    qs_go_game_delete_branch (game);
  else if (choice == 1)
    qs_go_game_delete_node (game);
  else if (choice == 2)
    qs_go_game_promote (game, FALSE);
  else if (choice == 3 && qs_go_game_can_shift (game, coin))
    qs_go_game_shift (game, coin);
  else if (choice == 4 && qs_go_game_get_depth (game) > 0)
    qs_go_game_paste_branch (game, branch, NULL);
  else if (choice == 5)
    qs_go_game_set_turn (game, coin ? QS_GO_BLACK : QS_GO_WHITE);
  else if (choice == 6)
    qs_go_game_set_text (game, "C", coin ? "a" : "b", coin);
  else if (choice == 7)
    qs_go_game_go_to_neighbour (game, coin);
  else if (choice < 10)
    qs_go_game_go_to_depth (game, g_rand_int_range (random, 0, 12));
  else if (choice < 12 && qs_go_game_can_undo (game))
    qs_go_game_undo (game);
  else if (choice < 14 && qs_go_game_can_redo (game))
    qs_go_game_redo (game);
  else if (choice < 19)
    qs_go_editor_set_tool (editor, coin ? g_rand_int_range (random, 0, 5)
                                        : g_rand_int_range (random, 0, QS_GO_N_TOOLS));
  else
    qs_go_editor_use (editor, point, NULL);
}

/* The board is always what a fresh replay gives, and undo returns to every earlier record. */
static void
test_random_edits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 40; round++) {
    g_autoptr (QsGoGame) game = open_game ("(;SZ[4])", 0);
    g_autoptr (QsGoEditor) editor = new_editor (game);
    g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func (g_free);
    const QsGoNode *root = qs_go_game_get_root (game);

    for (int i = 0; i < 300; i++) {
      g_autoptr (QsGoCursor) replay =
          qs_go_cursor_new ((QsGoNode *) root, qs_go_game_get_setup (game));

      qs_go_cursor_go_to_node (replay, (QsGoNode *) qs_go_game_get_node (game));
      g_assert_cmpuint (qs_go_position_get_board (qs_go_cursor_get_position (replay))->hash, ==,
                        qs_go_game_get_board (game)->hash);
      if (qs_go_game_get_revision (game) == records->len)
        g_ptr_array_add (records, write_briefly (root));
      assert_record (game, records->pdata[qs_go_game_get_revision (game)]);
      edit_at_random (game, editor, random);
    }

    while (qs_go_game_can_undo (game)) {
      qs_go_game_undo (game);
      assert_record (game, records->pdata[qs_go_game_get_revision (game)]);
    }
    assert_record (game, "(;SZ[4])");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/editing/reorder", test_reorder);
  g_test_add_func ("/editing/delete", test_delete);
  g_test_add_func ("/editing/cut-and-paste", test_cut_and_paste);
  g_test_add_func ("/editing/move-stone", test_move_stone);
  g_test_add_func ("/editing/insert-pair", test_insert_pair);
  g_test_add_func ("/editing/set-up", test_set_up);
  g_test_add_func ("/editing/markup", test_markup);
  g_test_add_func ("/editing/drags", test_drags);
  g_test_add_func ("/editing/broken-off-drags", test_broken_off_drags);
  g_test_add_func ("/editing/words", test_words);
  g_test_add_func ("/editing/opened-game-plays-on", test_opened_game_plays_on);
  g_test_add_func ("/editing/random-edits", test_random_edits);
  return g_test_run ();
}
