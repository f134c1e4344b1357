/* The lower part of Browse's sidebar: how many solutions there are, the ways to look at them, and
 * their thumbnails or the current one's symmetry class.
 *
 *   index-requested (guint index)
 *   heat-toggled (gboolean shown)
 */
#pragma once

#include "qs-queens-model.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_SHELF (qs_queens_shelf_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensShelf, qs_queens_shelf, QS, QUEENS_SHELF, GtkBox)

/* Call it once. */
void qs_queens_shelf_set_model (QsQueensShelf *self, QsQueensModel *model);

void qs_queens_shelf_ask_for_number (QsQueensShelf *self);
