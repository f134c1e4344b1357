/* The mode that lists solutions. It owns a QsQueensModel and a slide show of it, and lends the
 * model to its board and its sidebar. */
#pragma once

#include "qs-queens-mode.h"

#define QS_TYPE_QUEENS_BROWSE (qs_queens_browse_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensBrowse, qs_queens_browse, QS, QUEENS_BROWSE, QsQueensMode)

/* Returns: (transfer floating) */
GtkWidget *qs_queens_browse_new (GSettings *settings);
