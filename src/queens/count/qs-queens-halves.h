/* Counts a piece by meeting in the middle: it lists every way to fill each half of the board on
 * that half's columns, and counts the pairs that share no diagonal.
 * docs/reference/queens-counting.md has a picture. */
#pragma once

#include "qs-queens-kernel.h"
#include "qs-queens-piece.h"

/* What all the pieces of a size have in common. Threads may share it. */
typedef struct QsQueensHalves QsQueensHalves;

/* @kernel must outlive it.
 *
 * Returns: (transfer full) */
QsQueensHalves *qs_queens_halves_new (const QsQueensKernel *kernel, int size);
void qs_queens_halves_free (QsQueensHalves *self);

/* The number of the piece's own solutions, not yet multiplied by its weight. */
guint64 qs_queens_halves_count (const QsQueensHalves *self, const QsQueensPiece *piece,
                                QsQueensScratch *scratch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensHalves, qs_queens_halves_free)
