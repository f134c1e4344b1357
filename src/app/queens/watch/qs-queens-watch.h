/* Wires a QsQueensPlayback to its board, its controls and what explains it. */
#pragma once

#include "qs-queens-mode.h"

#define QS_TYPE_QUEENS_WATCH (qs_queens_watch_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensWatch, qs_queens_watch, QS, QUEENS_WATCH, QsQueensMode)

GtkWidget *qs_queens_watch_new (GSettings *settings);
