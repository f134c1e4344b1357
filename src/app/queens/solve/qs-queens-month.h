/* A month of daily puzzles, from Monday to Sunday as they get harder, with a button for each day
 * that shows how it went.
 *
 * Signals:
 *
 *   day-chosen (guint day)    a GDate's Julian day, no later than today
 */
#pragma once

#include "qs-queens-history.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_MONTH (qs_queens_month_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensMonth, qs_queens_month, QS, QUEENS_MONTH, GtkGrid)

/* Shows the month that begins with @first. */
void qs_queens_month_show (QsQueensMonth *self, const GDate *first, QsQueensHistory *history);

/* Does nothing if the month does not have @day. */
void qs_queens_month_focus_day (QsQueensMonth *self, guint32 day);
