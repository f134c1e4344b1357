#include "qs-go-problem.h"

#include "qs-go-remark.h"

/* Where problems start */

static gboolean
changes_stones (const QsGoNode *node)
{
  return qs_go_node_adds_stones (node) || qs_go_node_get (node, "AE") != NULL;
}

static gboolean
has_stones (const QsGoNode *node)
{
  for (; node != NULL; node = node->parent)
    if (qs_go_node_adds_stones (node))
      return TRUE;
  return FALSE;
}

/* It only names or explains what follows. */
static gboolean
is_label (const QsGoNode *node)
{
  return !qs_go_node_has_move (node) && !changes_stones (node);
}

/* Returns the first node below @start that is no label, or NULL. */
static const QsGoNode *
find_first_step (const QsGoNode *start)
{
  const QsGoNode *node = start->first_child;

  while (node != NULL && is_label (node))
    node = qs_go_node_get_following (node, start);
  return node;
}

gboolean
qs_go_problem_has_answers (const QsGoNode *start)
{
  const QsGoNode *step = find_first_step (start);

  return step != NULL && qs_go_node_has_move (step);
}

/* Whether all its branches are answers of one side, rather than problems of their own. */
static gboolean
is_one_problem (const QsGoNode *node)
{
  QsGoColor solver = QS_GO_EMPTY;

  if (node->first_child != NULL && qs_go_node_has_move (node->first_child))
    return TRUE;

  for (const QsGoNode *branch = node->first_child; branch != NULL; branch = branch->next_sibling) {
    const QsGoNode *step = is_label (branch) ? find_first_step (branch) : branch;

    if (step == NULL)
      continue;
    if (!qs_go_node_has_move (step) ||
        (solver != QS_GO_EMPTY && qs_go_node_get_move (step).color != solver))
      return FALSE;
    solver = qs_go_node_get_move (step).color;
  }
  return TRUE;
}

/* The question may be put in a node of its own. */
static QsGoNode *
skip_lone_labels (QsGoNode *node)
{
  while (node->first_child != NULL && node->first_child->next_sibling == NULL &&
         is_label (node->first_child))
    node = node->first_child;
  return node;
}

GPtrArray *
qs_go_problem_find_all (QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  GPtrArray *starts = g_ptr_array_new ();
  QsGoNode *node = root;

  while (node != NULL) {
    QsGoNode *start = skip_lone_labels (node);

    if (!qs_go_node_has_move (node) && !is_one_problem (start)) {
      node = start->first_child;
      continue;
    }
    if (!qs_go_node_has_move (node) &&
        (changes_stones (node) || qs_go_problem_has_answers (start)) && has_stones (node))
      g_ptr_array_add (starts, start);
    node = qs_go_node_skip_subtree (node, root);
  }
  return starts;
}

QsGoColor
qs_go_problem_get_solver (const QsGoNode *start)
{
  g_return_val_if_fail (start != NULL, QS_GO_BLACK);

  if (qs_go_problem_has_answers (start))
    return qs_go_node_get_move (find_first_step (start)).color;

  for (const QsGoNode *node = start; node != NULL; node = node->parent) {
    QsGoColor named = qs_go_node_get_named_turn (node);

    if (named != QS_GO_EMPTY)
      return named;
    if (qs_go_remark_read_turn (node) != QS_GO_EMPTY)
      return qs_go_remark_read_turn (node);
  }
  return QS_GO_BLACK;
}

char *
qs_go_problem_dup_key (const QsGoNode *start)
{
  g_return_val_if_fail (start != NULL, NULL);

  g_autoptr (GString) stones = g_string_new (qs_go_color_letter (qs_go_problem_get_solver (start)));

  for (const QsGoNode *node = start; node != NULL; node = node->parent)
    for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);)
      if (g_strv_contains ((const char *[]){ "AB", "AW", "AE", NULL }, entry.id))
        g_string_append_printf (stones, "%s%s", entry.id, entry.value);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, stones->str, -1);
}

/* Tidying */

/* Leaves what is said of @node to the lines that it has now, and not to any that join them. */
static void
hand_down_remark (QsGoNode *node, QsGoColor solver)
{
  QsGoRemark remark = qs_go_remark_read (node, solver);

  if (remark == QS_GO_REMARK_NONE || node->first_child == NULL)
    return;
  for (QsGoNode *child = node->first_child; child != NULL; child = child->next_sibling)
    qs_go_remark_inherit (child, remark);
  qs_go_remark_inherit (node, QS_GO_REMARK_NONE);
}

/* @branch is (transfer full). It goes before the children that are there, unless one has its move.
 */
static void
add_branch (QsGoNode *node, QsGoNode *branch, QsGoColor solver)
{
  QsGoNode *twin = qs_go_node_has_move (branch)
                       ? qs_go_node_find_child (node, qs_go_node_get_move (branch))
                       : NULL;

  if (twin == NULL) {
    qs_go_node_insert (node, branch, 0);
    return;
  }

  if (twin->first_child != NULL && twin->first_child->next_sibling == NULL)
    hand_down_remark (twin, solver);
  hand_down_remark (branch, solver);
  if (branch->first_child == NULL && qs_go_remark_read (branch, solver) > QS_GO_REMARK_NONE)
    qs_go_remark_inherit (twin, QS_GO_REMARK_RIGHT);
  qs_go_node_move_children (branch, 0, G_MAXUINT, twin, twin->first_child != NULL ? 1 : 0);
  qs_go_node_free (branch);
}

static void
tidy_branches (QsGoNode *node, QsGoColor solver)
{
  g_autoptr (QsGoNode) waiting = qs_go_node_new ();

  qs_go_node_move_children (node, 0, G_MAXUINT, waiting, 0);
  while (waiting->first_child != NULL) {
    QsGoNode *branch = waiting->first_child;

    qs_go_node_unlink (branch);
    if (!is_label (branch)) {
      add_branch (node, branch, solver);
      continue;
    }
    hand_down_remark (branch, solver);
    qs_go_node_move_children (branch, 0, G_MAXUINT, waiting, 0);
    qs_go_node_free (branch);
  }
  qs_go_node_reverse_children (node);
}

void
qs_go_problem_tidy (QsGoNode *start)
{
  g_return_if_fail (start != NULL);

  QsGoColor solver = qs_go_problem_get_solver (start);

  /* A lone node without a move is a remark on the line, and stays. */
  for (QsGoNode *node = start; node != NULL; node = qs_go_node_get_following (node, start))
    if (node == start || qs_go_node_is_fork (node))
      tidy_branches (node, solver);
}

/* Right and wrong */

typedef struct {
  const QsGoNode *node;
  QsGoRemark remark; /* The last on the way to it. */
  gboolean is_on_first_line;
} Step;

/* Each line goes by its last remark. A branch is as right as its best line, and otherwise wrong if
 * its first line is. */
static QsGoRemark
judge (const QsGoNode *branch, QsGoColor solver)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Step));
  QsGoRemark best = QS_GO_REMARK_NONE;
  gboolean is_first_wrong = FALSE;
  Step step = { .node = branch, .remark = QS_GO_REMARK_NONE, .is_on_first_line = TRUE };

  if (qs_go_node_get_move (branch).color == solver && qs_go_node_get (branch, "BM") != NULL)
    return QS_GO_REMARK_WRONG;

  g_array_append_val (waiting, step);
  while (waiting->len > 0 && best != QS_GO_REMARK_RIGHT) {
    step = g_array_index (waiting, Step, waiting->len - 1);
    g_array_set_size (waiting, waiting->len - 1);

    QsGoRemark own = qs_go_remark_read (step.node, solver);
    QsGoRemark remark = own != QS_GO_REMARK_NONE ? own : step.remark;
    if (qs_go_problem_ends_at (step.node)) {
      best = MAX (best, remark);
      is_first_wrong = is_first_wrong || (step.is_on_first_line && remark == QS_GO_REMARK_WRONG);
      continue;
    }
    for (const QsGoNode *child = step.node->first_child; child != NULL;
         child = child->next_sibling) {
      Step next = {
        .node = child,
        .remark = remark,
        .is_on_first_line = step.is_on_first_line && child == step.node->first_child,
      };

      g_array_append_val (waiting, next);
    }
  }
  return best == QS_GO_REMARK_NONE && is_first_wrong ? QS_GO_REMARK_WRONG : best;
}

static QsGoColor
get_mover (const QsGoNode *branch)
{
  return qs_go_node_has_move (branch) ? qs_go_node_get_move (branch).color
                                      : qs_go_problem_get_solver (branch);
}

/* What is said of all the moves that there are to choose from. */
typedef struct {
  QsGoRemark best;
  QsGoRemark worst;
} Choice;

static Choice
judge_choice (const QsGoNode *node)
{
  Choice choice = { .best = QS_GO_REMARK_NONE, .worst = QS_GO_REMARK_NONE };

  for (const QsGoNode *move = node->first_child; move != NULL; move = move->next_sibling) {
    QsGoRemark remark = judge (move, get_mover (move));

    choice.best = MAX (choice.best, remark);
    choice.worst = MIN (choice.worst, remark);
  }
  return choice;
}

static gboolean
is_good_among (const QsGoNode *move, Choice choice)
{
  QsGoRemark own = judge (move, get_mover (move));

  if (own != QS_GO_REMARK_NONE)
    return own != QS_GO_REMARK_WRONG;
  if (choice.best == QS_GO_REMARK_RIGHT)
    return FALSE;
  if (move == move->parent->first_child)
    return TRUE;
  return choice.best == QS_GO_REMARK_NONE && choice.worst == QS_GO_REMARK_WRONG;
}

gboolean
qs_go_problem_is_good (const QsGoNode *move)
{
  g_return_val_if_fail (move != NULL && move->parent != NULL, FALSE);

  return is_good_among (move, judge_choice (move->parent));
}

gboolean
qs_go_problem_ends_at (const QsGoNode *node)
{
  g_return_val_if_fail (node != NULL, TRUE);

  return node->first_child == NULL || (qs_go_node_has_move (node) && qs_go_remark_ends_line (node));
}

const QsGoNode *
qs_go_problem_find_answer (const QsGoNode *node)
{
  g_return_val_if_fail (node != NULL, NULL);

  Choice choice = judge_choice (node);
  const QsGoNode *move = node->first_child;

  while (move != NULL && !is_good_among (move, choice))
    move = move->next_sibling;
  return move;
}

/* The first, unless the author has only worked out another to the end. */
static const QsGoNode *
choose_resistance (const QsGoNode *node, QsGoColor solver)
{
  for (const QsGoNode *reply = node->first_child; reply != NULL && qs_go_node_is_fork (node);
       reply = reply->next_sibling)
    if (judge (reply, solver) == QS_GO_REMARK_RIGHT)
      return reply;
  return node->first_child;
}

const QsGoNode *
qs_go_problem_find_reply (const QsGoNode *move)
{
  g_return_val_if_fail (move != NULL && move->first_child != NULL, NULL);

  QsGoColor solver = qs_go_node_get_move (move).color;
  const QsGoNode *node = choose_resistance (move, solver);

  /* Nodes without a move go with the reply. */
  while (!qs_go_problem_ends_at (node) && qs_go_node_get_move (node->first_child).color != solver)
    node = node->first_child;
  return node;
}
