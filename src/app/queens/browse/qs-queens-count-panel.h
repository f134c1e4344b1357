/* Offers to count the solutions of a board that is too large to list, and gives the published
 * count apart from that. It owns its QsQueensCounter. */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_COUNT_PANEL (qs_queens_count_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCountPanel, qs_queens_count_panel, QS, QUEENS_COUNT_PANEL, GtkBox)

/* Stops a count that is under way. */
void qs_queens_count_panel_set_size (QsQueensCountPanel *self, int size);
