/* A grid of each side's mean loss in the opening, the middle game and the endgame. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

/* Adds the labels to an empty @grid. */
void qs_go_stage_table_fill (GtkGrid *grid);

/* Returns whether any figure is known. */
gboolean qs_go_stage_table_show (GtkGrid *grid, QsGoSession *session);
