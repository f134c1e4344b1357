#include "qs-queens-painter.h"

#include "qs-backdrop.h"
#include "qs-queen-shape.h"

#include <math.h>

#define INK 0x241f35
#define EXPORT_SIZE 960

typedef struct {
  guint32 light;
  guint32 dark;
} Squares;

/* For the light style and the dark one. */
static const Squares plain_squares[2] = { { 0xeaeff6, 0x9bb1d0 }, { 0xd3dbe7, 0x8299bb } };
static const Squares attacked_squares[2] = { { 0xfbeab4, 0xe6c46c }, { 0xedd9a0, 0xd3b05a } };
static const guint32 attacker_square = 0xf0a738;

struct _QsQueensPainter {
  QsBackdrop backdrop;
  cairo_surface_t *queen;
};

static gboolean
is_dark_square (QsQueensSquare square)
{
  return (square.column + square.row) % 2 == 0;
}

static cairo_rectangle_int_t
locate (const QsBoardLayout *layout, QsQueensSquare square)
{
  return qs_board_layout_get_cell (layout, square.column, layout->rows - 1 - square.row);
}

static void
fill_square (cairo_t *cr, const QsBoardLayout *layout, QsQueensSquare square, guint32 color)
{
  cairo_rectangle_int_t box = locate (layout, square);

  qs_paint_set_color (cr, color, 1);
  cairo_save (cr);
  /* Only the corners need the clip, which makes a fill much slower. */
  if (square.column % MAX (layout->columns - 1, 1) == 0 &&
      square.row % MAX (layout->rows - 1, 1) == 0) {
    qs_paint_board_outline (cr, layout, 0);
    cairo_clip (cr);
  }
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Fills every square, or only those on the lines of @attacker. */
static void
fill_squares (cairo_t *cr, const QsBoardLayout *layout, Squares colors,
              const QsQueensSquare *attacker)
{
  for (int row = 0; row < layout->rows; row++) {
    for (int column = 0; column < layout->columns; column++) {
      QsQueensSquare square = { column, row };

      if (attacker == NULL || qs_queens_share_line (*attacker, square))
        fill_square (cr, layout, square, is_dark_square (square) ? colors.dark : colors.light);
    }
  }
}

static void
draw_coordinates (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  double size = CLAMP (layout->cell * 0.16, 8 * layout->scale, 16 * layout->scale);
  double inset = size * 0.78;
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, size, PANGO_WEIGHT_BOLD);

  qs_paint_set_color (cr, INK, 0.68);
  for (int i = 0; i < layout->rows; i++) {
    cairo_rectangle_int_t rank = locate (layout, (QsQueensSquare){ 0, i });
    cairo_rectangle_int_t file = locate (layout, (QsQueensSquare){ i, 0 });
    g_autofree char *number = g_strdup_printf ("%d", i + 1);
    const char letter[] = { (char) ('a' + i % 26), i < 26 ? '\0' : 'a', '\0' };

    qs_paint_text (cr, text, number, (QsSpot){ rank.x + inset, rank.y + inset });
    qs_paint_text (cr, text, letter,
                   (QsSpot){ file.x + file.width - inset * 0.9, file.y + file.height - inset });
  }
}

static void
draw_backdrop (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  fill_squares (cr, layout, plain_squares[style->dark], NULL);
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
  cairo_rectangle_int_t first = locate (layout, (QsQueensSquare){ 0, 0 });

  cairo_save (cr);
  if (qs_backdrop_paint (&self->backdrop, cr, layout, style, draw_backdrop)) {
    g_clear_pointer (&self->queen, cairo_surface_destroy);
    self->queen = new_queen (layout->cell);
  }

  if (scene->attacker != NULL) {
    fill_squares (cr, layout, attacked_squares[style->dark], scene->attacker);
    fill_square (cr, layout, *scene->attacker, attacker_square);
  }
  if (style->coordinates)
    draw_coordinates (cr, layout, style);

  for (int i = 0; i < scene->n_queens; i++) {
    cairo_set_source_surface (cr, self->queen, first.x + round (scene->queens[i].x * layout->cell),
                              first.y - round (scene->queens[i].y * layout->cell));
    cairo_paint (cr);
  }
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

  fill_squares (cr, &layout, plain_squares[dark], NULL);
  qs_paint_set_color (cr, INK, 1);
  for (int row = 0; row < size; row++) {
    cairo_rectangle_int_t box = locate (&layout, qs_queens_solution_get_queen (solution, row));

    qs_paint_circle (cr, (QsSpot){ box.x + cell / 2.0, box.y + cell / 2.0 }, cell * 0.37);
    cairo_fill (cr);
  }
}

GBytes *
qs_queens_export (const QsQueensSolution *solution, QsExportFormat format)
{
  int size = solution->size;
  int cell = EXPORT_SIZE / size;
  QsBoardLayout layout = { size, size, cell, .board = { 0, 0, cell * size, cell * size },
                           .scale = 1 };
  cairo_t *cr = qs_export_begin (format, layout.board.width, layout.board.height);

  fill_squares (cr, &layout, plain_squares[FALSE], NULL);
  draw_coordinates (cr, &layout, &(QsBoardStyle){ .font_family = QS_EXPORT_FONT });
  for (int row = 0; row < size; row++) {
    cairo_rectangle_int_t box = locate (&layout, qs_queens_solution_get_queen (solution, row));

    cairo_save (cr);
    cairo_translate (cr, box.x, box.y);
    qs_queen_shape_draw (cr, cell);
    cairo_restore (cr);
  }
  return qs_export_end (cr);
}
