/* The kind, the size and the difficulty of the next puzzle, which the settings remember. */
#pragma once

#include "qs-queens-generate.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_ORDER_FORM (qs_queens_order_form_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensOrderForm, qs_queens_order_form, QS, QUEENS_ORDER_FORM, GtkBox)

/* Call it once. */
void qs_queens_order_form_set_settings (QsQueensOrderForm *self, GSettings *settings);

/* Its grade is QS_QUEENS_UNGRADED for an empty board. */
QsQueensOrder qs_queens_order_form_get_order (QsQueensOrderForm *self);
