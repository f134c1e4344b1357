/* Finds a solution by its number, and the number of a solution, without holding the solutions. It
 * keeps how many each subtree of the search has, so that only one subtree is searched again.
 * Numbers count from 0. It can be asked while it grows, and knows the lowest numbers first. */
#pragma once

#include "qs-queens-subtree-counts.h"

#include <gio/gio.h>

typedef struct QsQueensIndex QsQueensIndex;

/* An empty index of the solutions with a queen on each square of @through (nullable).
 *
 * Returns: (transfer full) */
QsQueensIndex *qs_queens_index_new (int size, const QsQueensSet *through);
void qs_queens_index_free (QsQueensIndex *self);

/* How far the index has come. To grow it in a thread, advance a copy of this there, and then add
 * the copy and the subtrees that it gave.
 *
 * Returns: (transfer none) */
const QsQueensSubtreeCounts *qs_queens_index_get_counts (const QsQueensIndex *self);
void qs_queens_index_add (QsQueensIndex *self, const QsQueensSubtreeCounts *counts,
                          const GArray *subtrees);

/* Advances the counts by one batch and adds it, all before it returns. */
void qs_queens_index_grow (QsQueensIndex *self, guint n_threads);

guint64 qs_queens_index_get_length (const QsQueensIndex *self, QsQueensList list);

/* @number must be below the length. */
QsQueensSolution qs_queens_index_get (const QsQueensIndex *self, QsQueensList list, guint64 number);

/* Fails if @solution is not in the list, or not yet. */
gboolean qs_queens_index_find (const QsQueensIndex *self, QsQueensList list,
                               const QsQueensSolution *solution, guint64 *number);

/* Indexes a board of any size as far as @number, on all cores and in bounded memory. If there are
 * too few solutions it fails, and sets @number to how many there are. It also fails if it is
 * cancelled. @progress may be NULL. */
gboolean qs_queens_index_seek (int size, QsQueensList list, guint64 *number,
                               QsQueensSolution *solution, void (*progress) (double fraction),
                               GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensIndex, qs_queens_index_free)
