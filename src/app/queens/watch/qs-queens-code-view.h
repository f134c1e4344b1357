/* The pseudocode of a QsQueensPlayback's method, with the line that made the last step highlighted.
 *
 * Properties:
 *   compact    it shows only the lit line and its neighbours
 */
#pragma once

#include "qs-queens-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_CODE_VIEW (qs_queens_code_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCodeView, qs_queens_code_view, QS, QUEENS_CODE_VIEW, GtkBox)

/* Call it once. It follows @playback, and holds no reference to it. */
void qs_queens_code_view_set_playback (QsQueensCodeView *self, QsQueensPlayback *playback);
