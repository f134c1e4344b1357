/* The eight images of the current solution of a QsQueensModel, each with the turn or flip that
 * gives it, and how the classes add up to all solutions. Choosing an image activates
 * "queens.transform". */
#pragma once

#include "qs-queens-model.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_CLASS_VIEW (qs_queens_class_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensClassView, qs_queens_class_view, QS, QUEENS_CLASS_VIEW, GtkBox)

/* Call it once. It holds a reference to @model. */
void qs_queens_class_view_set_model (QsQueensClassView *self, QsQueensModel *model);
