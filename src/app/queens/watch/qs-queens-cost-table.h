/* What each method costs on the board of a QsQueensPlayback. */
#pragma once

#include "qs-queens-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_COST_TABLE (qs_queens_cost_table_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCostTable, qs_queens_cost_table, QS, QUEENS_COST_TABLE, GtkGrid)

/* Call it once. It follows @playback, and holds no reference to it. */
void qs_queens_cost_table_set_playback (QsQueensCostTable *self, QsQueensPlayback *playback);
