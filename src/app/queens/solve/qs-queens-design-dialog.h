/* The painter: it edits a QsQueensDesign, says how many solutions that has, and takes grids and
 * pictures by paste, drop and file chooser. Present it with qs_modal_present().
 *
 * Signals:
 *
 *   chosen ()    the user wants to play the design; the dialog then closes
 */
#pragma once

#include "qs-queens-design.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_DESIGN_DIALOG (qs_queens_design_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensDesignDialog, qs_queens_design_dialog, QS, QUEENS_DESIGN_DIALOG,
                      AdwWindow)

/* It holds a reference to @design.
 * Returns: (transfer none) */
GtkWidget *qs_queens_design_dialog_new (QsQueensDesign *design, GSettings *settings);
