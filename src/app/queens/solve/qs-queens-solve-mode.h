/* The mode in which the user solves a puzzle.
 *
 * Properties, which are read-only and never change:
 *
 *   game         the QsQueensGame, which belongs to the application
 *   coach        its own QsQueensCoach
 *   walkthrough  its own QsQueensWalkthrough
 */
#pragma once

#include "qs-queens-mode.h"

#define QS_TYPE_QUEENS_SOLVE_MODE (qs_queens_solve_mode_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensSolveMode, qs_queens_solve_mode, QS, QUEENS_SOLVE_MODE, QsQueensMode)

/* Returns: (transfer floating) */
GtkWidget *qs_queens_solve_mode_new (GSettings *settings);
