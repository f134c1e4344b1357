#include "qs-queens-trace.h"

#include "qs-queens-forward.h"
#include "qs-queens-plain.h"
#include "qs-queens-repair.h"

static QsQueensNode *
get_node (const QsQueensTrace *self, guint index)
{
  return &g_array_index (self->nodes, QsQueensNode, index);
}

static void
record_steps (QsQueensTrace *self, guint32 seed)
{
  if (self->method == QS_QUEENS_METHOD_MIN_CONFLICTS) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);

    qs_queens_repair_search (self->size, random, self->steps);
    return;
  }

  if (self->method == QS_QUEENS_METHOD_PLAIN)
    qs_queens_plain_search (self->size, NULL, NULL, self->steps);
  else
    qs_queens_forward_search (self->size, self->method == QS_QUEENS_METHOD_FEWEST_FIRST,
                              self->steps);
  qs_queens_report (self->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_END });
}

/* Follows the last step of @replay in the tree. @current is the node that the search is at. */
static void
grow_tree (QsQueensTrace *self, const QsQueensReplay *replay, guint *current)
{
  if (replay->last_step.kind == QS_QUEENS_STEP_REMOVE) {
    QsQueensNode *node = get_node (self, *current);

    *current = node->parent;
    get_node (self, *current)->last_leaf = node->last_leaf;
  } else if (replay->last_step.kind == QS_QUEENS_STEP_PLACE) {
    const QsQueensNode *parent = get_node (self, *current);
    gboolean is_first_child = *current == self->nodes->len - 1;
    guint leaf = is_first_child ? parent->last_leaf : parent->last_leaf + 1;
    QsQueensNode node = { .parent = *current,
                          .first_step = replay->n_steps,
                          .first_leaf = leaf,
                          .last_leaf = leaf,
                          .depth = parent->depth + 1,
                          .is_solution = FALSE };

    *current = self->nodes->len;
    g_array_append_val (self->nodes, node);
  }
}

static int
count_attacking_pairs (const QsQueensReplay *replay, int size)
{
  int count = 0;

  for (int a = 0; a < size; a++)
    for (int b = 0; b < a; b++)
      if (qs_queens_share_line (qs_queens_replay_get_queen (replay, a),
                                qs_queens_replay_get_queen (replay, b)))
        count++;
  return count;
}

/* Adds a node for each full board of min-conflicts. Until invert_depths(), its depth is the number
 * of pairs that attack each other. */
static void
grow_chain (QsQueensTrace *self, const QsQueensReplay *replay, guint *current)
{
  QsQueensStep step = replay->last_step;

  if (step.kind == QS_QUEENS_STEP_MOVE ||
      (step.kind == QS_QUEENS_STEP_PLACE && step.row == self->size - 1)) {
    guint index = self->nodes->len;
    QsQueensNode node = { .parent = *current,
                          .first_step = replay->n_steps,
                          .first_leaf = index,
                          .last_leaf = index,
                          .depth = count_attacking_pairs (replay, self->size),
                          .is_solution = FALSE };

    *current = index;
    self->height = MAX (self->height, node.depth);
    g_array_append_val (self->nodes, node);
  }
}

static void
invert_depths (QsQueensTrace *self)
{
  for (guint i = 0; i < self->nodes->len; i++)
    get_node (self, i)->depth = self->height - get_node (self, i)->depth;
}

QsQueensTrace *
qs_queens_trace_new (int size, QsQueensMethod method, guint32 seed)
{
  QsQueensTrace *self = g_new0 (QsQueensTrace, 1);
  gboolean is_chain = method == QS_QUEENS_METHOD_MIN_CONFLICTS;
  QsQueensReplay replay = { 0 };
  guint current = 0;

  self->size = size;
  self->method = method;
  self->height = is_chain ? 1 : size;
  self->steps = g_array_new (FALSE, FALSE, sizeof (QsQueensStep));
  self->nodes = g_array_new (FALSE, TRUE, sizeof (QsQueensNode));
  if (!is_chain)
    g_array_set_size (self->nodes, 1); /* The root, which is the empty board. */
  record_steps (self, seed);

  while (replay.n_steps < self->steps->len) {
    qs_queens_trace_seek (self, &replay, replay.n_steps + 1);
    if (is_chain)
      grow_chain (self, &replay, &current);
    else
      grow_tree (self, &replay, &current);
    if (replay.last_step.kind == QS_QUEENS_STEP_SOLUTION) {
      get_node (self, current)->is_solution = TRUE;
      if (replay.effort.solutions == 1)
        self->to_first_solution = replay.effort;
    }
  }
  self->in_all = replay.effort;
  if (is_chain)
    invert_depths (self);
  return self;
}

void
qs_queens_trace_free (QsQueensTrace *self)
{
  g_array_unref (self->steps);
  g_array_unref (self->nodes);
  g_free (self);
}

/* Going back is starting over: the longest trace replays in a few milliseconds. */
void
qs_queens_trace_seek (const QsQueensTrace *self, QsQueensReplay *replay, guint n_steps)
{
  if (n_steps < replay->n_steps)
    *replay = (QsQueensReplay){ 0 };
  while (replay->n_steps < MIN (n_steps, self->steps->len))
    qs_queens_replay_apply (replay, &g_array_index (self->steps, QsQueensStep, replay->n_steps));
}

/* How many steps lead to the first of @kind after @n_steps, or else to the end. */
static guint
find_step (const QsQueensTrace *self, guint n_steps, QsQueensStepKind kind)
{
  for (guint i = n_steps; i < self->steps->len; i++)
    if (g_array_index (self->steps, QsQueensStep, i).kind == kind)
      return i + 1;
  return self->steps->len;
}

guint
qs_queens_trace_find_solution (const QsQueensTrace *self, guint n_steps)
{
  return find_step (self, n_steps, QS_QUEENS_STEP_SOLUTION);
}

guint
qs_queens_trace_find_dead_end (const QsQueensTrace *self, guint n_steps)
{
  if (self->method == QS_QUEENS_METHOD_MIN_CONFLICTS)
    return find_step (self, n_steps, QS_QUEENS_STEP_RESTART);
  return find_step (self, n_steps, QS_QUEENS_STEP_DEAD_END);
}

guint
qs_queens_trace_count_nodes (const QsQueensTrace *self, const QsQueensReplay *replay)
{
  guint count = 0;

  while (count < self->nodes->len && get_node (self, count)->first_step <= replay->n_steps)
    count++;
  return count;
}

guint
qs_queens_trace_get_current_node (const QsQueensTrace *self, const QsQueensReplay *replay)
{
  guint node = MAX (qs_queens_trace_count_nodes (self, replay), 1) - 1;

  if (self->method != QS_QUEENS_METHOD_MIN_CONFLICTS)
    while (get_node (self, node)->depth > qs_queens_set_count (&replay->queens))
      node = get_node (self, node)->parent;
  return node;
}
