/* A board to be solved by hand. Every row and column needs one queen. On a chessboard, some are
 * given and none may share a diagonal. On a board of regions, each region needs one, and no two may
 * touch. */
#pragma once

#include "qs-queens-set.h"

#define QS_QUEENS_MIN_PUZZLE_SIZE 4
#define QS_QUEENS_MAX_PUZZLE_SIZE QS_QUEENS_SET_SIZE
#define QS_QUEENS_MAX_REGIONS 20

#define QS_QUEENS_PUZZLE_ERROR (qs_queens_puzzle_error_quark ())
GQuark qs_queens_puzzle_error_quark (void);

typedef enum {
  QS_QUEENS_PUZZLE_ERROR_INVALID,
  QS_QUEENS_PUZZLE_ERROR_NEWER,
  QS_QUEENS_PUZZLE_ERROR_NO_BOARD, /* It is not even a faulty one. */
} QsQueensPuzzleError;

typedef struct {
  int size;
  QsQueensSet givens;
  gboolean has_regions;
  guint8 regions[QS_QUEENS_MAX_REGIONS][QS_QUEENS_MAX_REGIONS]; /* By row and column. */
} QsQueensPuzzle;

/* Returns: (transfer none): a sentence or two, translated */
const char *qs_queens_puzzle_get_rules (const QsQueensPuzzle *self);

/* Whether two different squares cannot both have a queen. */
gboolean qs_queens_puzzle_forbids (const QsQueensPuzzle *self, QsQueensSquare a, QsQueensSquare b);

/* Finds one of @queens, @first, that cannot stand along with @second, which is another of them or a
 * given. */
gboolean qs_queens_find_conflict (const QsQueensPuzzle *puzzle, const QsQueensSet *queens,
                                  QsQueensSquare *first, QsQueensSquare *second);

/* Whether there is such a pair. */
gboolean qs_queens_has_conflict (const QsQueensPuzzle *puzzle, const QsQueensSet *queens);

gboolean qs_queens_puzzle_equal (const QsQueensPuzzle *a, const QsQueensPuzzle *b);

int qs_queens_puzzle_count_regions (const QsQueensPuzzle *self);

/* The squares that hang together with @square, side by side, within its region. */
QsQueensSet qs_queens_puzzle_get_piece (const QsQueensPuzzle *self, QsQueensSquare square);

/* Numbers the regions in the order that a reader meets them, from the top left. */
void qs_queens_puzzle_renumber (QsQueensPuzzle *self);

/* The ID spells out the board, so it stays valid if the generator changes.
 *
 * Returns: (transfer full)
 */
char *qs_queens_puzzle_to_id (const QsQueensPuzzle *self);

/* Case and white space do not matter. The puzzle need not have a solution. */
gboolean qs_queens_puzzle_from_id (QsQueensPuzzle *self, const char *id, GError **error);
