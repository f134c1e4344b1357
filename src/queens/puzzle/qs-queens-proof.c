#include "qs-queens-proof.h"

#include <string.h>

/* A chain of deductions that rule squares out, each followed by the queens that it forces. */
typedef struct Chain Chain;

struct Chain {
  Chain *before; /* NULL for the empty chain, which has no last deduction. */
  QsQueensDeduction last;
  QsQueensGrid grid;
  int n_free;
};

static void
clear_chain (gpointer data)
{
  Chain *chain = data;

  if (chain->before != NULL)
    g_rc_box_release_full (chain->before, clear_chain);
}

static void
release_chain (gpointer chain)
{
  g_rc_box_release_full (chain, clear_chain);
}

/* Takes over @chain, whose grid has had its last deduction. */
static void
add_chain (GPtrArray *chains, Chain *chain)
{
  qs_queens_deduce_all (&chain->grid, QS_QUEENS_EASY);
  chain->n_free = qs_queens_set_count (&chain->grid.free);
  g_ptr_array_add (chains, chain);
}

static void
add_longer_chains (GPtrArray *chains, Chain *before, QsQueensGrade limit)
{
  g_autoptr (GArray) deductions = qs_queens_list_deductions (&before->grid, limit);

  for (guint i = 0; i < deductions->len; i++) {
    Chain *chain = g_rc_box_new (Chain);

    chain->before = g_rc_box_acquire (before);
    chain->last = g_array_index (deductions, QsQueensDeduction, i);
    chain->grid = before->grid;
    qs_queens_deduction_apply (&chain->last, &chain->grid);
    add_chain (chains, chain);
  }
}

/* Those that have come furthest are first, and those that reach the same board are together. */
static int
compare_chains (gconstpointer a, gconstpointer b)
{
  const Chain *first = *(Chain *const *) a;
  const Chain *second = *(Chain *const *) b;

  if (first->n_free != second->n_free)
    return first->n_free - second->n_free;
  return memcmp (&first->grid.free, &second->grid.free, sizeof (QsQueensSet));
}

/* Returns: (transfer full): the best of the chains that are one deduction longer */
static GPtrArray *
lengthen (GPtrArray *beam, guint beam_width, QsQueensGrade limit)
{
  g_autoptr (GPtrArray) longer = g_ptr_array_new_with_free_func (release_chain);
  GPtrArray *best = g_ptr_array_new_with_free_func (release_chain);

  for (guint i = 0; i < beam->len; i++)
    add_longer_chains (longer, beam->pdata[i], limit);
  g_ptr_array_sort (longer, compare_chains);

  for (guint i = 0; i < longer->len && best->len < beam_width; i++)
    if (i == 0 || compare_chains (&longer->pdata[i - 1], &longer->pdata[i]) != 0)
      g_ptr_array_add (best, g_rc_box_acquire (longer->pdata[i]));
  return best;
}

/* Writing a chain out */

typedef struct {
  GArray *steps;
  QsQueensGrid grid;
  QsQueensSet marks;
} Proof;

static void
add_step (Proof *proof, const QsQueensDeduction *deduction)
{
  QsQueensProofStep step = {
    .queens = proof->grid.queens,
    .marks = proof->marks,
    .hint = qs_queens_hint_from_deduction (deduction),
  };

  qs_queens_set_subtract (&step.queens, &proof->grid.puzzle->givens);
  g_array_append_val (proof->steps, step);
  qs_queens_deduction_apply (deduction, &proof->grid);
  if (step.hint.kind == QS_QUEENS_HINT_ADD_MARKS)
    qs_queens_set_unite (&proof->marks, &deduction->targets);
}

static void
add_steps (Proof *proof, const Chain *chain)
{
  if (chain->before != NULL) {
    add_steps (proof, chain->before);
    add_step (proof, &chain->last);
  }
  while (!qs_queens_set_equal (&proof->grid.queens, &chain->grid.queens)) {
    QsQueensDeduction forced = qs_queens_deduce (&proof->grid, QS_QUEENS_EASY);

    add_step (proof, &forced);
  }
}

GArray *
qs_queens_find_proof (const QsQueensPuzzle *puzzle, guint beam_width, GCancellable *cancellable)
{
  Proof proof = { .steps = g_array_new (FALSE, FALSE, sizeof (QsQueensProofStep)) };
  QsQueensGrade grade = qs_queens_grade (puzzle, QS_QUEENS_EXPERT);

  if (grade == QS_QUEENS_UNGRADED)
    return proof.steps;

  g_autoptr (GPtrArray) beam = g_ptr_array_new_with_free_func (release_chain);
  Chain *empty = g_rc_box_new0 (Chain);

  qs_queens_grid_init (&proof.grid, puzzle, NULL);
  empty->grid = proof.grid;
  add_chain (beam, empty);

  while (beam->len > 0 && !g_cancellable_is_cancelled (cancellable)) {
    const Chain *best = beam->pdata[0];

    if (qs_queens_grid_is_full (&best->grid)) {
      add_steps (&proof, best);
      break;
    }

    g_autoptr (GPtrArray) shorter = g_steal_pointer (&beam);

    /* These boards are not those on which the puzzle was graded. On rare occasions none of them has
     * a deduction within that grade, and then a harder one has to do. */
    beam = lengthen (shorter, beam_width, grade);
    if (beam->len == 0) {
      g_ptr_array_unref (beam);
      beam = lengthen (shorter, beam_width, QS_QUEENS_EXPERT);
    }
  }
  return proof.steps;
}
