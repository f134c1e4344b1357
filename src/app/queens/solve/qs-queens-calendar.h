/* The days' puzzles, the streaks and the best times. Present it with qs_modal_present().
 *
 * Signals:
 *
 *   day-chosen (guint day)    a GDate's Julian day; the dialog then closes
 */
#pragma once

#include "qs-queens-game.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_CALENDAR (qs_queens_calendar_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCalendar, qs_queens_calendar, QS, QUEENS_CALENDAR, AdwWindow)

/* It holds a reference to @game.
 * Returns: (transfer none) */
GtkWidget *qs_queens_calendar_new (QsQueensGame *game);
