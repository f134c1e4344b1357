/* Boards drawn in text. */
#include "qs-go-figure-text.h"
#include "sample.h"

#include <string.h>

typedef struct {
  const char *name;
  const char *text;
  const char *expected; /* The record, or a part of the refusal. */
} Diagram;

/* clang-format off */
static const Diagram diagrams[] = {
  { "whole",
    "$$W Ladder\n"
    "$$ +-------+\n"
    "$$ | X 2 . |\n"
    "$$ | 1 , O |\n"
    "$$ +-------+\n",
    "(;AB[aa]AW[cb]PL[W]GN[Ladder]SZ[3:2]KM[0];W[ab];B[ba])" },
  { "corner",
    "$$B\n"
    "$$ . X |\n"
    "$$ O . |\n"
    "$$ -----\n",
    "(;AB[sr]AW[rs]VW[rr:ss]PL[B]SZ[19]KM[0])" },
  { "corner-of-a-stated-size",
    "$$c9m11\n"
    "$$ -----\n"
    "$$ . 1 |\n"
    "$$ . . |\n",
    "(;VW[ha:ib]SZ[9]KM[0];B[ia]MN[11])" },
  { "marks",
    "$$ +-------+\n"
    "$$ | Y @ a |\n"
    "$$ | C Z ? |\n"
    "$$ +-------+\n"
    "$$ {AR 1:1 3:2}\n",
    "(;AB[aa][bb]AW[ba]TR[aa]SQ[ba]LB[ca:a]CR[ab]MA[bb]SL[cb]AR[aa:cb]SZ[3:2]KM[0])" },
  { "move-in-the-title",
    "$$B 3 at 1\n"
    "$$ +-----+\n"
    "$$ | 1 2 |\n"
    "$$ | O . |\n"
    "$$ +-----+\n",
    "(;AW[ab]PL[B]GN[3 at 1]SZ[2]KM[0];B[aa];W[ba];B[aa])" },
  { "move-in-a-forum's-title",
    "$$B :b3: at :b1:\n"
    "$$ +—————+\n"
    "$$ | 1 2 |\n"
    "$$ | O . |\n"
    "$$ +—————+\n",
    "(;AW[ab]PL[B]GN[:b3: at :b1:]SZ[2]KM[0];B[aa];W[ba];B[aa])" },
  { "stars-and-a-turn",
    "White to play\n"
    "* . .\n"
    ". o .\n"
    ". . .\n",
    "(;AB[aa]AW[bb]SZ[3]KM[0]PL[W])" },
  { "in-a-forum",
    "What now?\n"
    "> [go]$$\n"
    "> $$ +-----+\n"
    "> $$\u00a0|\u00a0X\u00a0.\u00a0|\n"
    "> $$ | . O |\n"
    "> $$ +-----+[/go]\n",
    "(;AB[aa]AW[bb]SZ[2]KM[0])" },
  { "bare",
    "X..\r\n"
    ".O.\r\n"
    "...\r\n",
    "(;AB[aa]AW[bb]SZ[3]KM[0])" },
  { "from-gnu-go",
    "   A B C D E\n"
    " 5 . . . . . 5\n"
    " 4 . X . + . 4\n"
    " 3 . .(O). . 3     WHITE (O) has captured 0 stones\n"
    " 2 . . . . . 2     BLACK (X) has captured 0 stones\n"
    " 1 . . . . . 1\n"
    "   A B C D E\n",
    "(;AB[bb]AW[cc]SZ[5]KM[0])" },
  { "quoted-and-double-spaced",
    "Ann wrote:\n"
    "> . # .\n"
    ">\n"
    "> O . .\n"
    ">\n"
    "> . . .\n"
    "Is it alive?\n",
    "(;AB[ba]AW[ab]SZ[3]KM[0])" },
  { "corner-by-its-coordinates",
    "    R S T\n"
    " 19 . X .\n"
    " 18 O . .\n"
    " 17 . . .\n",
    "(;AB[ra]AW[qb]VW[qa:sc]SZ[19]KM[0])" },
  { "corner-by-its-frame",
    "| . X .\n"
    "| O . .\n"
    "| . . .\n"
    "+------\n",
    "(;AB[bq]AW[ar]VW[aq:cs]SZ[19]KM[0])" },
  { "drawn-with-boxes",
    "┌┬●\n"
    "├○┤\n"
    "└┴┘\n",
    "(;AB[ca]AW[bb]SZ[3]KM[0])" },
};

static const Diagram refusals[] = {
  { "short-row",
    "$$ | . X . |\n"
    "$$ | . O |\n",
    "Row 2 of the diagram, from the top, has a length of 2, and not 3" },
  { "short-plain-row",
    ". X . .\n"
    ". O . .\n"
    ". . .\n"
    ". . . .\n",
    "Row 3 of the diagram, from the top, has a length of 3, and not 4" },
  { "missing-row",
    "5 . X . . .\n"
    "4 . . O . .\n"
    "2 . . . . .\n"
    "1 . . . . .\n",
    "The diagram has no row 3" },
  { "unknown-symbol",
    "$$ | . X . |\n"
    "$$ | . % . |\n",
    "Row 2 of the diagram, from the top, has an unknown symbol" },
  { "move-twice",
    "$$ | 1 . |\n"
    "$$ | . 1 |\n",
    "move 1 twice" },
  { "second-of-two",
    "$$ | X . |\n"
    "$$ | . . |\n"
    "\n"
    "$$ | X . |\n"
    "$$ | . |\n",
    "Diagram 2: Row 2" },
  { "sums",
    "$$ a + b\n"
    "$$ c + d\n"
    "$$ e + 1\n",
    "no game" },
  { "table",
    "+---+---+\n"
    "| 1 | 2 |\n"
    "+---+---+\n"
    "| 3 | 4 |\n"
    "+---+---+\n",
    "no game" },
  { "formula",
    "$$\n"
    "x + y = z\n"
    "$$\n",
    "no game" },
};
/* clang-format on */

static void
test_diagram (gconstpointer data)
{
  const Diagram *diagram = data;
  g_autoptr (QsCollection) collection = parse_sample (diagram->text);

  g_assert_cmpuint (collection->records->len, ==, 1);
  assert_tree (qs_collection_get (collection, 0)->root, diagram->expected);
  g_assert_true (qs_collection_differs_from_file (collection));
}

static void
test_refusal (gconstpointer data)
{
  const Diagram *diagram = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (qs_collection_parse (diagram->text, strlen (diagram->text), NULL, &error));
  g_assert_nonnull (strstr (error->message, diagram->expected));
}

static void
test_each_is_a_game (void)
{
  g_autoptr (QsCollection) collection =
      parse_sample ("$$B One\n$$ | X .\n$$ | . .\n\nThen:\n$$W Two\n$$ | O .\n$$ | . .\n");

  g_assert_cmpuint (collection->records->len, ==, 2);
  g_assert_cmpstr (qs_go_node_get (qs_collection_get (collection, 1)->root, "GN"), ==, "Two");
}

static void
assert_repairs (const char *text, QsRepairs repairs)
{
  g_autoptr (QsCollection) collection = parse_sample (text);

  g_assert_cmphex (qs_collection_get (collection, 0)->repairs, ==, repairs);
}

static void
test_doubts_are_told (void)
{
  assert_repairs ("$$ 2 connects\n$$ | 1 .\n$$ | . 3\n", QS_REPAIR_MISSING_MOVE);
  assert_repairs (". X . .\n. O . .\n. . . .\n", QS_REPAIR_OBLONG_DIAGRAM);
  assert_repairs ("$$m11\n$$ | 1 .\n$$ | . 2\n", 0);
}

static char *
draw_position (QsGoNode *root)
{
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (root);
  g_autoptr (GPtrArray) figures = qs_go_figures_for_position (cursor, FALSE);

  return qs_go_figure_to_text (figures->pdata[0]);
}

static QsGoNode *
make_position (GRand *random)
{
  static const char *const stones[] = { "AB", "AW", "AE", "AE" };
  static const char *const marks[] = { "TR", "SQ", "CR", "MA" };
  int width = g_rand_int_range (random, 2, QS_GO_MAX_SIZE + 1);
  int height = g_rand_int_range (random, 2, QS_GO_MAX_SIZE + 1);
  g_autoptr (GString) block = g_string_new (NULL);
  QsGoNode *root = qs_go_node_new ();

  for (int row = 0; row < height; row++) {
    for (int column = 0; column < width; column++) {
      QsGoName point = qs_go_point_to_sgf (qs_go_point (column, row));

      qs_go_block_append (block, stones[g_rand_int_range (random, 0, 4)], point.text);
      if (g_rand_int_range (random, 0, 10) == 0)
        qs_go_block_append (block, marks[g_rand_int_range (random, 0, 4)], point.text);
    }
  }
  qs_go_node_set_block (root, block);
  qs_go_node_merge_repeats (root);
  qs_go_setup_write_size (&(QsGoSetup){ .width = width, .height = height }, root);
  return root;
}

static void
test_we_read_what_we_write (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);

  for (int i = 0; i < 50; i++) {
    g_autoptr (QsGoNode) root = make_position (random);
    g_autofree char *text = draw_position (root);
    g_autoptr (QsCollection) collection = parse_sample (text);
    g_autofree char *again = draw_position (qs_collection_get (collection, 0)->root);

    g_assert_cmpstr (again, ==, text);
  }
}

static void
add_cases (const char *prefix, const Diagram *cases, gsize n_cases, GTestDataFunc test)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autofree char *path = g_strconcat (prefix, cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_cases ("/diagrams/read/", diagrams, G_N_ELEMENTS (diagrams), test_diagram);
  add_cases ("/diagrams/refused/", refusals, G_N_ELEMENTS (refusals), test_refusal);
  g_test_add_func ("/diagrams/each-is-a-game", test_each_is_a_game);
  g_test_add_func ("/diagrams/doubts-are-told", test_doubts_are_told);
  g_test_add_func ("/diagrams/we-read-what-we-write", test_we_read_what_we_write);
  return g_test_run ();
}
