/* Draws a queens scene. A painter keeps images of the board and the queen between frames. */
#pragma once

#include "qs-export.h"
#include "qs-queens-scene.h"

typedef struct _QsQueensPainter QsQueensPainter;

/* Returns: (transfer full) */
QsQueensPainter *qs_queens_painter_new (void);
void qs_queens_painter_free (QsQueensPainter *self);

/* A unit of @cr is a device pixel. */
void qs_queens_painter_draw (QsQueensPainter *self, cairo_t *cr, const QsQueensScene *scene,
                             const QsBoardLayout *layout, const QsBoardStyle *style);

/* A small board with dots for queens, from (0, 0) to (@pixels, @pixels). */
void qs_queens_draw_thumbnail (cairo_t *cr, const QsQueensSolution *solution, int pixels,
                               gboolean dark);

/* The board with its coordinates, in shapes that stay sharp at any size. */
void qs_queens_draw_board (cairo_t *cr, const QsQueensScene *scene, int cell);

/* The same without coordinates. */
void qs_queens_draw_bare_board (cairo_t *cr, const QsQueensScene *scene, int cell);

/* Returns: (transfer full): the board with its coordinates as a file */
GBytes *qs_queens_export (const QsQueensScene *scene, QsExportFormat format, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensPainter, qs_queens_painter_free)
