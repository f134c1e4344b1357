/* The deductions that a person makes. They grade puzzles and give hints their reasons. Each holds
 * for every solution, so a puzzle that they finish has exactly one. */
#pragma once

#include "qs-queens-grid.h"

#define QS_QUEENS_MAX_CHAIN 2

/* The first three are a scale, on which a harder grade is greater. */
typedef enum {
  QS_QUEENS_EASY,
  QS_QUEENS_MEDIUM,
  QS_QUEENS_HARD,
  QS_QUEENS_UNGRADED, /* Deductions do not finish it. */
} QsQueensGrade;

typedef enum {
  QS_QUEENS_REASON_NONE,
  QS_QUEENS_REASON_NO_ROOM, /* The unit has no free square. */

  /* Easy: the target is the unit's only free square. */
  QS_QUEENS_REASON_LAST_SQUARE,

  /* Medium: a queen on a target would leave the unit no square. */
  QS_QUEENS_REASON_BLOCKS,

  /* Hard: some units' free squares all lie in as many units of another kind, their hosts. The
   * hosts' other squares are ruled out. */
  QS_QUEENS_REASON_CONFINED,

  /* Hard: a queen on the target would force those of the chain, and leave the unit no square. */
  QS_QUEENS_REASON_CHAIN,
} QsQueensReason;

typedef struct {
  QsQueensReason reason;
  QsQueensUnit unit;
  QsQueensSet targets;
  QsQueensSet evidence; /* The squares to look at. */

  guint32 units; /* A bit for each, of the kind of @unit. */
  guint32 hosts;
  QsQueensUnitKind host_kind;

  int chain_length;
  QsQueensSquare chain[QS_QUEENS_MAX_CHAIN];
} QsQueensDeduction;

/* The easiest deduction that @grid allows, no harder than @limit. It has no reason if there is
 * none. */
QsQueensDeduction qs_queens_deduce (const QsQueensGrid *grid, QsQueensGrade limit);

/* Makes deductions up to @limit for as long as there are any. Returns the hardest that it took to
 * fill the grid. */
QsQueensGrade qs_queens_deduce_all (QsQueensGrid *grid, QsQueensGrade limit);

/* The grade of the hardest deduction that @puzzle takes, or QS_QUEENS_UNGRADED if those up to
 * @limit do not finish it. */
QsQueensGrade qs_queens_grade (const QsQueensPuzzle *puzzle, QsQueensGrade limit);
