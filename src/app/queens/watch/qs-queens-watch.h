/* The mode that shows a solver at work. It owns a QsQueensPlayback, and lends it to its board and
 * to the widgets that explain the search. */
#pragma once

#include "qs-queens-mode.h"

#define QS_TYPE_QUEENS_WATCH (qs_queens_watch_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensWatch, qs_queens_watch, QS, QUEENS_WATCH, QsQueensMode)

/* Returns: (transfer floating) */
GtkWidget *qs_queens_watch_new (GSettings *settings);
