/* Holds the modes Browse, Watch and Solve, and makes each when it is first shown. Focusing the page
 * focuses the main control of its mode.
 *
 * Properties:
 *
 *   mode    "browse", "watch" or "solve"; the action "queens.mode" sets it, and the settings keep
 * it
 */
#pragma once

#include "qs-queens-picture.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_PAGE (qs_queens_page_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPage, qs_queens_page, QS, QUEENS_PAGE, AdwBin)

/* Holds a reference to @settings.
 *
 * Returns: (transfer floating) */
GtkWidget *qs_queens_page_new (GSettings *settings);

/* A copy of the board as it is shown.
 *
 * Returns: (transfer full) (nullable): NULL if there is no board, which it then tells the user. */
QsQueensPicture *qs_queens_page_take_picture (QsQueensPage *self);

/* A QsQueensSheetDialog for the solutions that Browse lists. To export, it turns to Browse.
 *
 * Returns: (transfer none) (nullable): NULL if no list of solutions is in sight. */
GtkWidget *qs_queens_page_new_sheet_dialog (QsQueensPage *self, gboolean for_printing);

/* Shows the plain @text in a toast, and has a screen reader speak it. */
void qs_queens_page_say (QsQueensPage *self, const char *text);
