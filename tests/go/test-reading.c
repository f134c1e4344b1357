/* What is read out of a record: figures, the tree's map, searches and game information. */
#include "diagram.h"
#include "qs-go-figure-text.h"
#include "qs-go-info.h"
#include "qs-go-search.h"
#include "qs-go-tree-map.h"
#include "qs-go-units.h"
#include "sample.h"

#include <string.h>

static QsGoCursor *
new_cursor (QsCollection *collection)
{
  return qs_go_cursor_new_for_record (qs_collection_get (collection, 0)->root);
}

static void
test_numbered_figures (void)
{
  g_autoptr (QsCollection) collection =
      parse_sample ("(;SZ[4:3];B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[];W[bb];B[cb];W[];B[bb])");
  g_autoptr (QsGoCursor) cursor = new_cursor (collection);
  g_autoptr (GPtrArray) whole =
      qs_go_figures_for_moves (cursor, 1, 99, 99, (QsGoFigureOptions){ 0 }, NULL);
  g_autoptr (GPtrArray) split =
      qs_go_figures_for_moves (cursor, 5, 11, 4, (QsGoFigureOptions){ 0 }, NULL);
  const QsGoFigure *figure = whole->pdata[0];

  g_assert_cmpstr (figure->caption, ==, "Moves 1–11");
  g_assert_cmpstr (figure->notes, ==, "7 passes, 10 passes, 11 at 8");
  assert_board (&figure->board, DIAGRAM (".XO.", "XOXO", ".XO."));
  g_assert_cmpuint (figure->numbers[qs_go_point (1, 1)], ==, 8);

  g_assert_cmpuint (split->len, ==, 2);
  figure = split->pdata[1];
  g_assert_cmpstr (figure->caption, ==, "Moves 9–11");
  g_assert_cmpstr (figure->notes, ==, "10 passes, 11 at B2");
  g_assert_cmpuint (figure->numbers[qs_go_point (1, 1)], ==, 0);

  g_autoptr (GError) error = NULL;
  g_assert_null (qs_go_figures_for_moves (cursor, 12, 20, 5, (QsGoFigureOptions){ 0 }, &error));
  g_assert_error (error, QS_GO_FIGURE_ERROR, QS_GO_FIGURE_ERROR_NO_SUCH_MOVE);
}

static void
test_text_diagram (void)
{
  g_autoptr (QsCollection) collection = parse_sample ("(;SZ[3:2]AB[aa:ba]AW[ab]TR[ba]LB[cb:A])");
  g_autoptr (QsGoCursor) cursor = new_cursor (collection);
  g_autoptr (GPtrArray) figures = qs_go_figures_for_position (cursor, FALSE);
  g_autofree char *text = qs_go_figure_to_text (figures->pdata[0]);

  g_assert_cmpstr (text, ==, "$$\n$$ +-------+\n$$ | X Y . |\n$$ | O . a |\n$$ +-------+\n");
}

static void
test_move_numbers_follow_mn (void)
{
  g_autoptr (QsCollection) collection = parse_sample ("(;SZ[3];MN[101]B[aa];W[bb];MN[7]B[cc])");
  g_autoptr (QsGoCursor) cursor = new_cursor (collection);
  g_autoptr (GPtrArray) figures =
      qs_go_figures_for_moves (cursor, 1, 2, 99, (QsGoFigureOptions){ 0 }, NULL);
  const QsGoFigure *figure = figures->pdata[0];

  g_assert_cmpuint (qs_go_cursor_get_move_number (cursor, 2), ==, 102);
  g_assert_cmpuint (qs_go_cursor_get_move_number (cursor, 3), ==, 7);
  g_assert_cmpstr (figure->caption, ==, "Moves 101–102");
  g_assert_cmpuint (figure->numbers[qs_go_point (1, 1)], ==, 102);

  guint first = 102;
  guint last = 103;
  qs_go_figures_count_range (cursor, &first, &last);
  g_assert_cmpuint (first, ==, 2);
  g_assert_cmpuint (last, ==, 3);
}

static void
test_view_and_dimming_are_inherited (void)
{
  g_autoptr (QsCollection) collection =
      parse_sample ("(;SZ[9]VW[aa:cb]DD[aa];B[bb];DD[]W[ca];VW[]B[ab])");
  g_autoptr (QsGoCursor) cursor = new_cursor (collection);
  static const struct {
    gboolean is_dimmed;
    gboolean is_cropped;
  } expected[] = { { TRUE, TRUE }, { TRUE, TRUE }, { FALSE, TRUE }, { FALSE, FALSE } };

  for (guint depth = 0; depth < G_N_ELEMENTS (expected); depth++) {
    qs_go_cursor_go_to_depth (cursor, depth);

    g_autoptr (GPtrArray) figures = qs_go_figures_for_position (cursor, FALSE);
    const QsGoFigure *figure = figures->pdata[0];
    g_autofree char *text = qs_go_figure_to_text (figure);
    g_assert_cmpint (figure->markup->dimmed[qs_go_point (0, 0)], ==, expected[depth].is_dimmed);
    g_assert_cmpint (strstr (text, "|\n") == NULL, ==, expected[depth].is_cropped);
  }
}

static void
test_map_has_no_crossings (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  QsGoNode *nodes[2000] = { qs_go_node_new () };
  g_autoptr (QsGoNode) root = nodes[0];

  for (int i = 1; i < (int) G_N_ELEMENTS (nodes); i++) {
    QsGoNode *parent = nodes[g_rand_int_range (random, MAX (i - 40, 0), i)];

    nodes[i] = qs_go_node_new ();
    qs_go_node_insert (parent, nodes[i], G_MAXUINT);
  }

  g_autoptr (QsGoTreeMap) map = qs_go_tree_map_new (root);
  for (gsize i = 1; i < G_N_ELEMENTS (nodes); i++) {
    guint column = qs_go_node_get_depth (nodes[i]);
    const QsGoTreeSpot *spot = qs_go_tree_map_find (map, column, nodes[i]);
    const QsGoTreeSpot *parent = qs_go_tree_map_find (map, column - 1, nodes[i]->parent);

    g_assert_true (qs_go_tree_map_seek (map, column, spot->lane) == spot);
    g_assert_cmpuint (spot->parent_lane, ==, parent->lane);
    g_assert_cmpint (spot->lane == parent->lane, ==, nodes[i]->parent->first_child == nodes[i]);
    if (parent + 1 < qs_go_tree_map_get_end (map, column - 1))
      g_assert_cmpuint (parent[1].lane, >=, spot->lane);
  }
}

/* Each variation reaches past the next two forks. */
static void
test_map_of_an_annotated_game (void)
{
  g_autoptr (QsGoNode) root = qs_go_node_new ();
  QsGoNode *fork = root;

  for (int i = 0; i < 40; i++) {
    QsGoNode *next = qs_go_node_new ();

    qs_go_node_insert (fork, next, 0);
    for (int j = 0; j < 3; j++) {
      qs_go_node_insert (fork, qs_go_node_new (), G_MAXUINT);
      fork = j == 0 ? next->next_sibling : fork->first_child;
    }
    fork = next;
  }

  g_autoptr (QsGoTreeMap) map = qs_go_tree_map_new (root);
  g_assert_cmpuint (map->n_lanes, ==, 5);
  for (guint column = 1; column < map->n_columns; column++) {
    for (const QsGoTreeSpot *spot = qs_go_tree_map_seek (map, column, 0);
         spot < qs_go_tree_map_get_end (map, column); spot++) {
      g_assert_true (qs_go_tree_map_seek (map, column, spot->lane) == spot);
      g_assert_cmpuint (qs_go_tree_map_find (map, column - 1, spot->node->parent)->lane, ==,
                        spot->parent_lane);
    }
  }
}

static void
assert_found (const QsGoNode *node, const char *point)
{
  g_assert_nonnull (node);
  assert_name (qs_go_point_to_sgf (qs_go_node_get_move (node).point), point);
}

static void
test_search (void)
{
  g_autoptr (QsCollection) collection =
      parse_sample ("(;SZ[9];B[aa]C[Ärger];W[bb](;B[cc]TE[1];W[dd]C[])(;B[ee]N[ärger]))");
  g_autoptr (QsGoCursor) cursor = new_cursor (collection);

  qs_go_cursor_go_to_depth (cursor, 1);
  assert_found (qs_go_search_line (cursor, qs_go_node_has_comment, FALSE), "cc");
  assert_found (qs_go_search_line (cursor, qs_go_node_is_fork, FALSE), "bb");
  assert_found (qs_go_search_text (cursor, "ÄRG", FALSE), "ee");
  assert_found (qs_go_search_text (cursor, "e5", TRUE), "ee");
  assert_found (qs_go_search_point (cursor, qs_go_point (3, 3)), "dd");
  g_assert_null (qs_go_search_point (cursor, qs_go_point (4, 4)));
  g_assert_null (qs_go_search_text (cursor, "joseki", FALSE));

  qs_go_cursor_go_to_depth (cursor, 3);
  assert_found (qs_go_search_text (cursor, "ärg", TRUE), "aa");
  g_assert_null (qs_go_search_line (cursor, qs_go_node_has_comment, FALSE));
}

static void
test_information (void)
{
  g_autoptr (QsCollection) collection = parse_sample ("(;PB[Go\nSeigen]BR[9p]DT[1957]RE[W+2,5])");
  const QsGoNode *root = qs_collection_get (collection, 0)->root;
  g_autofree char *title = qs_go_info_dup_title (root);
  g_autofree char *result = qs_go_info_dup_result (root);
  g_autofree char *details = qs_go_info_dup_details (root);

  g_assert_cmpstr (title, ==, "Go Seigen 9p – White");
  g_assert_cmpstr (result, ==, "White Wins by 2.5");
  g_assert_cmpstr (details, ==, "1957 · White Wins by 2.5");
  g_assert_true (qs_go_info_matches (root, NULL, (const char *[]){ "wins", "w+2", NULL }));
  g_assert_true (qs_go_info_matches (root, NULL, (const char *[]){ "1957", "seigen", NULL }));
  g_assert_true (
      qs_go_info_matches (root, "Cup/1958.sgf", (const char *[]){ "cup", "seigen", NULL }));
  g_assert_false (qs_go_info_matches (root, NULL, (const char *[]){ "1958", "seigen", NULL }));
}

static void
test_names_that_run_right_to_left (void)
{
  g_autoptr (QsCollection) collection = parse_sample ("(;PB[משה]BR[3d]PW[Ben]WR[5k])");
  g_autofree char *title = qs_go_info_dup_title (qs_collection_get (collection, 0)->root);
  g_autofree char *plain = qs_go_info_dup_without_marks (title);

  g_assert_cmpstr (title, ==, "\u200e\u2068משה 3d\u2069 – \u200e\u2068Ben 5k\u2069");
  g_assert_cmpstr (plain, ==, "משה 3d – Ben 5k");
}

static QsGoSetup
read_setup (const char *text)
{
  g_autoptr (QsCollection) collection = parse_sample (text);

  return qs_go_setup_from_root (qs_collection_get (collection, 0)->root);
}

static void
test_stones (void)
{
  static const struct {
    double points;
    const char *stones;
  } cases[] = { { 7.5, "3¾" }, { 0.5, "¼" },    { 1, "½" },        { 8, "4" },
                { 0, "0" },    { -6.5, "-3¼" }, { 0.25, "0.125" }, { 1e12, "5e+11" } };
  g_autofree char *komi = qs_go_units_describe_komi (7.5, QS_GO_RULES_CHINESE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *stones = qs_go_units_to_stones (cases[i].points);

    g_assert_cmpstr (stones, ==, cases[i].stones);
  }
  g_assert_cmpstr (komi, ==, "komi 7.5");
}

static void
test_information_outside_the_root (void)
{
  const char *text = "(;SZ[9];B[aa];PB[Ann]PW[Bob]KM[7.5]RU[Chinese]RE[W+R];W[bb])";
  g_autoptr (QsCollection) collection = parse_sample (text);
  g_autofree char *title = qs_go_info_dup_title (qs_collection_get (collection, 0)->root);

  g_assert_cmpstr (title, ==, "Ann – Bob");
  g_assert_cmpfloat (read_setup (text).komi, ==, 7.5);
  g_assert_cmpint (read_setup (text).rule_set, ==, QS_GO_RULES_CHINESE);
}

static void
test_handicap_is_what_stands (void)
{
  g_assert_cmpint (read_setup ("(;HA[9999];B[aa];W[bb])").handicap, ==, 0);
  g_assert_cmpint (read_setup ("(;HA[9999]AB[aa:ca];W[bb])").handicap, ==, 3);
  g_assert_cmpint (read_setup ("(;HA[2]AB[aa:ca];W[bb])").handicap, ==, 3);
  g_assert_cmpint (read_setup ("(;HA[4]AB[aa:da];AE[aa:ba];W[bb])").handicap, ==, 2);
  g_assert_cmpint (read_setup ("(;AB[aa:ca];W[bb])").handicap, ==, 3);
  g_assert_cmpint (read_setup ("(;HA[2];B[aa];W[];B[cc];W[bb])").handicap, ==, 2);
  g_assert_cmpint (read_setup ("(;AB[aa:ca]AW[ee];W[bb])").handicap, ==, 0);
}

static void
test_rule_names (void)
{
  static const struct {
    const char *name;
    QsGoRuleSet rule_set;
    gboolean is_stand_in;
  } cases[] = {
    { "中国规则", QS_GO_RULES_CHINESE, FALSE },      { "中国ルール", QS_GO_RULES_CHINESE, FALSE },
    { "중국룰", QS_GO_RULES_CHINESE, FALSE },        { "日韩规则", QS_GO_RULES_JAPANESE, FALSE },
    { "日本ルール", QS_GO_RULES_JAPANESE, FALSE },   { "한국 규칙", QS_GO_RULES_KOREAN, FALSE },
    { "韓國規則", QS_GO_RULES_KOREAN, FALSE },       { "", QS_GO_RULES_JAPANESE, FALSE },
    { "Ing", QS_GO_RULES_NEW_ZEALAND, TRUE },        { "GOE", QS_GO_RULES_NEW_ZEALAND, TRUE },
    { "应氏规则", QS_GO_RULES_NEW_ZEALAND, TRUE },   { "Our club's", QS_GO_RULES_JAPANESE, TRUE },
    { "AGA (pass stones)", QS_GO_RULES_AGA, FALSE }, { "Stone scoring", QS_GO_RULES_CHINESE, TRUE },
    { "Area scoring", QS_GO_RULES_CHINESE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gboolean is_stand_in = FALSE;

    g_assert_cmpint (qs_go_rules_recognize (cases[i].name, &is_stand_in), ==, cases[i].rule_set);
    g_assert_cmpint (is_stand_in, ==, cases[i].is_stand_in);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reading/numbered-figures", test_numbered_figures);
  g_test_add_func ("/reading/text-diagram", test_text_diagram);
  g_test_add_func ("/reading/move-numbers-follow-mn", test_move_numbers_follow_mn);
  g_test_add_func ("/reading/view-and-dimming-are-inherited", test_view_and_dimming_are_inherited);
  g_test_add_func ("/reading/map-has-no-crossings", test_map_has_no_crossings);
  g_test_add_func ("/reading/map-of-an-annotated-game", test_map_of_an_annotated_game);
  g_test_add_func ("/reading/search", test_search);
  g_test_add_func ("/reading/information", test_information);
  g_test_add_func ("/reading/names-that-run-right-to-left", test_names_that_run_right_to_left);
  g_test_add_func ("/reading/stones", test_stones);
  g_test_add_func ("/reading/information-outside-the-root", test_information_outside_the_root);
  g_test_add_func ("/reading/handicap-is-what-stands", test_handicap_is_what_stands);
  g_test_add_func ("/reading/rule-names", test_rule_names);
  return g_test_run ();
}
