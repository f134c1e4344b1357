#include "diagram.h"
#include "qs-go-cursor.h"
#include "qs-go-history.h"

static const QsGoSetup small = { .width = 3, .height = 2 };

static QsGoNode *
new_move (QsGoColor color, int column)
{
  return qs_go_node_new_move (qs_go_move (color, qs_go_point (column, 0)));
}

static QsGoNode *
append (QsGoNode *parent, QsGoNode *child)
{
  qs_go_node_insert (parent, child, G_MAXUINT);
  return child;
}

static void
test_properties (void)
{
  g_autoptr (QsGoNode) node = qs_go_node_new ();
  const char *const values[] = { "aa", "", "AB", NULL };

  g_assert_null (qs_go_node_get (node, "AB"));
  qs_go_node_set (node, "C", "AB");
  qs_go_node_set (node, "AB", "zz");
  qs_go_node_set (node, "B", "");
  qs_go_node_set_all (node, "AB", values);

  g_auto (GStrv) stored = qs_go_node_dup_all (node, "AB");
  g_assert_cmpstrv (stored, values);
  g_assert_cmpstr (qs_go_node_get (node, "C"), ==, "AB");
  g_assert_cmpint (qs_go_node_get_move (node).point, ==, QS_GO_PASS);

  qs_go_node_set_all (node, "AB", (const char *[]){ NULL });
  g_assert_null (qs_go_node_get (node, "AB"));
  g_assert_cmpstr (qs_go_node_get (node, "B"), ==, "");
}

static void
test_root (void)
{
  QsGoSetup setup = {
    .width = 9, .height = 13, .handicap = 2, .komi = -0.5, .rule_set = QS_GO_RULES_NEW_ZEALAND
  };
  g_autoptr (QsGoNode) root = qs_go_setup_new_root (&setup);
  g_auto (GStrv) stones = qs_go_node_dup_all (root, "AB");

  g_assert_cmpstr (qs_go_node_get (root, "SZ"), ==, "9:13");
  g_assert_cmpstr (qs_go_node_get (root, "KM"), ==, "-0.5");
  g_assert_cmpstr (qs_go_node_get (root, "RU"), ==, "NZ");
  g_assert_cmpstr (qs_go_node_get (root, "HA"), ==, "2");
  g_assert_cmpstrv (stones, ((const char *[]){ "cj", "gd", NULL }));
}

static void
test_cursor_keeps_to_its_line (void)
{
  g_autoptr (QsGoNode) root = qs_go_setup_new_root (&small);
  QsGoNode *first = append (root, new_move (QS_GO_BLACK, 0));
  QsGoNode *second = append (root, new_move (QS_GO_BLACK, 1));
  QsGoNode *reply = append (second, new_move (QS_GO_WHITE, 2));
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (root, &small);
  const QsGoBoard *board = qs_go_position_get_board (qs_go_cursor_get_position (cursor));

  qs_go_cursor_go_to_depth (cursor, 99);
  g_assert_true (qs_go_cursor_get_node (cursor) == first);
  assert_board (board, DIAGRAM ("X..", "..."));

  qs_go_cursor_reload (cursor, (QsGoBookmark){ .leaf = reply, .depth = 1 });
  g_assert_true (qs_go_cursor_get_node (cursor) == second);
  qs_go_cursor_go_to_depth (cursor, 0);
  qs_go_cursor_go_to_depth (cursor, 99);
  g_assert_true (qs_go_cursor_get_node (cursor) == reply);
  assert_board (board, DIAGRAM (".XO", "..."));
}

static void
test_depth_is_no_limit (void)
{
  enum {
    DEPTH = 300000
  };
  g_autoptr (QsGoNode) root = qs_go_setup_new_root (&small);
  QsGoNode *node = root;

  for (int i = 0; i < DEPTH; i++) {
    QsGoColor color = i % 2 == 0 ? QS_GO_BLACK : QS_GO_WHITE;

    node = append (node, qs_go_node_new_move (qs_go_move (color, QS_GO_PASS)));
  }

  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (root, &small);
  qs_go_cursor_reload (cursor, (QsGoBookmark){ .leaf = node, .depth = DEPTH });
  g_assert_cmpuint (qs_go_cursor_get_depth (cursor), ==, DEPTH);
  g_assert_cmpint (qs_go_position_get_passes (qs_go_cursor_get_position (cursor)), ==, DEPTH);
}

static void
test_edit_is_undone_whole (void)
{
  g_autoptr (QsGoNode) root = qs_go_node_new ();
  g_autoptr (QsGoHistory) history = qs_go_history_new ();
  QsGoNode *old = append (root, new_move (QS_GO_BLACK, 0));
  QsGoNode *added = new_move (QS_GO_BLACK, 1);

  qs_go_node_set (root, "RE", "B+R");
  qs_go_history_begin (history, (QsGoBookmark){ .leaf = old, .depth = 1 });
  qs_go_history_place (history, added, root, G_MAXUINT);
  qs_go_history_place (history, added, root, 0);
  qs_go_history_set_property (history, root, "RE", g_strsplit ("W+R", " ", -1));
  qs_go_history_end (history, (QsGoBookmark){ .leaf = added, .depth = 1 });

  g_assert_true (qs_go_history_undo (history).leaf == old);
  g_assert_true (root->first_child == old && old->next_sibling == NULL);
  g_assert_cmpstr (qs_go_node_get (root, "RE"), ==, "B+R");
  g_assert_false (qs_go_history_can_undo (history));

  g_assert_true (qs_go_history_redo (history).leaf == added);
  g_assert_true (root->first_child == added && added->next_sibling == old);
  g_assert_cmpstr (qs_go_node_get (root, "RE"), ==, "W+R");
  g_assert_false (qs_go_history_can_redo (history));

  /* The history now owns the added node, as the leak checker confirms. */
  qs_go_history_undo (history);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/record/properties", test_properties);
  g_test_add_func ("/record/root", test_root);
  g_test_add_func ("/record/cursor-keeps-to-its-line", test_cursor_keeps_to_its_line);
  g_test_add_func ("/record/depth-is-no-limit", test_depth_is_no_limit);
  g_test_add_func ("/record/edit-is-undone-whole", test_edit_is_undone_whole);
  return g_test_run ();
}
