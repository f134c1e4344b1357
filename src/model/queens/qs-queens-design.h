/* A board of regions that the user paints. After each change it counts the solutions in a thread.
 *
 * Properties:
 *
 *   size        changing it adds or cuts squares at the right and the bottom
 *   brush       the region that is painted with
 *   can-undo    (read-only)
 *   can-play    whether it has a solution (read-only)
 *
 * Signals:
 *
 *   board-changed ()
 *   checked ()          the verdict on the present board is in
 */
#pragma once

#include "qs-queens-answer.h"
#include "qs-queens-logic.h"

typedef enum {
  QS_QUEENS_VERDICT_PENDING,
  QS_QUEENS_VERDICT_TOO_FEW_REGIONS,
  QS_QUEENS_VERDICT_NO_SOLUTION,
  QS_QUEENS_VERDICT_ONE_SOLUTION,
  QS_QUEENS_VERDICT_SEVERAL_SOLUTIONS,
} QsQueensVerdictKind;

typedef struct {
  QsQueensVerdictKind kind;
  QsQueensGrade grade; /* If there is one solution. */
  QsQueensSet doubt;   /* If there are several, the squares on which two of them differ. */
} QsQueensVerdict;

#define QS_TYPE_QUEENS_DESIGN (qs_queens_design_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensDesign, qs_queens_design, QS, QUEENS_DESIGN, GObject)

/* Returns: (transfer full): a board that is all one region, with the second on the brush */
QsQueensDesign *qs_queens_design_new (void);

/* Both return (transfer none). */
const QsQueensPuzzle *qs_queens_design_get_puzzle (QsQueensDesign *self);
const QsQueensVerdict *qs_queens_design_get_verdict (QsQueensDesign *self);

/* @puzzle has regions, but may have too few. This can be undone, like the changes below. */
void qs_queens_design_set_puzzle (QsQueensDesign *self, const QsQueensPuzzle *puzzle);

void qs_queens_design_clear (QsQueensDesign *self);

/* The squares from one stroke's beginning to the next are undone together. */
void qs_queens_design_begin_stroke (QsQueensDesign *self);
void qs_queens_design_paint (QsQueensDesign *self, QsQueensSquare square);

/* It does nothing if there is nothing to undo. */
void qs_queens_design_undo (QsQueensDesign *self);
