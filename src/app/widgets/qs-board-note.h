/* A short message that floats over a board for a moment. */
#pragma once

#include "qs-board-layout.h"

#include <gtk/gtk.h>

/* All zero while there is no note. */
typedef struct {
  GtkWidget *label;
  int column; /* Of the point that it is about, or -1. */
  int row;
  guint timeout;
} QsBoardNote;

void qs_board_note_show (QsBoardNote *self, GtkWidget *board, const char *text, int column,
                         int row);
void qs_board_note_hide (QsBoardNote *self);

/* @width is the board widget's. */
void qs_board_note_allocate (QsBoardNote *self, const QsBoardLayout *layout, int width);

/* Keeps it up until it is hidden or replaced. */
void qs_board_note_hold (QsBoardNote *self);
