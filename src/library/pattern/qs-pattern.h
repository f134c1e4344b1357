/* A rectangle of points to look for in games. It touches the board's edge exactly where it has one,
 * and slides where it has none. It is a plain value, whose points count from its own top left. */
#pragma once

#include "qs-go-board.h"
#include "qs-go-symmetry.h"

/* In a cell, besides the three states of a point: any of them will do. */
#define QS_PATTERN_ANY QS_GO_OFF_BOARD

typedef struct {
  int width;
  int height;
  gboolean has_edge[QS_GO_N_DIRECTIONS];
  guint8 cells[QS_GO_N_CELLS]; /* Those around the rectangle are QS_PATTERN_ANY. */

  int board_width; /* Of the games to look in, either way round; or 0 for all. */
  int board_height;
} QsPattern;

/* Reads a diagram in the notation of Sensei's Library, as a file holds it. @bytes must have a NUL
 * after its end. */
gboolean qs_pattern_parse (QsPattern *self, const char *bytes, gsize length, GError **error);

/* What stands in @area, for games on a board of the same size. */
void qs_pattern_init (QsPattern *self, const QsGoBoard *board, QsGoRectangle area);

gboolean qs_pattern_equal (const QsPattern *a, const QsPattern *b);

void qs_pattern_transform (const QsPattern *self, QsGoSymmetry symmetry, gboolean swaps_colors,
                           QsPattern *result);

/* Gives the points of a board on which its top left may lie. Returns FALSE if there are none. */
gboolean qs_pattern_find_places (const QsPattern *self, int board_width, int board_height,
                                 QsGoRectangle *places);
