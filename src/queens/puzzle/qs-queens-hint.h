/* What to do next in a puzzle under way. Finding it can take long. */
#pragma once

#include "qs-queens-logic.h"

#include <gio/gio.h>

typedef enum {
  QS_QUEENS_HINT_REMOVE_QUEEN, /* Take the target's queen off. */
  QS_QUEENS_HINT_REMOVE_MARK,  /* Rub out the target's mark. */
  QS_QUEENS_HINT_PLACE_QUEEN,  /* Put a queen on the target. */
  QS_QUEENS_HINT_ADD_MARKS,    /* Mark the targets as ruled out. */
  QS_QUEENS_HINT_NOTHING,
} QsQueensHintKind;

typedef struct {
  QsQueensHintKind kind;
  QsQueensSet targets;
  QsQueensDeduction deduction; /* It has no reason if only a search can tell. */
  gboolean is_conflict;        /* The queen to remove attacks those of the evidence. */
} QsQueensHint;

/* The hint that makes @deduction, which must have a grade. */
QsQueensHint qs_queens_hint_from_deduction (const QsQueensDeduction *deduction);

/* What to do next. @queens and @marks are the player's. The kind is QS_QUEENS_HINT_NOTHING if the
 * board is solved, or if the givens alone have no solution. */
QsQueensHint qs_queens_find_hint (const QsQueensPuzzle *puzzle, const QsQueensSet *queens,
                                  const QsQueensSet *marks, GCancellable *cancellable);
