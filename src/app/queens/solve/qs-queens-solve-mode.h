/* Wires a QsQueensGame and its coach to their board and controls. */
#pragma once

#include "qs-queens-mode.h"

#define QS_TYPE_QUEENS_SOLVE_MODE (qs_queens_solve_mode_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensSolveMode, qs_queens_solve_mode, QS, QUEENS_SOLVE_MODE, QsQueensMode)

GtkWidget *qs_queens_solve_mode_new (GSettings *settings);
