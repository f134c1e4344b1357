#include "qs-queens-trace.h"

#include "qs-queens-forward.h"
#include "qs-queens-plain.h"
#include "qs-queens-repair.h"

#define CHECKPOINT_INTERVAL 32768

static void
record_steps (QsQueensTrace *self)
{
  if (self->method == QS_QUEENS_METHOD_MIN_CONFLICTS) {
    g_autoptr (GRand) random = g_rand_new_with_seed (self->seed);

    qs_queens_repair_search (self->start.size, random, self->steps);
    return;
  }

  if (self->method == QS_QUEENS_METHOD_PLAIN)
    qs_queens_plain_report (&self->start, self->steps);
  else
    qs_queens_forward_search (self->start.size, self->method == QS_QUEENS_METHOD_FEWEST_FIRST,
                              self->steps);
  qs_queens_report (self->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_END });
}

static void
open_square (QsCallTree *tree, const QsQueensReplay *replay)
{
  qs_call_tree_open (tree, replay->n_steps,
                     qs_queens_name_square (qs_queens_step_get_square (&replay->last_step)).text);
}

static void
add_solution (QsCallTree *tree, const QsQueensReplay *replay)
{
  g_autofree char *number = g_strdup_printf ("%u", replay->effort.solutions);

  qs_call_tree_open (tree, replay->n_steps, number);
  qs_call_tree_close (tree, replay->n_steps, QS_OUTCOME_FOUND);
}

/* Follows the last step of @replay. */
static void
grow_tree (QsCallTree *tree, const QsQueensReplay *replay)
{
  switch (replay->last_step.kind) {
  case QS_QUEENS_STEP_ATTACKED:
    open_square (tree, replay);
    qs_call_tree_close (tree, replay->n_steps, QS_OUTCOME_REJECTED);
    break;
  case QS_QUEENS_STEP_PLACE:
  case QS_QUEENS_STEP_CALL_PAST_GIVEN:
    open_square (tree, replay);
    break;
  case QS_QUEENS_STEP_SOLUTION:
    add_solution (tree, replay);
    break;
  case QS_QUEENS_STEP_REMOVE:
  case QS_QUEENS_STEP_FORGET:
  case QS_QUEENS_STEP_RETURN_PAST_GIVEN:
  case QS_QUEENS_STEP_END:
    qs_call_tree_close (tree, replay->n_steps, QS_OUTCOME_NONE);
    break;
  default:
    break;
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

static void
record_attack_count (QsQueensTrace *self, const QsQueensReplay *replay)
{
  QsQueensStep step = replay->last_step;

  if (step.kind == QS_QUEENS_STEP_MOVE ||
      (step.kind == QS_QUEENS_STEP_PLACE && step.row == self->start.size - 1)) {
    QsQueensAttackCount count = {
      .position = replay->n_steps,
      .n_attacking_pairs = count_attacking_pairs (replay, self->start.size),
    };

    g_array_append_val (self->attack_counts, count);
  }
}

static void
follow_steps (QsQueensTrace *self)
{
  QsQueensReplay replay = { .queens = self->start.givens };

  for (guint i = 0; i < self->steps->len; i++) {
    QsQueensStep *step = &g_array_index (self->steps, QsQueensStep, i);

    if (i % CHECKPOINT_INTERVAL == 0)
      g_array_append_val (self->checkpoints, replay);
    qs_queens_replay_apply (&replay, step);
    step->depth = replay.n_calls + (qs_queens_step_is_in_check (step) ? 1 : 0);

    if (self->tree != NULL)
      grow_tree (self->tree, &replay);
    else
      record_attack_count (self, &replay);
    if (step->kind == QS_QUEENS_STEP_SOLUTION && replay.effort.solutions == 1)
      self->to_first_solution = replay.effort;
  }
  self->in_all = replay.effort;
}

static gboolean
count_if_it_has_the_givens (const QsQueensSolution *solution, gpointer user_data)
{
  QsQueensTrace *self = user_data;

  QS_QUEENS_SET_FOREACH (given, &self->start.givens) {
    if (solution->columns[given.row] != given.column)
      return TRUE;
  }
  self->n_missed_solutions++;
  return TRUE;
}

static void
count_missed_solutions (QsQueensTrace *self)
{
  qs_queens_plain_search (self->start.size, count_if_it_has_the_givens, self);
  self->n_missed_solutions -= self->in_all.solutions;
}

static QsQueensStart
adapt_start (const QsQueensStart *start, QsQueensMethod method)
{
  return method == QS_QUEENS_METHOD_PLAIN ? *start : (QsQueensStart){ .size = start->size };
}

QsQueensTrace *
qs_queens_trace_new (const QsQueensStart *start, QsQueensMethod method, guint32 seed)
{
  QsQueensTrace *self = g_atomic_rc_box_new0 (QsQueensTrace);

  self->start = adapt_start (start, method);
  self->method = method;
  self->seed = seed;
  self->steps = g_array_new (FALSE, FALSE, sizeof (QsQueensStep));
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (QsQueensReplay));
  self->attack_counts = g_array_new (FALSE, FALSE, sizeof (QsQueensAttackCount));
  if (method != QS_QUEENS_METHOD_MIN_CONFLICTS)
    self->tree = qs_call_tree_new ("");

  record_steps (self);
  follow_steps (self);
  if (self->start.forgets)
    count_missed_solutions (self);
  return self;
}

QsQueensTrace *
qs_queens_trace_ref (QsQueensTrace *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (QsQueensTrace *self)
{
  g_array_unref (self->steps);
  g_array_unref (self->checkpoints);
  g_array_unref (self->attack_counts);
  g_clear_pointer (&self->tree, qs_call_tree_free);
}

void
qs_queens_trace_unref (QsQueensTrace *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear);
}

gboolean
qs_queens_trace_matches (const QsQueensTrace *self, const QsQueensStart *start, guint32 seed)
{
  QsQueensStart wanted = adapt_start (start, self->method);

  return wanted.size == self->start.size && wanted.forgets == self->start.forgets &&
         qs_queens_set_equal (&wanted.givens, &self->start.givens) &&
         (self->method != QS_QUEENS_METHOD_MIN_CONFLICTS || seed == self->seed);
}

void
qs_queens_trace_seek (const QsQueensTrace *self, QsQueensReplay *replay, guint n_steps)
{
  const QsQueensReplay *checkpoint =
      &g_array_index (self->checkpoints, QsQueensReplay,
                      MIN (n_steps / CHECKPOINT_INTERVAL, self->checkpoints->len - 1));

  if (n_steps < replay->n_steps || replay->n_steps <= checkpoint->n_steps)
    *replay = *checkpoint;
  while (replay->n_steps < MIN (n_steps, self->steps->len))
    qs_queens_replay_apply (replay, qs_queens_trace_get_step (self, replay->n_steps));
}
