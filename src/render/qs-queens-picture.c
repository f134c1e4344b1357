#include "qs-queens-picture.h"

#include "qs-queens-chart.h"
#include "qs-queens-painter.h"

#include <glib/gi18n.h>

#define CHART_SIZE 1920
#define HEADING_POINTS 15
#define HEADING_HEIGHT 40

static void
write_diagram (const QsQueensScene *scene, GString *text)
{
  const QsQueensPuzzle *board = &scene->board;
  int rank_width = board->size < 10 ? 1 : 2;
  gboolean has_long_names = qs_queens_name_column (board->size - 1).text[1] != '\0';
  int width = has_long_names || board->has_regions ? 3 : 2;

  for (int row = board->size - 1; row >= 0; row--) {
    g_string_append_printf (text, "%*d", rank_width, row + 1);
    for (int column = 0; column < board->size; column++) {
      gboolean has_queen =
          qs_queens_set_has (&scene->queens, (QsQueensSquare){ .column = column, .row = row });

      if (board->has_regions)
        g_string_append_printf (text, " %c%c", has_queen ? '*' : ' ',
                                'A' + board->regions[row][column]);
      else
        g_string_append_printf (text, "%*c", width, has_queen ? 'Q' : '.');
    }
    g_string_append_c (text, '\n');
  }
  g_string_append_printf (text, "%*s", rank_width, "");
  for (int column = 0; column < board->size; column++)
    g_string_append_printf (text, "%*s", width, qs_queens_name_column (column).text);
}

void
qs_queens_picture_free (QsQueensPicture *self)
{
  g_bytes_unref (self->columns);
  g_free (self);
}

static int
get_size (const QsQueensPicture *self)
{
  return self->columns != NULL ? self->viewport.size : self->scene.board.size;
}

char *
qs_queens_picture_dup_name (const QsQueensPicture *self)
{
  int size = get_size (self);

  if (size == 1)
    return g_strdup (_ ("1 queen"));
  if (self->scene.is_heat_map)
    /* Translators: the name of a file, without its ending. */
    return g_strdup_printf (_ ("%d queens, heat map"), size);
  if (self->number > 0)
    /* Translators: the name of a file, without its ending. */
    return g_strdup_printf (_ ("%d queens, solution %u"), size, self->number);
  /* Translators: the name of a file, without its ending. */
  return g_strdup_printf (_ ("%d queens"), size);
}

static void
draw_chart (const QsQueensPicture *self, cairo_t *cr)
{
  QsBoardLayout layout = { .board = { .width = CHART_SIZE, .height = CHART_SIZE }, .scale = 2 };

  qs_queens_chart_draw (cr, &self->viewport, &layout, &(QsBoardStyle){ 0 });
}

/* A printer gets an image, since a chart can have more dots than it could take as shapes. */
static void
draw_chart_as_image (const QsQueensPicture *self, cairo_t *cr, double side)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CHART_SIZE, CHART_SIZE);
  g_autoptr (cairo_t) image_cr = cairo_create (image);

  draw_chart (self, image_cr);
  cairo_scale (cr, side / CHART_SIZE, side / CHART_SIZE);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

static void
draw_board (const QsQueensPicture *self, cairo_t *cr, double side)
{
  int size = get_size (self);
  int cell = (int) side / size;

  cairo_scale (cr, side / (cell * size), side / (cell * size));
  qs_queens_draw_board (cr, &self->scene, cell);
}

void
qs_queens_picture_draw_page (const QsQueensPicture *self, cairo_t *cr, double width, double height)
{
  g_autoptr (PangoLayout) heading = qs_paint_new_text (
      cr, &(QsBoardStyle){ .font_family = QS_EXPORT_FONT }, HEADING_POINTS, PANGO_WEIGHT_BOLD);
  g_autofree char *name = qs_queens_picture_dup_name (self);
  double side = MIN (width, height - HEADING_HEIGHT);

  cairo_save (cr);
  qs_paint_set_color (cr, 0, 1);
  qs_paint_text_within (cr, heading, name, (QsSpot){ .x = width / 2, .y = HEADING_POINTS }, width);
  cairo_translate (cr, (width - side) / 2, HEADING_HEIGHT);
  if (self->columns != NULL)
    draw_chart_as_image (self, cr, side);
  else
    draw_board (self, cr, side);
  cairo_restore (cr);
}

GBytes *
qs_queens_picture_export (const QsQueensPicture *self, QsExportFormat format, GError **error)
{
  if (self->columns == NULL)
    return qs_queens_export (&self->scene, format, error);

  cairo_t *cr = qs_export_begin (format, CHART_SIZE, CHART_SIZE);

  draw_chart (self, cr);
  return qs_export_end (cr, error);
}

GBytes *
qs_queens_picture_to_text (const QsQueensPicture *self)
{
  GString *text = g_string_new (NULL);

  if (self->columns != NULL)
    qs_queens_print_columns (self->viewport.columns, 0, self->viewport.size, text);
  else
    write_diagram (&self->scene, text);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}
