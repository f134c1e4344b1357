/* Lays out exactly three children in a row, of which the middle one stretches. Where the row is too
 * narrow, that one gets a row of its own above the others. */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_BAR_LAYOUT (qs_bar_layout_get_type ())
G_DECLARE_FINAL_TYPE (QsBarLayout, qs_bar_layout, QS, BAR_LAYOUT, GtkLayoutManager)
