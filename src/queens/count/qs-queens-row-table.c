#include "qs-queens-row-table.h"

#define LOW_BITS QS_QUEENS_ROW_TABLE_LOW_BITS

/* The next greater number with as many bits set (Gosper). */
static guint32
next_set (guint32 set)
{
  guint32 carried = set + (set & -set);

  return carried | ((set ^ carried) >> 2 >> __builtin_ctz (set));
}

/* The ways for one row fewer, each with a queen added in the last row. */
static void
fill_bucket (QsQueensWords *words, const QsQueensKernel *kernel, const QsQueensRowTable *fewer,
             const guint64 *last_row, guint32 columns)
{
  QsQueensPairing pairings[QS_QUEENS_MAX_SIZE];
  int n_pairings = 0;

  if (fewer == NULL) {
    qs_queens_words_reserve (words, 1);
    words->data[words->length++] = last_row[__builtin_ctz (columns)];
    return;
  }

  for (guint32 rest = columns; rest != 0; rest &= rest - 1) {
    QsQueensPairing *pairing = &pairings[n_pairings++];

    pairing->outer = &last_row[__builtin_ctz (rest)];
    pairing->n_outer = 1;
    pairing->inner = qs_queens_row_table_find (fewer, columns ^ (rest & -rest), &pairing->n_inner);
  }
  kernel->wide->combine (words, 0, pairings, n_pairings);
}

QsQueensRowTable *
qs_queens_row_table_new (const QsQueensKernel *kernel, int n_lanes, int size,
                         const guint64 square_words[][QS_QUEENS_MAX_SIZE], int n_rows)
{
  g_autoptr (QsQueensRowTable) fewer =
      n_rows > 1 ? qs_queens_row_table_new (kernel, n_lanes, size, square_words, n_rows - 1) : NULL;
  GArray *buckets = g_array_new (FALSE, FALSE, sizeof (QsQueensSpan));
  QsQueensRowTable *self = g_new0 (QsQueensRowTable, 1);
  QsQueensWords *words = &self->words;
  guint32 last_high = G_MAXUINT32;

  self->n_rows = n_rows;
  self->first_buckets = g_new0 (guint32, (1U << size >> LOW_BITS) + 1);

  /* In rising order, a set's place among those with its high bits depends on its low bits alone. */
  for (guint32 columns = (1U << n_rows) - 1; columns < 1U << size; columns = next_set (columns)) {
    QsQueensSpan bucket = { .start = words->length };

    if (columns >> LOW_BITS != last_high) {
      last_high = columns >> LOW_BITS;
      self->first_buckets[last_high] = buckets->len;
    }
    self->offsets[columns % (1 << LOW_BITS)] = buckets->len - self->first_buckets[last_high];

    fill_bucket (words, kernel, fewer, square_words[n_rows - 1], columns);
    bucket.length = words->length - bucket.start;
    g_array_append_val (buckets, bucket);
    while (words->length % n_lanes != 0)
      words->data[words->length++] = G_MAXUINT64;
  }
  self->buckets = (QsQueensSpan *) g_array_free (buckets, FALSE);
  return self;
}

void
qs_queens_row_table_free (QsQueensRowTable *self)
{
  g_free (self->words.data);
  g_free (self->buckets);
  g_free (self->first_buckets);
  g_free (self);
}
