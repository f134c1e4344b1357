/* The gallery that fills the window: all the solutions of a QsQueensModel's board whatever its
 * filters, a page at a time. So a board with millions costs no more than 8×8.
 *
 * Properties:
 *
 *   view    "all", "classes" or "distinct"; the action "overview.view" sets it
 *
 * Signals:
 *
 *   solution-chosen ()    the user chose one, which is now the model's
 */
#pragma once

#include "qs-queens-model.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_OVERVIEW (qs_queens_overview_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensOverview, qs_queens_overview, QS, QUEENS_OVERVIEW, AdwBin)

/* It holds a reference to @model.
 * Returns: (transfer floating) */
QsQueensOverview *qs_queens_overview_new (QsQueensModel *model);

/* Which list its view is of. */
QsQueensList qs_queens_overview_get_list (QsQueensOverview *self);
