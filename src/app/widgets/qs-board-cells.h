/* An invisible widget on each point of a board, which is how screen readers and the keyboard
 * focus reach the points. They are children of the board widget, which is only borrowed. */
#pragma once

#include "qs-board-layout.h"

#include <gtk/gtk.h>

typedef struct _QsBoardCells QsBoardCells;

/* Starts without cells.
 * Returns: (transfer full) */
QsBoardCells *qs_board_cells_new (GtkWidget *board, int columns);

/* Takes the cells out of the board widget. */
void qs_board_cells_free (QsBoardCells *self);

/* Adds the next cell in reading order. */
void qs_board_cells_add (QsBoardCells *self, const char *name);
int qs_board_cells_get_length (QsBoardCells *self);

/* Call it from the board widget's size_allocate(). */
void qs_board_cells_allocate (QsBoardCells *self, const QsBoardLayout *layout);

/* @description: (transfer full) */
void qs_board_cells_set_description (QsBoardCells *self, int column, int row, char *description);

/* Only the current cell can take the focus, so that Tab crosses the board in one step. */
void qs_board_cells_set_current (QsBoardCells *self, int column, int row, gboolean grab_focus);
