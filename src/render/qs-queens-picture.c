#include "qs-queens-picture.h"

#include "qs-queens-chart.h"
#include "qs-queens-painter.h"

#define CHART_SIZE 1920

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

int
qs_queens_picture_get_size (const QsQueensPicture *self)
{
  return self->columns != NULL ? self->viewport.size : self->scene.board.size;
}

GBytes *
qs_queens_picture_export (const QsQueensPicture *self, QsExportFormat format, GError **error)
{
  if (self->columns == NULL)
    return qs_queens_export (&self->scene, format, error);

  cairo_t *cr = qs_export_begin (format, CHART_SIZE, CHART_SIZE);
  QsBoardLayout layout = { .board = { 0, 0, CHART_SIZE, CHART_SIZE }, .scale = 2 };

  qs_queens_chart_draw (cr, &self->viewport, &layout, &(QsBoardStyle){ 0 });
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
