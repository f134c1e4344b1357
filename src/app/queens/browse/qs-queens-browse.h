/* Wires a QsQueensModel to its board, its thumbnails and its controls. */
#pragma once

#include "qs-queens-mode.h"

#define QS_TYPE_QUEENS_BROWSE (qs_queens_browse_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensBrowse, qs_queens_browse, QS, QUEENS_BROWSE, QsQueensMode)

GtkWidget *qs_queens_browse_new (GSettings *settings);
