/* The pieces of one part of a count, in a row of slots of which some may be empty. It depends on
 * nothing but the count, so it is the same on any machine. Threads may share it. */
#pragma once

#include "qs-queens-kernel.h"
#include "qs-queens-solution.h"

#define QS_QUEENS_MAX_PARTS G_GUINT64_CONSTANT (1000000000000000)

typedef struct {
  int size;
  gboolean distinct;
  guint64 part; /* From 1. */
  guint64 n_parts;
  gboolean by_rows; /* Asks for the slow method even where the fast one would do. */
} QsQueensCount;

typedef struct QsQueensPlan QsQueensPlan;

/* Whether its pieces are ways to fill the first rows, which are searched, and not pairs of halves.
 */
gboolean qs_queens_count_goes_by_rows (const QsQueensCount *count);

/* @kernel is NULL for the fastest.
 *
 * Returns: (transfer full) */
QsQueensPlan *qs_queens_plan_new (const QsQueensCount *count, const QsQueensKernel *kernel);
void qs_queens_plan_free (QsQueensPlan *self);

/* The number of slots. */
guint64 qs_queens_plan_get_length (const QsQueensPlan *self);
gboolean qs_queens_plan_has_piece (const QsQueensPlan *self, guint64 slot);

/* How many solutions the piece in @slot stands for. Each thread needs a @scratch of its own. */
guint64 qs_queens_plan_count (const QsQueensPlan *self, guint64 slot, QsQueensScratch *scratch);

/* Turns the sum of all the pieces into the answer. */
guint64 qs_queens_plan_get_answer (const QsQueensPlan *self, guint64 sum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensPlan, qs_queens_plan_free)
