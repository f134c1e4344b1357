/* Asks which puzzles to print, and makes them in a thread. Present it with qs_modal_present().
 *
 * Signals:
 *
 *   chosen (GArray *puzzles)    of QsQueensSheetPuzzle; the dialog has closed by then
 */
#pragma once

#include <adwaita.h>

#define QS_TYPE_QUEENS_PUZZLE_SHEET_DIALOG (qs_queens_puzzle_sheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPuzzleSheetDialog, qs_queens_puzzle_sheet_dialog, QS,
                      QUEENS_PUZZLE_SHEET_DIALOG, AdwWindow)

/* It starts with what the settings have for the next puzzle.
 * Returns: (transfer none) */
GtkWidget *qs_queens_puzzle_sheet_dialog_new (GSettings *settings);
