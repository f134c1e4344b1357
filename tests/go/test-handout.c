#include "qs-go-handout.h"
#include "sample.h"

#define GAME                                                                                       \
  "(;C[Intro];B[pd];W[dd]TR[pd]C[Marked]"                                                          \
  "(;B[pp]C[Slow];W[dp])"                                                                          \
  "(;B[cf]C[Approach];W[fc](;B[bd]LB[cc:a][cf:b])(;B[dj]N[Calm]C[Also good])))"

#define PROBLEM                                                                                    \
  "(;AB[rb][qb]AW[ra][qa]TR[ra]C[Kill](;W[sb];B[sc]C[Wrong])(;W[pa];B[pb];W[oa]C[Correct]))"

static const QsGoFigureOptions as_in_books = { .comments = TRUE, .from_one = TRUE };

static QsGoNode *
get_root (const QsCollection *collection)
{
  return qs_collection_get (collection, 0)->root;
}

static char *
describe_view (QsGoRectangle view)
{
  return g_strdup_printf ("%s:%s", qs_go_point_to_sgf (view.top_left).text,
                          qs_go_point_to_sgf (view.bottom_right).text);
}

/* A line for each figure: its words, then what its points show in reading order, then comments. */
static char *
describe (const GPtrArray *figures)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < figures->len; i++) {
    const QsGoFigure *figure = g_ptr_array_index (figures, i);

    if (figure->section != NULL)
      g_string_append_printf (text, "%s\n", figure->section);
    g_string_append_printf (text, "%s|%s|", figure->label != NULL ? figure->label : "",
                            figure->caption);
    for (int point = 0; point < QS_GO_N_CELLS; point++) {
      if (figure->markup->marks[point] != QS_GO_MARK_NONE)
        g_string_append_printf (text, " %s*", qs_go_point_to_sgf (point).text);
      else if (figure->numbers[point] > 0)
        g_string_append_printf (text, " %s%u", qs_go_point_to_sgf (point).text,
                                figure->numbers[point]);
    }
    for (guint j = 0; j < figure->comments->len; j++) {
      const QsGoComment *comment = &g_array_index (figure->comments, QsGoComment, j);

      g_string_append_printf (text, "|%s:%s", comment->move != NULL ? comment->move : "",
                              comment->text);
    }
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

static GPtrArray *
make_figures (const GPtrArray *excerpts, QsGoFigureOptions options, gboolean as_problems)
{
  g_autoptr (QsGoHandout) handout = qs_go_handout_new (excerpts, options, as_problems);

  while (qs_go_handout_add_next (handout))
    continue;
  return qs_go_handout_take_figures (handout);
}

static void
assert_figures (GPtrArray *figures, const char *expected)
{
  g_autofree char *text = describe (figures);

  g_assert_cmpstr (text, ==, expected);
  g_ptr_array_unref (figures);
}

static void
test_diagrams (void)
{
  g_autoptr (QsCollection) collection = parse_sample (GAME);
  g_autoptr (GPtrArray) excerpts = qs_go_excerpts_new ();
  QsGoNode *root = get_root (collection);

  qs_go_excerpts_add_game (excerpts, root, root->first_child->first_child);
  assert_figures (make_figures (excerpts, as_in_books, FALSE),
                  "Diagram 1|Moves 1–4| dd2 pd1 dp4 pp3|:Intro\n"
                  "Diagram 2|After move 2| pd*|:Marked\n"
                  "Diagram 3|After move 3||:Slow\n"
                  "Diagram 4|Variation at move 3| cc* fc2 bd3 cf1|Black 1:Approach\n"
                  "Diagram 5|Calm| fc2 cf1 dj3|Black 3:Also good\n");

  g_ptr_array_remove_range (excerpts, 0, 4);
  assert_figures (make_figures (excerpts, (QsGoFigureOptions){ 0 }, FALSE),
                  "Diagram 1|Calm| fc4 cf3 dj5\n");
}

static void
test_game_as_problems (void)
{
  g_autoptr (QsCollection) collection = parse_sample (GAME);
  g_autoptr (GPtrArray) excerpts = qs_go_excerpts_new ();
  QsGoNode *root = get_root (collection);

  qs_go_excerpts_add_game (excerpts, root, root->first_child->first_child);
  g_ptr_array_remove_range (excerpts, 2, 2);
  g_ptr_array_remove_index (excerpts, 0);
  assert_figures (make_figures (excerpts, as_in_books, TRUE),
                  "Problem 1|Black to Play|\n"
                  "Problem 2|Black to Play|\n"
                  "Answers\n"
                  "Answer 1|| dp2 pp1|:Marked|Black 1:Slow\n"
                  "Answer 2|| fc2 cf1 dj3|Black 1:Approach|Black 3:Also good\n");
}

static void
test_problem_file (void)
{
  g_autoptr (QsCollection) collection = parse_sample (PROBLEM "(;HA[2]AB[dp][pd];W[dd])");
  g_autoptr (GPtrArray) excerpts = qs_go_excerpts_new ();

  qs_go_excerpts_add_problems (excerpts, get_root (collection));
  qs_go_excerpts_add_problems (excerpts, qs_collection_get (collection, 1)->root);

  GPtrArray *figures = make_figures (
      excerpts, (QsGoFigureOptions){ .crop = QS_GO_CROP_STONES, .comments = TRUE }, TRUE);
  for (guint i = 0; i < figures->len; i++) {
    g_autofree char *view = describe_view (((QsGoFigure *) figures->pdata[i])->markup->view);

    g_assert_cmpstr (view, ==, "na:sc");
  }
  assert_figures (figures, "Problem 1|White to Play| ra*|:Kill\n"
                           "Answers\n"
                           "Answer 1|| oa3 pa1 pb2|White 3:Correct\n");
}

/* Every excerpt of these gives a figure, or a problem and an answer, from wherever the user is. */
static void
test_odd_records (void)
{
  static const char *const records[] = {
    "(;)",
    "(;B[aa]C[x])",
    "(;B[aa](;W[])(;AB[cc];C[x])(;AW[dd];B[ee]))",
    "(;(;AB[aa];W[bb])(;AB[cc]C[x];W[dd]BM[1]))",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++) {
    g_autoptr (QsCollection) collection = parse_sample (records[i]);
    QsGoNode *root = get_root (collection);

    for (QsGoNode *node = root; node != NULL; node = qs_go_node_get_following (node, root)) {
      g_autoptr (GPtrArray) excerpts = qs_go_excerpts_new ();

      qs_go_excerpts_add_game (excerpts, root, node);
      qs_go_excerpts_add_problems (excerpts, root);

      g_autoptr (GPtrArray) diagrams = make_figures (excerpts, as_in_books, FALSE);
      g_autoptr (GPtrArray) problems = make_figures (excerpts, as_in_books, TRUE);
      g_assert_cmpuint (diagrams->len, ==, excerpts->len);
      g_assert_cmpuint (problems->len / 2, ==, excerpts->len);
    }
  }
}

static void
test_long_list_keeps_the_current_position (void)
{
  g_autoptr (QsGoNode) root = qs_go_node_new ();
  g_autoptr (GPtrArray) excerpts = qs_go_excerpts_new ();
  QsGoNode *last = NULL;

  for (int i = 0; i < 19 * 19; i++) {
    last = qs_go_node_new_move (qs_go_move (QS_GO_BLACK, qs_go_point (i % 19, i / 19)));
    qs_go_node_insert (root, last, G_MAXUINT);
  }
  qs_go_excerpts_add_game (excerpts, root, last);
  g_assert_cmpuint (excerpts->len, ==, QS_GO_MAX_EXCERPTS);
  g_assert_true (((QsGoExcerpt *) excerpts->pdata[0])->last == last);
}

static void
test_range (void)
{
  g_autoptr (QsCollection) collection =
      parse_sample ("(;C[a];B[aa]C[b];W[bb]C[c];C[d];B[cc];W[dd]C[e];C[f])");
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (get_root (collection));

  assert_figures (qs_go_figures_for_moves (cursor, 2, 4, 2, as_in_books, NULL),
                  "|Moves 2–3| bb1 cc2|White 1:c|:d\n"
                  "|Move 4| dd3|White 3:e|:f\n");
  assert_figures (qs_go_figures_for_moves (cursor, 1, 1, 9, as_in_books, NULL),
                  "|Move 1| aa1|:a|Black 1:b\n");
}

static void
test_crops (void)
{
  static const struct {
    const char *record;
    QsGoCrop crop;
    const char *view;
    const char *notes;
  } cases[] = {
    { "(;AB[dd];W[fc])", QS_GO_CROP_STONES, "aa:ge", "" },
    { "(;AB[jj];W[kk])", QS_GO_CROP_STONES, "ii:ll", "" },
    { "(;AB[dd];W[pq])", QS_GO_CROP_STONES, "aa:ss", "" },
    { "(;AB[dd];W[pq])", QS_GO_CROP_MOVES, "mn:ss", "" },
    { "(;AB[dd];W[pq])", QS_GO_CROP_BOTTOM_LEFT, "aj:js", "1 at Q3" },
    { "(;VW[aa:kk];W[bb])", QS_GO_CROP_STONES, "aa:kk", "" },
    { "(;B[])", QS_GO_CROP_MOVES, "aa:ss", "1 passes" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (QsCollection) collection = parse_sample (cases[i].record);
    g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (get_root (collection));
    g_autoptr (GPtrArray) figures = qs_go_figures_for_moves (
        cursor, 1, 1, 1, (QsGoFigureOptions){ .crop = cases[i].crop }, NULL);
    const QsGoFigure *figure = figures->pdata[0];
    g_autofree char *view = describe_view (figure->markup->view);

    g_assert_cmpstr (view, ==, cases[i].view);
    g_assert_cmpstr (figure->notes, ==, cases[i].notes);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/handout/diagrams", test_diagrams);
  g_test_add_func ("/handout/game-as-problems", test_game_as_problems);
  g_test_add_func ("/handout/problem-file", test_problem_file);
  g_test_add_func ("/handout/odd-records", test_odd_records);
  g_test_add_func ("/handout/long-list", test_long_list_keeps_the_current_position);
  g_test_add_func ("/handout/range", test_range);
  g_test_add_func ("/handout/crops", test_crops);
  return g_test_run ();
}
