#include "qs-pattern-sieve.h"

#include <stdlib.h>
#include <string.h>

#define PREFETCHED_EMPTIES 16

/* Choosing the points */

typedef struct {
  int column;
  int row;
  int lateness;
} EmptyPoint;

/* Games begin on the third and fourth lines, and go on beside the stones that are there. */
static int
guess_lateness_on_axis (int place, int length, gboolean has_start, gboolean has_end,
                        int stone_distance)
{
  int line = MIN (has_start ? place : length, has_end ? length - 1 - place : length);

  return has_start || has_end ? abs (2 * line - 5) : 2 * stone_distance;
}

static int
guess_lateness (const QsPattern *pattern, const QsGoPoints *stones, int column, int row)
{
  const gboolean *has_edge = pattern->has_edge;
  int across = QS_GO_MAX_SIZE;
  int down = QS_GO_MAX_SIZE;

  for (int i = 0; i < stones->length; i++) {
    int stone_across = abs (qs_go_point_column (stones->items[i]) - column);
    int stone_down = abs (qs_go_point_row (stones->items[i]) - row);

    if (stone_across + stone_down < across + down) {
      across = stone_across;
      down = stone_down;
    }
  }
  return guess_lateness_on_axis (column, pattern->width, has_edge[QS_GO_LEFT],
                                 has_edge[QS_GO_RIGHT], across) +
         guess_lateness_on_axis (row, pattern->height, has_edge[QS_GO_UP], has_edge[QS_GO_DOWN],
                                 down);
}

static int
compare_lateness (gconstpointer a, gconstpointer b)
{
  return ((const EmptyPoint *) a)->lateness - ((const EmptyPoint *) b)->lateness;
}

static void
choose_empties (QsSieve *self, const QsPattern *pattern, const QsGoPoints *stones,
                const QsBlock *block)
{
  g_autoptr (GArray) empties = g_array_new (FALSE, FALSE, sizeof (EmptyPoint));

  for (int row = 0; row < pattern->height; row++)
    for (int column = 0; column < pattern->width; column++)
      if (pattern->cells[qs_go_point (column, row)] == QS_GO_EMPTY)
        g_array_append_vals (
            empties, &(EmptyPoint){ column, row, guess_lateness (pattern, stones, column, row) },
            1);
  g_array_sort (empties, compare_lateness);

  /* The last stride is filled up with repeats. */
  while (self->n_empties < MIN ((int) empties->len, QS_SIEVE_MAX_POINTS) ||
         self->n_empties % QS_SIEVE_STRIDE != 0) {
    EmptyPoint point = g_array_index (empties, EmptyPoint, self->n_empties % empties->len);

    self->empties[self->n_empties++] =
        qs_block_get_offset (block, QS_PLANE_LAST_EMPTY, point.column, point.row);
  }
}

/* Sifting. The compiler makes each loop over the lanes a few vector instructions. */

#define FOREACH_LANE(lane) for (int lane = 0; lane < QS_BLOCK_LANES; lane++)

static inline gboolean
is_any_left (const guint8 *arrivals, const guint8 *last_depths)
{
  guint8 any = 0;

  FOREACH_LANE (lane)
    any |= arrivals[lane] <= last_depths[lane];
  return any != 0;
}

/* The multiplication gathers the lowest bits of eight bytes in the highest. */
static inline guint64
list_left (const guint8 *arrivals, const guint8 *last_depths)
{
  guint64 words[QS_BLOCK_LANES / 8];
  guint8 *flags = (guint8 *) words;
  guint64 left = 0;

  FOREACH_LANE (lane)
    flags[lane] = arrivals[lane] <= last_depths[lane];
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    left |= GUINT64_FROM_LE (words[i]) * 0x0102040810204080U >> 56 << 8 * i;
  return left;
}

__attribute__ ((always_inline)) static inline guint64
sift (const QsSieve *self, const guint8 *planes, guint8 *last_depths)
{
  guint8 arrivals[QS_BLOCK_LANES] = { 0 };
  guint8 limits[QS_BLOCK_LANES];

  for (int i = 0; i < self->n_stones; i++) {
    const guint8 *firsts = planes + self->stones[i];

    FOREACH_LANE (lane)
      arrivals[lane] = MAX (arrivals[lane], firsts[lane]);
  }

  memset (limits, QS_BLOCK_LATE, sizeof limits);
  for (int first = 0; first < self->n_empties; first += QS_SIEVE_STRIDE) {
    if (!is_any_left (arrivals, limits))
      return 0;

    for (int i = first; i < first + QS_SIEVE_STRIDE; i++) {
      const guint8 *lasts = planes + self->empties[i];

      FOREACH_LANE (lane)
        limits[lane] = MIN (limits[lane], lasts[lane]);
    }
  }
  if (!is_any_left (arrivals, limits))
    return 0;

  memcpy (last_depths, limits, sizeof limits);
  return list_left (arrivals, limits);
}

/* The same code, compiled for each width of vector. */

static guint64
sift_portably (const QsSieve *self, const guint8 *planes, guint8 *last_depths)
{
  return sift (self, planes, last_depths);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2"))) static guint64
sift_with_avx2 (const QsSieve *self, const guint8 *planes, guint8 *last_depths)
{
  return sift (self, planes, last_depths);
}

__attribute__ ((target ("avx512bw"))) static guint64
sift_with_avx512 (const QsSieve *self, const guint8 *planes, guint8 *last_depths)
{
  return sift (self, planes, last_depths);
}
#endif

static QsSiftFunc
choose_sift (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx512bw"))
    return sift_with_avx512;
  if (__builtin_cpu_supports ("avx2"))
    return sift_with_avx2;
#endif
  return sift_portably;
}

void
qs_sieve_init (QsSieve *self, const QsPattern *pattern, const QsBlock *block)
{
  QsGoPoints stones = { 0 };

  *self = (QsSieve){ .sift = choose_sift () };
  for (int row = 0; row < pattern->height; row++) {
    for (int column = 0; column < pattern->width; column++) {
      QsGoColor cell = pattern->cells[qs_go_point (column, row)];
      QsPlane plane = cell == QS_GO_BLACK ? QS_PLANE_FIRST_BLACK : QS_PLANE_FIRST_WHITE;

      if ((cell == QS_GO_BLACK || cell == QS_GO_WHITE) && self->n_stones < QS_SIEVE_MAX_POINTS) {
        self->stones[self->n_stones++] = qs_block_get_offset (block, plane, column, row);
        qs_go_points_add (&stones, qs_go_point (column, row));
      }
    }
  }
  choose_empties (self, pattern, &stones, block);
}

void
qs_sieve_prefetch (const QsSieve *self, const guint8 *planes)
{
  for (int i = 0; i < self->n_stones; i++)
    __builtin_prefetch (planes + self->stones[i]);
  for (int i = 0; i < MIN (self->n_empties, PREFETCHED_EMPTIES); i++)
    __builtin_prefetch (planes + self->empties[i]);
}
