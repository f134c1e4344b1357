/* A small picture of one solution. */
#pragma once

#include "qs-queens-solution.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_THUMBNAIL (qs_queens_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensThumbnail, qs_queens_thumbnail, QS, QUEENS_THUMBNAIL, GtkWidget)

/* The side is the largest multiple of the board's size that fits, so that all squares are equal.
 * With a @max_side of 0 it asks for no room, and is as large as the width that it gets.
 *
 * Returns: (transfer floating) */
GtkWidget *qs_queens_thumbnail_new (int max_side);

/* Copies @solution. */
void qs_queens_thumbnail_set_solution (QsQueensThumbnail *self, const QsQueensSolution *solution);
