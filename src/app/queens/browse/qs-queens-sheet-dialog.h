/* Asks which solutions to print or export, finds them in a thread, and shows their first page.
 * Present it with qs_modal_present().
 *
 * Signals, after either of which it closes:
 *
 *   sheet-chosen ()    take the sheet now
 *   board-chosen ()    the user wants to print the board that is shown instead
 */
#pragma once

#include "qs-queens-picture.h"
#include "qs-queens-sheet.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_SHEET_DIALOG (qs_queens_sheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensSheetDialog, qs_queens_sheet_dialog, QS, QUEENS_SHEET_DIALOG,
                      AdwWindow)

/* It starts with @list of a board of @size, which must have solutions. It takes over @board
 * (nullable), and then also offers that and starts with it.
 * Returns: (transfer none) */
GtkWidget *qs_queens_sheet_dialog_new (int size, QsQueensList list, QsQueensPicture *board,
                                       gboolean for_printing);

/* Returns: (transfer full) */
QsQueensSheet *qs_queens_sheet_dialog_take_sheet (QsQueensSheetDialog *self);
QsQueensPicture *qs_queens_sheet_dialog_take_board (QsQueensSheetDialog *self);
