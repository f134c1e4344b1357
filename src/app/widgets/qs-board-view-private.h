/* What the files that make up QsBoardView share. */
#pragma once

#include "qs-board-cells.h"
#include "qs-board-note.h"
#include "qs-board-view.h"

typedef struct {
  int column;
  int row;
} QsBoardPlace;

#define QS_BOARD_NOWHERE ((QsBoardPlace){ -1, -1 })

typedef struct {
  GSettings *settings;
  QsBoardShape shape;
  gboolean show_coordinates;

  QsBoardPlace hovered;
  QsBoardPlace pressed;
  QsBoardPlace unconfirmed;
  gboolean has_explained_confirming;
  QsBoardPlace cursor;
  gboolean cursor_shown;
  char typed[8];

  QsBoardCells *cells;
  QsBoardCells *unfinished_cells;
  guint make_cells_source;
  gboolean wants_focus;

  QsBoardNote note;
} QsBoardViewPrivate;

/* qs-board-view.c */
QsBoardViewPrivate *qs_board_view_get_private (QsBoardView *self);
QsBoardLayout qs_board_view_get_layout (QsBoardView *self);
void qs_board_view_move_cursor (QsBoardView *self, QsBoardPlace place, gboolean grab_focus);

/* qs-board-view-input.c */
void qs_board_view_class_bind_keys (GtkWidgetClass *widget_class);
void qs_board_view_init_input (QsBoardView *self);
void qs_board_view_show_cursor (QsBoardView *self, gboolean shown);
