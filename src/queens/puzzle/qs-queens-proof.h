/* The shortest chain of deductions that finishes a puzzle, as far as a beam search finds it. Every
 * chain places each queen in a step of its own, so they differ in how often they rule squares out.
 */
#pragma once

#include "qs-queens-hint.h"

#define QS_QUEENS_PROOF_BEAM_WIDTH 64

/* A deduction, and the board before it. */
typedef struct {
  QsQueensSet queens; /* Without the givens. */
  QsQueensSet marks;
  QsQueensHint hint;
} QsQueensProofStep;

/* It keeps within the puzzle's grade where it can, and keeps the best @beam_width chains of each
 * length.
 *
 * Returns: (transfer full) (element-type QsQueensProofStep): empty if deductions do not finish the
 * puzzle, or if it was cancelled
 */
GArray *qs_queens_find_proof (const QsQueensPuzzle *puzzle, guint beam_width,
                              GCancellable *cancellable);
