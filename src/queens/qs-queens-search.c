#include "qs-queens-search.h"

#include "qs-queens-symmetry.h"

/* The squares of the next row that the queens below attack, a bit for each column. */
typedef struct {
  guint32 straight;
  guint32 rightward;
  guint32 leftward;
} Attacks;

typedef struct {
  QsQueensSolution board;
  guint32 whole_row;
  int end_row;
  QsQueensVisitor visit;
  gpointer user_data;
} Search;

static inline Attacks
add_queen (Attacks attacks, int column)
{
  guint32 queen = 1U << column;

  return (Attacks){
    attacks.straight | queen,
    (attacks.rightward | queen) << 1,
    (attacks.leftward | queen) >> 1,
  };
}

static gboolean
fill_from (Search *search, int row, Attacks attacks)
{
  if (row == search->end_row)
    return search->visit (&search->board, search->user_data);

  guint32 safe = search->whole_row & ~(attacks.straight | attacks.rightward | attacks.leftward);
  for (; safe != 0; safe &= safe - 1) {
    int column = __builtin_ctz (safe);

    search->board.columns[row] = column;
    if (!fill_from (search, row + 1, add_queen (attacks, column)))
      return FALSE;
  }
  return TRUE;
}

void
qs_queens_search_rows (const QsQueensSolution *start, int first_row, int end_row,
                       QsQueensVisitor visit, gpointer user_data)
{
  g_assert (start->size >= 1 && start->size <= QS_QUEENS_MAX_SIZE);
  g_assert (first_row <= end_row && end_row <= start->size);

  Search search = { *start, (1U << start->size) - 1, end_row, visit, user_data };
  Attacks attacks = { 0 };

  for (int row = 0; row < first_row; row++)
    attacks = add_queen (attacks, start->columns[row]);
  fill_from (&search, first_row, attacks);
}

typedef struct {
  QsQueensVisitor visit;
  gpointer user_data;
} Filter;

static gboolean
visit_if_first_of_class (const QsQueensSolution *solution, gpointer user_data)
{
  const Filter *filter = user_data;

  /* From the right half on, every solution comes after its mirror image. */
  if (2 * solution->columns[0] >= solution->size)
    return FALSE;
  return !qs_queens_is_first_of_class (solution) || filter->visit (solution, filter->user_data);
}

void
qs_queens_search (int size, gboolean distinct, QsQueensVisitor visit, gpointer user_data)
{
  QsQueensSolution empty = { .size = size };

  if (distinct)
    qs_queens_search_rows (&empty, 0, size, visit_if_first_of_class, &(Filter){ visit, user_data });
  else
    qs_queens_search_rows (&empty, 0, size, visit, user_data);
}

static gboolean
append_solution (const QsQueensSolution *solution, gpointer solutions)
{
  g_array_append_vals (solutions, solution, 1);
  return TRUE;
}

GArray *
qs_queens_collect (int size)
{
  GArray *solutions = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));

  qs_queens_search (size, FALSE, append_solution, solutions);
  return solutions;
}
