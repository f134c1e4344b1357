#include "qs-go-figure-text.h"

#include "qs-go-handicap.h"

/* Gives the symbols for an empty point, a black stone and a white stone. */
static const char *
get_symbols (QsGoMark mark, gboolean is_star)
{
  switch (mark) {
  case QS_GO_MARK_TRIANGLE:
    return "TYQ";
  case QS_GO_MARK_SQUARE:
    return "S#@";
  case QS_GO_MARK_CIRCLE:
    return "CBW";
  case QS_GO_MARK_CROSS:
    return "MZP";
  default:
    return is_star ? ",XO" : ".XO";
  }
}

static char
choose_symbol (const QsGoFigure *self, QsGoPoint point, gboolean is_star)
{
  QsGoColor color = qs_go_board_get (&self->board, point);
  QsGoMark mark = self->markup->marks[point];
  const char *label = mark == QS_GO_MARK_LABEL ? self->markup->labels[point] : "";
  const char *symbols = get_symbols (mark, is_star);

  if (color == QS_GO_BLACK)
    return symbols[1];
  if (color == QS_GO_WHITE)
    return symbols[2];
  if (g_ascii_isalpha (label[0]) && label[1] == '\0')
    return g_ascii_tolower (label[0]);
  return symbols[0];
}

/* The notation leaves a side open where the view ends before the board does. */
static gboolean
shows_column (const QsGoFigure *self, int column)
{
  QsGoRectangle view = self->markup->view;

  return qs_go_rectangle_contains (view, qs_go_point (column, qs_go_point_row (view.top_left)));
}

static void
append_edge (const QsGoFigure *self, GString *text)
{
  g_string_append (text, shows_column (self, 0) ? "$$ +-" : "$$ ");
  for (int i = 1; i < 2 * qs_go_rectangle_get_width (self->markup->view); i++)
    g_string_append_c (text, '-');
  g_string_append (text, shows_column (self, self->board.width - 1) ? "-+\n" : "\n");
}

static void
append_row (const QsGoFigure *self, int row, const QsGoPoints *stars, GString *text)
{
  g_string_append (text, shows_column (self, 0) ? "$$ |" : "$$");
  for (int column = 0; column < self->board.width; column++) {
    QsGoPoint point = qs_go_point (column, row);

    if (shows_column (self, column))
      g_string_append_printf (text, " %c",
                              choose_symbol (self, point, qs_go_points_contain (stars, point)));
  }
  g_string_append (text, shows_column (self, self->board.width - 1) ? " |\n" : "\n");
}

char *
qs_go_figure_to_text (const QsGoFigure *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GString *text = g_string_new ("$$");
  int top = qs_go_point_row (self->markup->view.top_left);
  int bottom = qs_go_point_row (self->markup->view.bottom_right);
  QsGoPoints stars;

  if (!qs_go_figure_shows_whole_board (self) && self->board.width == self->board.height)
    g_string_append_printf (text, "%d", self->board.width);
  if (self->caption[0] != '\0')
    g_string_append_printf (text, " %s", self->caption);
  g_string_append_c (text, '\n');

  qs_go_handicap_find_stars (self->board.width, self->board.height, &stars);
  if (top == 0)
    append_edge (self, text);
  for (int row = top; row <= bottom; row++)
    append_row (self, row, &stars, text);
  if (bottom == self->board.height - 1)
    append_edge (self, text);
  return g_string_free (text, FALSE);
}
