/* Asks what a diagram or a handout is to show, with a preview, for exporting or for printing.
 *
 *   chosen ()    take the sheet now; the dialog closes afterwards
 */
#pragma once

#include "qs-go-game.h"
#include "qs-go-sheet.h"

#include <adwaita.h>

#define QS_TYPE_DIAGRAM_DIALOG (qs_diagram_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsDiagramDialog, qs_diagram_dialog, QS, DIAGRAM_DIALOG, AdwWindow)

/* It shares @game. Returns a dialog for qs_modal_present(), laid out to fit a window of that width.
 */
GtkWidget *qs_diagram_dialog_new (QsGoGame *game, gboolean for_printing, int window_width);

/* Returns: (transfer full). */
QsGoSheet *qs_diagram_dialog_take_sheet (QsDiagramDialog *self);
QsExportFormat qs_diagram_dialog_get_format (QsDiagramDialog *self);
