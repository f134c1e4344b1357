#include "qs-queens-plan.h"

#include "qs-queens-classes.h"
#include "qs-queens-halves.h"
#include "qs-queens-search.h"
#include "qs-queens-symmetry.h"

/* The pieces define parts and checkpoints: a change here needs a new checkpoint version. */
#define PIECE_ROWS 4
#define MAX_LISTED_SIZE 23

struct QsQueensPlan {
  QsQueensCount count;
  guint64 n_seen;

  GArray *starts; /* By rows: a QsQueensSolution for each piece. */

  QsQueensHalves *halves;
  GArray *numbers; /* Of the part's pieces; or NULL if there are too many to list. */
};

/* Pieces go to the parts of a count in turn. Returns whether the next one goes to this part. */
static gboolean
is_next_ours (QsQueensPlan *self)
{
  return self->n_seen++ % self->count.n_parts == self->count.part - 1;
}

/* By rows */

static gboolean
add_start (const QsQueensSolution *start, gpointer user_data)
{
  QsQueensPlan *self = user_data;

  if (qs_queens_starts_right_of_middle (start))
    return FALSE;
  if (is_next_ours (self))
    g_array_append_vals (self->starts, start, 1);
  return TRUE;
}

static gboolean
add_with_mirror_image (const QsQueensSolution *solution, gpointer user_data)
{
  guint64 *found = user_data;

  *found += qs_queens_starts_left_of_middle (solution) ? 2 : 1;
  return TRUE;
}

static gboolean
add_if_first_of_class (const QsQueensSolution *solution, gpointer user_data)
{
  guint64 *found = user_data;

  if (qs_queens_is_first_of_class (solution))
    (*found)++;
  return TRUE;
}

static guint64
count_by_rows (const QsQueensPlan *self, guint64 slot)
{
  int size = self->count.size;
  int first_row = MIN (PIECE_ROWS, size);
  const QsQueensSolution *start = &g_array_index (self->starts, QsQueensSolution, slot);
  QsQueensSet board = qs_queens_set_of_board (size);
  guint64 found = 0;

  if (self->count.distinct)
    qs_queens_search_rows (&board, start, first_row, size, add_if_first_of_class, &found);
  else
    qs_queens_search_rows (&board, start, first_row, size, add_with_mirror_image, &found);
  return found;
}

/* By halves */

/* Listing the pieces gives every part equally many. On a board with too many to list, the numbers
 * are shared out instead, and chance evens out how many of them are pieces. */
static void
list_numbers (QsQueensPlan *self)
{
  guint64 end = qs_queens_piece_count_numbers (self->count.size);
  QsQueensPiece piece;

  self->numbers = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (guint64 number = 0; number < end; number++)
    if (qs_queens_piece_init (&piece, self->count.size, number) && is_next_ours (self))
      g_array_append_val (self->numbers, number);
}

static gboolean
get_piece (const QsQueensPlan *self, guint64 slot, QsQueensPiece *piece)
{
  guint64 number = 0;

  if (self->numbers != NULL)
    number = g_array_index (self->numbers, guint64, slot);
  else
    number = slot * self->count.n_parts + self->count.part - 1;
  return qs_queens_piece_init (piece, self->count.size, number);
}

/* By halves, classes follow only from the whole count: a part would have fractions of them. */
gboolean
qs_queens_count_goes_by_rows (const QsQueensCount *count)
{
  return count->by_rows || count->size < QS_QUEENS_MIN_HALVED_SIZE ||
         (count->distinct && count->n_parts > 1);
}

QsQueensPlan *
qs_queens_plan_new (const QsQueensCount *count, const QsQueensKernel *kernel)
{
  QsQueensPlan *self = g_new0 (QsQueensPlan, 1);
  QsQueensSet board = qs_queens_set_of_board (count->size);

  g_assert (count->part >= 1 && count->part <= count->n_parts);

  self->count = *count;
  if (qs_queens_count_goes_by_rows (count)) {
    self->starts = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));
    qs_queens_search_rows (&board, &(QsQueensSolution){ .size = count->size }, 0,
                           MIN (PIECE_ROWS, count->size), add_start, self);
    return self;
  }

  self->halves =
      qs_queens_halves_new (kernel != NULL ? kernel : qs_queens_list_kernels ()[0], count->size);
  if (count->size <= MAX_LISTED_SIZE)
    list_numbers (self);
  return self;
}

void
qs_queens_plan_free (QsQueensPlan *self)
{
  g_clear_pointer (&self->starts, g_array_unref);
  g_clear_pointer (&self->numbers, g_array_unref);
  g_clear_pointer (&self->halves, qs_queens_halves_free);
  g_free (self);
}

guint64
qs_queens_plan_get_length (const QsQueensPlan *self)
{
  if (self->starts != NULL)
    return self->starts->len;
  if (self->numbers != NULL)
    return self->numbers->len;
  return (qs_queens_piece_count_numbers (self->count.size) + self->count.n_parts -
          self->count.part) /
         self->count.n_parts;
}

gboolean
qs_queens_plan_has_piece (const QsQueensPlan *self, guint64 slot)
{
  QsQueensPiece piece;

  return self->starts != NULL || self->numbers != NULL || get_piece (self, slot, &piece);
}

guint64
qs_queens_plan_count (const QsQueensPlan *self, guint64 slot, QsQueensScratch *scratch)
{
  QsQueensPiece piece;

  if (self->starts != NULL)
    return count_by_rows (self, slot);
  if (!get_piece (self, slot, &piece))
    return 0;
  return piece.weight * qs_queens_halves_count (self->halves, &piece, scratch);
}

guint64
qs_queens_plan_get_answer (const QsQueensPlan *self, guint64 sum)
{
  if (self->count.distinct && self->starts == NULL)
    qs_queens_count_classes (self->count.size, sum, &sum, NULL);
  return sum;
}
