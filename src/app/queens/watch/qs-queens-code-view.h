/* The few lines of a method, with the one that made the last step lit. */
#pragma once

#include "qs-queens-trace.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_CODE_VIEW (qs_queens_code_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCodeView, qs_queens_code_view, QS, QUEENS_CODE_VIEW, GtkBox)

void qs_queens_code_view_show (QsQueensCodeView *self, QsQueensMethod method,
                               const QsQueensReplay *replay);
