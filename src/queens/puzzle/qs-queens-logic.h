/* The deductions that a person makes. They grade puzzles and give hints their reasons. Each holds
 * for every solution, so a puzzle that they finish has exactly one. */
#pragma once

#include "qs-queens-grid.h"

#define QS_QUEENS_MAX_CHAIN 4

/* The first four are a scale, on which a harder grade is greater. */
typedef enum {
  QS_QUEENS_EASY,
  QS_QUEENS_MEDIUM,
  QS_QUEENS_HARD,
  QS_QUEENS_EXPERT,
  QS_QUEENS_UNGRADED, /* Deductions do not finish it. */
} QsQueensGrade;

/* Such as "easy", for files and commands, and "Easy", translated. @grade must be on the scale. Both
 * return (transfer none). */
const char *qs_queens_grade_get_name (QsQueensGrade grade);
const char *qs_queens_grade_get_label (QsQueensGrade grade);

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

  /* A queen on a target would force those of the chain, and leave the unit no square. It is hard
   * with one of them, and for experts with more. */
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

/* Adds to the targets of a chain all the squares that would fail in just the same way. */
void qs_queens_widen_chain (const QsQueensGrid *grid, QsQueensDeduction *chain);

/* Deductions of every kind up to @limit that rule squares out, for a grid with no forced queen.
 *
 * Returns: (transfer full) (element-type QsQueensDeduction)
 */
GArray *qs_queens_list_deductions (const QsQueensGrid *grid, QsQueensGrade limit);

/* Places its queen, or rules its targets out. */
void qs_queens_deduction_apply (const QsQueensDeduction *deduction, QsQueensGrid *grid);

/* Makes deductions up to @limit for as long as there are any. Returns whether that fills the grid.
 */
gboolean qs_queens_deduce_all (QsQueensGrid *grid, QsQueensGrade limit);

typedef struct {
  /* That of the hardest deduction that a puzzle takes, easiest first; but four hard ones make it
   * one for experts. It is QS_QUEENS_UNGRADED if the puzzle cannot be finished. */
  QsQueensGrade grade;
  int n_hard; /* Deductions that are hard or more. */
} QsQueensRating;

/* These use the deductions up to @limit. */
QsQueensRating qs_queens_rate (const QsQueensPuzzle *puzzle, QsQueensGrade limit);
QsQueensGrade qs_queens_grade (const QsQueensPuzzle *puzzle, QsQueensGrade limit);
