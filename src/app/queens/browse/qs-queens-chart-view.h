/* A large solved board that pans and zooms, by pointer, touch and keys.
 *
 * Signals:
 *
 *   viewport-changed ()
 */
#pragma once

#include "qs-queens-viewport.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_CHART_VIEW (qs_queens_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensChartView, qs_queens_chart_view, QS, QUEENS_CHART_VIEW, GtkWidget)

/* Shows the whole of a new solution. It holds a reference to @columns (nullable), which has a
 * guint32 for each row. */
void qs_queens_chart_view_set_columns (QsQueensChartView *self, GBytes *columns);

/* Returns: (transfer none) */
const QsQueensViewport *qs_queens_chart_view_get_viewport (QsQueensChartView *self);

/* Zooms about the centre, and in if @factor is above 1. */
void qs_queens_chart_view_zoom (QsQueensChartView *self, double factor);
void qs_queens_chart_view_zoom_to_fit (QsQueensChartView *self);

/* Closes in on the queen of @row. */
void qs_queens_chart_view_zoom_to_row (QsQueensChartView *self, int row);
