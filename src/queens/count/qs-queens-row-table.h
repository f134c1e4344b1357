/* Every way to fill a few neighbouring rows, as words, in one bucket for each set of columns.
 * Threads may share it. */
#pragma once

#include "qs-queens-kernel.h"
#include "qs-queens-solution.h"

/* A set of columns finds its bucket in two look-ups: by this many bits, and by the rest. */
#define QS_QUEENS_ROW_TABLE_LOW_BITS 10

typedef struct {
  guint32 start;
  guint32 length;
} QsQueensSpan;

typedef struct {
  int n_rows;
  QsQueensWords words; /* Each bucket is filled up to whole vectors with words of all ones. */
  QsQueensSpan *buckets;
  guint32 *first_buckets; /* For the high bits of a set. */
  guint16 offsets[1 << QS_QUEENS_ROW_TABLE_LOW_BITS];
} QsQueensRowTable;

/* @square_words has the word of a queen on each square of those rows. A vector holds @n_lanes
 * words.
 *
 * Returns: (transfer full) */
QsQueensRowTable *qs_queens_row_table_new (const QsQueensKernel *kernel, int n_lanes, int size,
                                           const guint64 square_words[][QS_QUEENS_MAX_SIZE],
                                           int n_rows);
void qs_queens_row_table_free (QsQueensRowTable *self);

/* @columns must have one for each row.
 *
 * Returns: (transfer none): the @length words that use them.
 */
static inline const guint64 *
qs_queens_row_table_find (const QsQueensRowTable *self, guint32 columns, guint32 *length)
{
  QsQueensSpan bucket = self->buckets[self->first_buckets[columns >> QS_QUEENS_ROW_TABLE_LOW_BITS] +
                                      self->offsets[columns % (1 << QS_QUEENS_ROW_TABLE_LOW_BITS)]];

  *length = bucket.length;
  return self->words.data + bucket.start;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensRowTable, qs_queens_row_table_free)
