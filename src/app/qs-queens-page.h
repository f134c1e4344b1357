/* Wires a QsQueensModel to its board, its thumbnails and its controls. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_QUEENS_PAGE (qs_queens_page_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPage, qs_queens_page, QS, QUEENS_PAGE, AdwBin)

GtkWidget *qs_queens_page_new (GSettings *settings);

/* Puts the keyboard focus where the arrow keys browse. On the board they go from square to square.
 */
void qs_queens_page_focus (QsQueensPage *self);
