/* The mode that lists solutions. It owns a QsQueensModel and a slide show of it, and lends the
 * model to its board, its sidebar and its overview.
 *
 * Properties:
 *
 *   compact  whether the sidebar is so low that the thumbnails are a single row (read-only)
 */
#pragma once

#include "qs-queens-mode.h"

#define QS_TYPE_QUEENS_BROWSE (qs_queens_browse_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensBrowse, qs_queens_browse, QS, QUEENS_BROWSE, QsQueensMode)

/* Returns: (transfer floating) */
GtkWidget *qs_queens_browse_new (GSettings *settings);

/* Returns: (transfer none) (nullable): a QsQueensSheetDialog that starts with what is in sight, or
 * NULL if the board has no list of solutions. */
GtkWidget *qs_queens_browse_new_sheet_dialog (QsQueensBrowse *self, gboolean for_printing);
