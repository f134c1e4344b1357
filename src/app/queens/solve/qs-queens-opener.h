/* Brings the user's own boards to a coach: by a typed ID, a paste, a drop or the painter. A
 * picture, and a board that turns out to have no solution, go to the painter for checking.
 *
 * Signals:
 *
 *   failed (const char *message)
 */
#pragma once

#include "qs-queens-coach.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_OPENER (qs_queens_opener_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensOpener, qs_queens_opener, QS, QUEENS_OPENER, GObject)

/* @owner takes the drops, and gets the focus when a board opens. It must outlive the opener.
 * Returns: (transfer full) */
QsQueensOpener *qs_queens_opener_new (GtkWidget *owner, QsQueensCoach *coach, GSettings *settings);

void qs_queens_opener_ask_for_id (QsQueensOpener *self);
void qs_queens_opener_paste (QsQueensOpener *self);

/* The painter has the board that was left in it. */
void qs_queens_opener_paint (QsQueensOpener *self);
