/* A few columns, each a button with its figure above and its name below.
 *
 * Signals:
 *   column-activated (int index)
 */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_GO_COLUMN_CHART (qs_go_column_chart_get_type ())
G_DECLARE_FINAL_TYPE (QsGoColumnChart, qs_go_column_chart, QS, GO_COLUMN_CHART, GtkBox)

/* Its texts are copied. */
typedef struct {
  const char *name;
  const char *figure;
  const char *spoken; /* It is also the tooltip. */
  double height;      /* From 0 to 1. */
  gboolean is_current;
} QsGoColumn;

/* @index may be one past the last column, which adds one. */
void qs_go_column_chart_set (QsGoColumnChart *self, int index, const QsGoColumn *column);

/* Removes the columns from @n_columns on. */
void qs_go_column_chart_truncate (QsGoColumnChart *self, int n_columns);
