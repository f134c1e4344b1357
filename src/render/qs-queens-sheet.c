#include "qs-queens-sheet.h"

#include "qs-queen-shape.h"
#include "qs-queens-background.h"
#include "qs-queens-published.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points on paper. A picture has PICTURE_SCALE pixels for each. */
#define HEADING_SIZE 15
#define HEADING_HEIGHT 34
#define FOOTER_HEIGHT 12
#define MAX_SIDE 240
#define PICTURE_SCALE 2
#define PICTURE_MARGIN 16
#define MIN_PICTURE_WIDTH 280

/* Shares of a board's side. */
#define GAP 0.14
#define LABEL_SIZE 0.13

#define MIN_LABEL_SIZE 7
#define MAX_LABEL_SIZE 10

/* In a smaller square a queen is a dot. */
#define MIN_QUEEN_CELL 13

#define LIGHT_SQUARE 0xffffff
#define DARK_SQUARE 0xd9d5e6
#define FAINT_INK 0x6b6680

typedef struct {
  guint columns;
  double side;
  double gap;
  double label_size;
  double row_height;
} Grid;

static const QsBoardStyle style = { .font_family = QS_EXPORT_FONT };

/* Layout */

static Grid
make_grid (guint columns, double side)
{
  Grid grid = {
    .columns = columns,
    .side = side,
    .gap = round (side * GAP),
    .label_size = CLAMP (round (side * LABEL_SIZE), MIN_LABEL_SIZE, MAX_LABEL_SIZE),
  };

  grid.row_height = side + grid.label_size + grid.gap;
  return grid;
}

static double
measure_width (const Grid *grid)
{
  return grid->columns * (grid->side + grid->gap) - grid->gap;
}

static double
measure_height (const Grid *grid, guint count)
{
  guint rows = (count + grid->columns - 1) / grid->columns;

  return rows * grid->row_height;
}

/* The grid with the largest boards that has room for @count. */
static Grid
fit_grid (guint count, double width, double height)
{
  for (int side = MAX_SIDE; side > 1; side--) {
    Grid grid = make_grid (1, side);

    grid.columns = MIN (count, (guint) ((width + grid.gap) / (side + grid.gap)));
    if (grid.columns > 0 && measure_height (&grid, count) <= height)
      return grid;
  }
  return make_grid (count, 1);
}

/* These fill the rows of A4, and leave a square about two millimetres wide. */
static guint
count_per_page (const QsQueensSheet *self)
{
  if (self->range.size <= 10)
    return 99;
  return self->range.size <= 16 ? 48 : 20;
}

/* Drawing */

/* Every other row and column, filled where they do not cross, is far fewer shapes than squares. */
static void
draw_squares (cairo_t *cr, int size, double side)
{
  double cell = side / size;

  qs_paint_set_color (cr, LIGHT_SQUARE, 1);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_fill (cr);

  for (int line = 0; line < size; line += 2)
    cairo_rectangle (cr, 0, side - (line + 1) * cell, side, cell);
  for (int line = 1; line < size; line += 2)
    cairo_rectangle (cr, line * cell, 0, cell, side);
  qs_paint_set_color (cr, DARK_SQUARE, 1);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);

  qs_paint_set_color (cr, FAINT_INK, 1);
  cairo_set_line_width (cr, 0.5);
  cairo_rectangle (cr, -0.25, -0.25, side + 0.5, side + 0.5);
  cairo_stroke (cr);
}

static void
draw_board (cairo_t *cr, const QsQueensSolution *solution, double side)
{
  double cell = side / solution->size;

  draw_squares (cr, solution->size, side);
  for (int row = 0; row < solution->size; row++) {
    QsSpot corner = { .x = solution->columns[row] * cell, .y = side - (row + 1) * cell };

    if (cell < MIN_QUEEN_CELL) {
      qs_paint_circle (cr, (QsSpot){ .x = corner.x + cell / 2, .y = corner.y + cell / 2 },
                       cell * 0.38);
      continue;
    }
    cairo_save (cr);
    cairo_translate (cr, corner.x, corner.y);
    qs_queen_shape_draw (cr, cell);
    cairo_restore (cr);
  }
  qs_paint_set_color (cr, QS_QUEENS_INK, 1);
  cairo_fill (cr);
}

/* Draws @count solutions from index @start under the heading, in the middle of @width. */
static void
draw_grid (const QsQueensSheet *self, cairo_t *cr, const Grid *grid, guint start, guint count,
           double width)
{
  g_autoptr (PangoLayout) heading = qs_paint_new_text (cr, &style, HEADING_SIZE, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) label =
      qs_paint_new_text (cr, &style, grid->label_size, PANGO_WEIGHT_NORMAL);
  g_autofree char *name = qs_queens_sheet_dup_name (self);
  double left = round ((width - measure_width (grid)) / 2);

  qs_paint_set_color (cr, QS_QUEENS_INK, 1);
  qs_paint_text_within (cr, heading, name, (QsSpot){ .x = width / 2, .y = HEADING_SIZE * 0.7 },
                        width);

  for (guint i = 0; i < count; i++) {
    g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, self->range.first + start + i);
    guint row = i / grid->columns;
    guint column = i % grid->columns;

    cairo_save (cr);
    cairo_translate (cr, left + column * (grid->side + grid->gap),
                     HEADING_HEIGHT + row * grid->row_height);
    draw_board (cr, &g_array_index (self->solutions, QsQueensSolution, start + i), grid->side);
    qs_paint_text_within (cr, label, number,
                          (QsSpot){ .x = grid->side / 2, .y = grid->side + grid->label_size * 0.8 },
                          grid->side);
    cairo_restore (cr);
  }
}

static GBytes *
export_pages (QsQueensSheet *self, GCancellable *cancellable, GError **error)
{
  cairo_t *cr = qs_export_begin (QS_EXPORT_PDF, QS_PAPER_WIDTH, QS_PAPER_HEIGHT);

  for (guint page = 0; page < qs_queens_sheet_count_pages (self); page++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error)) {
      cairo_destroy (cr);
      return NULL;
    }
    g_atomic_int_set (&self->n_drawn, page * count_per_page (self));
    qs_queens_sheet_draw_paper (self, cr, page);
    cairo_show_page (cr);
  }
  return qs_export_end (cr, error);
}

/* It is somewhat wider than high, like a screen, and its squares are whole pixels. */
static GBytes *
export_picture (const QsQueensSheet *self, QsExportFormat format, GError **error)
{
  guint count = self->solutions->len;
  int size = self->range.size;
  int cell = MAX ((count <= 24 ? 144 : 64) / size, 3);
  Grid grid = make_grid (MIN (count, (guint) round (sqrt (count * 1.5))), cell * size);
  double width = MAX (measure_width (&grid), MIN_PICTURE_WIDTH);
  double height = HEADING_HEIGHT + measure_height (&grid, count);
  cairo_t *cr = qs_export_begin (format, (width + 2 * PICTURE_MARGIN) * PICTURE_SCALE,
                                 (height + 2 * PICTURE_MARGIN) * PICTURE_SCALE);

  qs_paint_set_color (cr, LIGHT_SQUARE, 1);
  cairo_paint (cr);
  cairo_scale (cr, PICTURE_SCALE, PICTURE_SCALE);
  cairo_translate (cr, PICTURE_MARGIN, PICTURE_MARGIN);
  draw_grid (self, cr, &grid, 0, count, width);
  return qs_export_end (cr, error);
}

gboolean
qs_queens_sheet_check_range (const QsQueensRange *range, QsExportFormat format, GError **error)
{
  guint limit =
      format == QS_EXPORT_PDF ? QS_QUEENS_SHEET_MAX_ON_PAGES : QS_QUEENS_SHEET_MAX_IN_PICTURE;

  if (qs_queens_range_predict_length (range) <= limit)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("Too many solutions: a sheet holds at most %'d on paper or as PDF, and %'d as "
                  "PNG or SVG"),
               QS_QUEENS_SHEET_MAX_ON_PAGES, QS_QUEENS_SHEET_MAX_IN_PICTURE);
  return FALSE;
}

QsQueensSheet *
qs_queens_sheet_new (const QsQueensRange *range, GArray *solutions)
{
  g_return_val_if_fail (range != NULL && solutions != NULL && solutions->len > 0, NULL);

  QsQueensSheet *self = g_new0 (QsQueensSheet, 1);

  self->range = *range;
  self->range.last = range->first + solutions->len - 1;
  self->solutions = g_array_ref (solutions);
  return self;
}

void
qs_queens_sheet_free (QsQueensSheet *self)
{
  g_array_unref (self->solutions);
  g_free (self);
}

char *
qs_queens_sheet_dup_name (const QsQueensSheet *self)
{
  const QsQueensRange *range = &self->range;
  gboolean distinct = range->list == QS_QUEENS_LIST_DISTINCT;

  if (self->solutions->len == 1 && range->size == 1)
    return g_strdup (_ ("1 queen"));
  if (self->solutions->len == 1)
    return g_strdup_printf (distinct ? _ ("%d queens, distinct solution %u")
                                     : _ ("%d queens, solution %u"),
                            range->size, (guint) range->first);
  if (self->solutions->len == qs_queens_get_published_count (range->size, range->list))
    return g_strdup_printf (distinct ? _ ("%d queens, distinct solutions")
                                     : _ ("%d queens, all solutions"),
                            range->size);

  g_autofree char *numbers =
      g_strdup_printf ("%" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, range->first, range->last);

  /* Translators: a heading and the name of a file. %s is a range, such as “5–20”. */
  return g_strdup_printf (distinct ? _ ("%d queens, distinct solutions %s")
                                   : _ ("%d queens, solutions %s"),
                          range->size, numbers);
}

guint
qs_queens_sheet_count_pages (const QsQueensSheet *self)
{
  return (self->solutions->len + count_per_page (self) - 1) / count_per_page (self);
}

void
qs_queens_sheet_draw_page (const QsQueensSheet *self, cairo_t *cr, guint page, double width,
                           double height)
{
  g_return_if_fail (page < qs_queens_sheet_count_pages (self));

  guint per_page = MIN (count_per_page (self), self->solutions->len);
  guint start = page * per_page;
  guint n_pages = qs_queens_sheet_count_pages (self);
  Grid grid = fit_grid (per_page, width, height - HEADING_HEIGHT - FOOTER_HEIGHT);

  draw_grid (self, cr, &grid, start, MIN (per_page, self->solutions->len - start), width);
  if (n_pages == 1)
    return;

  g_autoptr (PangoLayout) footer = qs_paint_new_text (cr, &style, 8, PANGO_WEIGHT_NORMAL);
  g_autofree char *words = g_strdup_printf (_ ("Page %u of %u"), page + 1, n_pages);

  qs_paint_set_color (cr, FAINT_INK, 1);
  qs_paint_text (cr, footer, words, (QsSpot){ .x = width / 2, .y = height - FOOTER_HEIGHT / 2.0 });
}

void
qs_queens_sheet_draw_paper (const QsQueensSheet *self, cairo_t *cr, guint page)
{
  cairo_save (cr);
  cairo_translate (cr, QS_PAPER_MARGIN, QS_PAPER_MARGIN);
  qs_queens_sheet_draw_page (self, cr, page, QS_PAPER_WIDTH - 2 * QS_PAPER_MARGIN,
                             QS_PAPER_HEIGHT - 2 * QS_PAPER_MARGIN);
  cairo_restore (cr);
}

GBytes *
qs_queens_sheet_export (QsQueensSheet *self, QsExportFormat format, GCancellable *cancellable,
                        GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (!qs_queens_sheet_check_range (&self->range, format, error))
    return NULL;
  if (format == QS_EXPORT_PDF)
    return export_pages (self, cancellable, error);
  return export_picture (self, format, error);
}
