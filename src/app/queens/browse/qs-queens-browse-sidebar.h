/* The lower part of Browse's sidebar: how many solutions there are, the ways to look at them, and
 * their thumbnails or the current one's symmetry class.
 *
 *   index-requested (guint index)
 *   heat-toggled (gboolean shown)
 */
#pragma once

#include "qs-queens-model.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_BROWSE_SIDEBAR (qs_queens_browse_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensBrowseSidebar, qs_queens_browse_sidebar, QS, QUEENS_BROWSE_SIDEBAR,
                      GtkBox)

/* Call it once. */
void qs_queens_browse_sidebar_set_model (QsQueensBrowseSidebar *self, QsQueensModel *model);

void qs_queens_browse_sidebar_ask_for_number (QsQueensBrowseSidebar *self);
