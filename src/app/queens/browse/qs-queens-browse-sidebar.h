/* The lower part of Browse's sidebar: how many solutions there are, the ways to look at them, and
 * their thumbnails or the current one's symmetry class.
 *
 * Properties:
 *
 *   model             the QsQueensModel, which it holds a reference to; it is set once
 *   shows-symmetry    whether the symmetry class takes the place of the thumbnails
 *   shows-heat-map    whether the user wants the board as a heat map
 *
 * Signals:
 *
 *   index-requested (guint index)    the user chose a solution
 */
#pragma once

#include "qs-queens-model.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_BROWSE_SIDEBAR (qs_queens_browse_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensBrowseSidebar, qs_queens_browse_sidebar, QS, QUEENS_BROWSE_SIDEBAR,
                      GtkBox)

/* Prompts for the number of a solution, and goes there. */
void qs_queens_browse_sidebar_ask_for_number (QsQueensBrowseSidebar *self);

/* For when a strip elsewhere has the thumbnails. */
void qs_queens_browse_sidebar_show_gallery (QsQueensBrowseSidebar *self, gboolean visible);
