/* One solution as an item of QsQueensModel. */
#pragma once

#include "qs-queens-solution.h"

#include <glib-object.h>

#define QS_TYPE_QUEENS_ITEM (qs_queens_item_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensItem, qs_queens_item, QS, QUEENS_ITEM, GObject)

/* Copies @solution.
 *
 * Returns: (transfer full) */
QsQueensItem *qs_queens_item_new (const QsQueensSolution *solution);

/* Returns: (transfer none) */
const QsQueensSolution *qs_queens_item_get_solution (QsQueensItem *self);
