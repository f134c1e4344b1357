/* The inner loops of counting. They are built once for each instruction set. A word has a bit for
 * each line that some queens take. */
#pragma once

#include <glib.h>

/* How many words past the end of an array a kernel may write. */
#define QS_QUEENS_SLACK 16

/* A growing array of words, with QS_QUEENS_SLACK to spare. It owns @data. */
typedef struct {
  guint64 *data;
  gsize length;
  gsize capacity;
} QsQueensWords;

void qs_queens_words_grow (QsQueensWords *self, gsize capacity);

static inline void
qs_queens_words_reserve (QsQueensWords *self, gsize n_more)
{
  if (self->length + n_more + QS_QUEENS_SLACK > self->capacity)
    qs_queens_words_grow (self, self->length + n_more + QS_QUEENS_SLACK);
}

#define QS_QUEENS_MAX_OUTER 6

/* Two lists to be combined. The inner is filled up to whole vectors with words of all ones. */
typedef struct {
  const guint64 *outer;
  const guint64 *inner;
  guint32 n_outer;
  guint32 n_inner;
} QsQueensPairing;

/* The diagonals that cross from one half of the board to the other are the first @n_bits of a top's
 * word. Bit i of a top and bit @mirror − i of a bottom are the same diagonal. */
typedef struct {
  int n_bits;
  int mirror;
} QsQueensCut;

#define QS_QUEENS_MAX_SPLITS 24

/* What one thread needs to join two halves. All zero at first. */
typedef struct {
  QsQueensWords tops[QS_QUEENS_MAX_SPLITS + 1]; /* The halves go in the first of each. */
  QsQueensWords bottoms[QS_QUEENS_MAX_SPLITS + 1];
} QsQueensScratch;

void qs_queens_scratch_clear (QsQueensScratch *self);

typedef struct {
  int n_lanes;

  /* Appends the union of @taken, an outer and an inner word, where no two share a bit. */
  void (*combine) (QsQueensWords *unions, guint64 taken, const QsQueensPairing *pairings,
                   int n_pairings);

  /* Counts the pairs of a top and a bottom that share no diagonal. It uses up the bottoms. */
  guint64 (*join) (QsQueensScratch *scratch, const QsQueensCut *cut);
} QsQueensLoops;

/* The narrow loops keep only the low 32 bits of each union, two to a word of the array, and so
 * handle twice as many at once. They will do where a cut has no higher bit. */
typedef struct {
  const char *name;
  const QsQueensLoops *wide;
  const QsQueensLoops *narrow;
} QsQueensKernel;

extern const QsQueensLoops qs_queens_loops_portable_64;
extern const QsQueensLoops qs_queens_loops_avx2_32;
extern const QsQueensLoops qs_queens_loops_avx2_64;
extern const QsQueensLoops qs_queens_loops_avx512_32;
extern const QsQueensLoops qs_queens_loops_avx512_64;

/* For each set of eight lanes, the order that brings them to the front. */
extern guint32 qs_queens_shuffles[256][8];

/* Returns: (transfer none): the kernels that this processor can run, the fastest first, and then
 * NULL. */
const QsQueensKernel *const *qs_queens_list_kernels (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QsQueensScratch, qs_queens_scratch_clear)
