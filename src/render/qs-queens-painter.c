#include "qs-queens-painter.h"

#include "qs-backdrop.h"
#include "qs-confetti.h"
#include "qs-queen-shape.h"
#include "qs-queens-background.h"

#include <math.h>

#define EXPORT_SIZE 960
#define LINE_COLOR 0xc01c28
#define RING_COLOR 0x1c5fc0
#define MAX_BOLD_THUMBNAIL 10
#define NUMBERED_QUEEN_SCALE 0.56

struct _QsQueensPainter {
  QsBackdrop backdrop;
  cairo_surface_t *queen;
};

static QsSpot
locate_centre (const QsBoardLayout *layout, QsQueensSquare square)
{
  cairo_rectangle_int_t box = qs_queens_background_locate (layout, square);

  return (QsSpot){ .x = box.x + box.width / 2.0, .y = box.y + box.height / 2.0 };
}

/* A disc under each given queen, the crosses, and the frames of the ringed squares. */
static void
draw_markers (cairo_t *cr, const QsQueensScene *scene, const QsBoardLayout *layout)
{
  double cell = layout->cell;

  qs_paint_set_color (cr, 0xf6d680, 1);
  QS_QUEENS_SET_FOREACH (square, &scene->board.givens) {
    qs_paint_circle (cr, locate_centre (layout, square), cell * 0.47);
    cairo_fill (cr);
  }

  qs_paint_set_color (cr, QS_QUEENS_INK, 0.72);
  cairo_set_line_width (cr, MAX (cell * 0.05, layout->scale));
  QS_QUEENS_SET_FOREACH (square, &scene->crosses) {
    QsSpot centre = locate_centre (layout, square);

    for (int slope = -1; slope <= 1; slope += 2) {
      cairo_move_to (cr, centre.x - cell * 0.13, centre.y - slope * cell * 0.13);
      cairo_rel_line_to (cr, cell * 0.26, slope * cell * 0.26);
    }
    cairo_stroke (cr);
  }

  int width = (int) MAX (cell * 0.06, 2 * layout->scale);
  qs_paint_set_color (cr, RING_COLOR, 1);
  QS_QUEENS_SET_FOREACH (square, &scene->rings) {
    QsBoardLayout alone = { .board = qs_queens_background_locate (layout, square),
                            .margin = layout->margin };

    qs_paint_board_outline (cr, &alone, width / 2.0 + layout->scale);
    cairo_set_line_width (cr, width);
    cairo_stroke (cr);
  }
}

static void
draw_lines (cairo_t *cr, const QsQueensScene *scene, const QsBoardLayout *layout)
{
  double share = 1 - scene->line_shortfall;

  qs_paint_set_color (cr, LINE_COLOR, 0.8);
  cairo_set_line_width (cr, MAX (layout->cell * 0.08, 2 * layout->scale));
  for (int i = 0; i < scene->n_lines; i++) {
    QsSpot from = locate_centre (layout, scene->lines[i].from);
    QsSpot to = locate_centre (layout, scene->lines[i].to);

    cairo_move_to (cr, from.x, from.y);
    cairo_rel_line_to (cr, (to.x - from.x) * share, (to.y - from.y) * share);
    cairo_stroke (cr);
  }
}

/* @image is a queen drawn beforehand; if it is NULL, she is drawn as shapes. @place is a column and
 * a row. */
static void
draw_queen (cairo_t *cr, const QsBoardLayout *layout, cairo_surface_t *image, QsSpot place,
            double scale, double opacity)
{
  cairo_rectangle_int_t first =
      qs_queens_background_locate (layout, (QsQueensSquare){ .column = 0, .row = 0 });

  cairo_save (cr);
  cairo_translate (cr, first.x + round ((place.x + (1 - scale) / 2) * layout->cell),
                   first.y - round ((place.y - (1 - scale) / 12) * layout->cell));
  if (image != NULL && scale == 1) {
    cairo_set_source_surface (cr, image, 0, 0);
    cairo_paint_with_alpha (cr, opacity);
  } else if (opacity == 1) {
    qs_queen_shape_draw (cr, layout->cell * scale);
  } else {
    cairo_push_group (cr);
    qs_queen_shape_draw (cr, layout->cell * scale);
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, opacity);
  }
  cairo_restore (cr);
}

static void
draw_scene (cairo_t *cr, const QsQueensScene *scene, const QsBoardLayout *layout,
            const QsBoardStyle *style, cairo_surface_t *queen)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  qs_queens_background_draw (cr, scene, layout, style);
  draw_markers (cr, scene, layout);
  draw_lines (cr, scene, layout);
  qs_queens_background_draw_numbers (cr, scene, layout, style);

  QS_QUEENS_SET_FOREACH (square, &scene->queens) {
    QsSpot offset = scene->offsets[square.row];

    draw_queen (cr, layout, queen,
                (QsSpot){ .x = square.column + offset.x, .y = square.row + offset.y },
                qs_queens_set_has (&scene->numbered, square) ? NUMBERED_QUEEN_SCALE : 1, 1);
  }
  if (scene->ghost_opacity > 0)
    draw_queen (cr, layout, queen, scene->ghost, 1, scene->ghost_opacity);
  if (scene->confetti > 0 && scene->confetti < 1)
    qs_confetti_draw (cr, layout->board, scene->confetti);
}

static cairo_surface_t *
new_queen (int size)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  g_autoptr (cairo_t) cr = cairo_create (image);

  qs_queen_shape_draw (cr, size);
  return image;
}

QsQueensPainter *
qs_queens_painter_new (void)
{
  return g_new0 (QsQueensPainter, 1);
}

void
qs_queens_painter_free (QsQueensPainter *self)
{
  qs_backdrop_clear (&self->backdrop);
  g_clear_pointer (&self->queen, cairo_surface_destroy);
  g_free (self);
}

void
qs_queens_painter_draw (QsQueensPainter *self, cairo_t *cr, const QsQueensScene *scene,
                        const QsBoardLayout *layout, const QsBoardStyle *style)
{
  cairo_save (cr);
  if (qs_backdrop_paint (&self->backdrop, cr, layout, style, qs_queens_background_draw_squares)) {
    g_clear_pointer (&self->queen, cairo_surface_destroy);
    self->queen = new_queen (layout->cell);
  }
  draw_scene (cr, scene, layout, style, self->queen);
  cairo_restore (cr);
}

void
qs_queens_draw_thumbnail (cairo_t *cr, const QsQueensSolution *solution, int pixels, gboolean dark)
{
  int size = solution->size;
  int cell = MAX (pixels / size, 1);
  int offset = (pixels - cell * size) / 2;
  QsBoardLayout layout = {
    .columns = size,
    .rows = size,
    .cell = cell,
    .board = { offset, offset, cell * size, cell * size },
    .margin = pixels / 12,
  };

  qs_queens_background_draw_squares (cr, &layout, &(QsBoardStyle){ .dark = dark });

  /* Tiny squares would drown the dots. */
  if (size > MAX_BOLD_THUMBNAIL) {
    qs_paint_board_outline (cr, &layout, 0);
    qs_paint_set_color (
        cr, qs_queens_background_get_color ((QsQueensSquare){ .column = 1, .row = 0 }, dark), 0.6);
    cairo_fill (cr);
  }

  qs_paint_set_color (cr, QS_QUEENS_INK, 1);
  for (int row = 0; row < size; row++) {
    qs_paint_circle (cr, locate_centre (&layout, qs_queens_solution_get_queen (solution, row)),
                     MAX (cell * 0.37, MIN (pixels / 36.0, cell * 0.5)));
    cairo_fill (cr);
  }
}

static void
draw_in_shapes (cairo_t *cr, const QsQueensScene *scene, int cell, gboolean coordinates)
{
  int size = scene->board.size;
  QsBoardLayout layout = { .columns = size,
                           .rows = size,
                           .cell = cell,
                           .board = { 0, 0, cell * size, cell * size },
                           .scale = 1 };
  QsBoardStyle style = { .coordinates = coordinates, .font_family = QS_EXPORT_FONT };

  qs_queens_background_draw_squares (cr, &layout, &style);
  draw_scene (cr, scene, &layout, &style, NULL);
}

void
qs_queens_draw_board (cairo_t *cr, const QsQueensScene *scene, int cell)
{
  draw_in_shapes (cr, scene, cell, TRUE);
}

void
qs_queens_draw_bare_board (cairo_t *cr, const QsQueensScene *scene, int cell)
{
  draw_in_shapes (cr, scene, cell, FALSE);
}

GBytes *
qs_queens_export (const QsQueensScene *scene, QsExportFormat format, GError **error)
{
  int size = scene->board.size;
  int cell = EXPORT_SIZE / size;
  cairo_t *cr = qs_export_begin (format, cell * size, cell * size);

  qs_queens_draw_board (cr, scene, cell);
  return qs_export_end (cr, error);
}
