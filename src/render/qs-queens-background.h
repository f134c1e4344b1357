/* What lies under the queens: squares, regions, heat, tints and coordinates. */
#pragma once

#include "qs-queens-scene.h"

#define QS_QUEENS_INK 0x241f35

cairo_rectangle_int_t qs_queens_background_locate (const QsBoardLayout *layout,
                                                   QsQueensSquare square);

guint32 qs_queens_background_get_color (QsQueensSquare square, gboolean dark);

/* The plain chessboard, which does not depend on the scene. */
void qs_queens_background_draw_squares (cairo_t *cr, const QsBoardLayout *layout,
                                        const QsBoardStyle *style);

/* The rest, on top of that. */
void qs_queens_background_draw (cairo_t *cr, const QsQueensScene *scene,
                                const QsBoardLayout *layout, const QsBoardStyle *style);

void qs_queens_background_draw_numbers (cairo_t *cr, const QsQueensScene *scene,
                                        const QsBoardLayout *layout, const QsBoardStyle *style);
