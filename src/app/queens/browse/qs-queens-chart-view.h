/* A large solved board that pans and zooms, by pointer, touch and keys.
 *
 *   moved ()    the viewport is different
 */
#pragma once

#include "qs-queens-viewport.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_CHART_VIEW (qs_queens_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensChartView, qs_queens_chart_view, QS, QUEENS_CHART_VIEW, GtkWidget)

/* @columns has a guint32 for each row, or is NULL. It shows the whole board. */
void qs_queens_chart_view_set_columns (QsQueensChartView *self, GBytes *columns);

const QsQueensViewport *qs_queens_chart_view_get_viewport (QsQueensChartView *self);
void qs_queens_chart_view_zoom (QsQueensChartView *self, double factor);
void qs_queens_chart_view_visit (QsQueensChartView *self, int row);
