/* The top of each sidebar of the Queens page: the three modes, and a menu to share the board. */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_MODE_BAR (qs_queens_mode_bar_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensModeBar, qs_queens_mode_bar, QS, QUEENS_MODE_BAR, GtkBox)
