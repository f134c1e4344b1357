/* What lies under the queens: squares, regions, heat, tints and coordinates. */
#pragma once

#include "qs-queens-scene.h"

#define QS_QUEENS_INK 0x241f35

/* The pixels of @square. */
cairo_rectangle_int_t qs_queens_background_locate (const QsBoardLayout *layout,
                                                   QsQueensSquare square);

/* The colour of @square on the plain chessboard, in the light or the @dark style. */
guint32 qs_queens_background_get_color (QsQueensSquare square, gboolean dark);

/* The plain chessboard, which does not depend on the scene. */
void qs_queens_background_draw_squares (cairo_t *cr, const QsBoardLayout *layout,
                                        const QsBoardStyle *style);

/* The scene's heat map, regions and tints, and the coordinates, on top of the plain chessboard. */
void qs_queens_background_draw (cairo_t *cr, const QsQueensScene *scene,
                                const QsBoardLayout *layout, const QsBoardStyle *style);

/* Apart from the rest, so that the numbers can go on top of the lines. */
void qs_queens_background_draw_numbers (cairo_t *cr, const QsQueensScene *scene,
                                        const QsBoardLayout *layout, const QsBoardStyle *style);
