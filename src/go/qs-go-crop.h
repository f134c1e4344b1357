/* Which part of the board a diagram shows. */
#pragma once

#include "qs-go-board.h"

typedef enum {
  QS_GO_CROP_NONE,
  QS_GO_CROP_STONES, /* Around all stones and marks. */
  QS_GO_CROP_MOVES,  /* Around the numbered moves, or the last one, and the marks. */
  QS_GO_CROP_TOP_LEFT,
  QS_GO_CROP_TOP_RIGHT,
  QS_GO_CROP_BOTTOM_LEFT,
  QS_GO_CROP_BOTTOM_RIGHT,
} QsGoCrop;

/* A quarter of @board, with the middle lines. It is the whole board if @crop names no corner. */
QsGoRectangle qs_go_crop_to_corner (const QsGoBoard *board, QsGoCrop crop);

/* @points with @margin lines around them, and on to each edge that is then near. It is the whole
 * board if there are no points. */
QsGoRectangle qs_go_crop_around (const QsGoBoard *board, const QsGoPoints *points, int margin);
