#include "qs-queens-search.h"

/* The squares of the next row that the queens below attack, a bit for each column. */
typedef struct {
  guint32 straight;
  guint32 rightward;
  guint32 leftward;
} Attacks;

typedef struct {
  QsQueensSolution board;
  QsQueensSet open;
  int end_row;
  QsQueensVisitor visit;
  gpointer user_data;
} Search;

static inline Attacks
add_queen (Attacks attacks, guint32 queen)
{
  return (Attacks){
    .straight = attacks.straight | queen,
    .rightward = (attacks.rightward | queen) << 1,
    .leftward = (attacks.leftward | queen) >> 1,
  };
}

static inline guint32
find_safe (const Search *search, int row, Attacks attacks)
{
  return search->open.rows[row] & ~(attacks.straight | attacks.rightward | attacks.leftward);
}

/* The masks are passed singly to keep them in registers. */
static gboolean
fill_from (Search *search, int row, guint32 safe, guint32 straight, guint32 rightward,
           guint32 leftward)
{
  for (; safe != 0; safe &= safe - 1) {
    Attacks above =
        add_queen ((Attacks){ .straight = straight, .rightward = rightward, .leftward = leftward },
                   safe & -safe);
    guint32 safe_above = find_safe (search, row + 1, above);

    search->board.columns[row] = __builtin_ctz (safe);
    if (row + 1 == search->end_row) {
      if (!search->visit (&search->board, search->user_data))
        return FALSE;
    } else if (safe_above != 0 && !fill_from (search, row + 1, safe_above, above.straight,
                                              above.rightward, above.leftward)) {
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
qs_queens_search_rows (const QsQueensSet *open, const QsQueensSolution *start, int first_row,
                       int end_row, QsQueensVisitor visit, gpointer user_data)
{
  g_assert (start->size >= 1 && start->size <= QS_QUEENS_MAX_SIZE);
  g_assert (first_row <= end_row && end_row <= start->size);

  if (first_row == end_row)
    return visit (start, user_data);

  Search search = {
    .board = *start, .open = *open, .end_row = end_row, .visit = visit, .user_data = user_data
  };
  Attacks attacks = { 0 };

  for (int row = 0; row < first_row; row++)
    attacks = add_queen (attacks, 1U << start->columns[row]);
  return fill_from (&search, first_row, find_safe (&search, first_row, attacks), attacks.straight,
                    attacks.rightward, attacks.leftward);
}

/* Picks the recursion up where it was: each row in turn, from the top, goes on to the right. */
gboolean
qs_queens_search_after (const QsQueensSet *open, const QsQueensSolution *last, int end_row,
                        QsQueensVisitor visit, gpointer user_data)
{
  for (int row = end_row - 1; row >= 0; row--) {
    QsQueensSet untried = *open;

    untried.rows[row] &= G_MAXUINT32 << (last->columns[row] + 1);
    if (!qs_queens_search_rows (&untried, last, row, end_row, visit, user_data))
      return FALSE;
  }
  return TRUE;
}
