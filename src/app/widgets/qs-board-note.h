/* A short message that floats over a board for a moment. The board widget embeds it, is the
 * parent of its label, and must hide it when it is disposed. */
#pragma once

#include "qs-board-layout.h"

#include <gtk/gtk.h>

/* It starts as all zero. The label is NULL while there is no note. */
typedef struct {
  GtkWidget *label;
  int column; /* Of the point that it is about, or -1. */
  int row;
  guint timeout;
} QsBoardNote;

/* Replaces any other note. It appears beside a point, or at the top if @column is -1. */
void qs_board_note_show (QsBoardNote *self, GtkWidget *board, const char *text, int column,
                         int row);

void qs_board_note_hide (QsBoardNote *self);

/* Call it from the board widget's size_allocate(), with that widget's @width. */
void qs_board_note_allocate (QsBoardNote *self, const QsBoardLayout *layout, int width);

/* Keeps it up until it is hidden or replaced. */
void qs_board_note_hold (QsBoardNote *self);
