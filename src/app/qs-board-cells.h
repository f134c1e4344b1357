/* An invisible widget on each point of a board, which is how screen readers and the keyboard focus
 * reach the points. */
#pragma once

#include "qs-board-layout.h"

#include <gtk/gtk.h>

typedef struct _QsBoardCells QsBoardCells;

/* Adds the cells to @board; freeing takes them out again. */
QsBoardCells *qs_board_cells_new (GtkWidget *board, int columns, int rows);
void qs_board_cells_free (QsBoardCells *self);

void qs_board_cells_allocate (QsBoardCells *self, const QsBoardLayout *layout);

void qs_board_cells_set_name (QsBoardCells *self, int column, int row, const char *name);

/* Takes over @description. */
void qs_board_cells_set_description (QsBoardCells *self, int column, int row, char *description);

/* Only the current cell can take the focus, so that Tab crosses the board in one step. */
void qs_board_cells_set_current (QsBoardCells *self, int column, int row, gboolean grab_focus);
