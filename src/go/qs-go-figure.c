#include "qs-go-figure.h"

#include "qs-go-handicap.h"
#include "qs-go-value.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (qs_go_figure_error_quark, qs_go_figure_error)

static void
free_figure (gpointer data)
{
  QsGoFigure *self = data;

  qs_go_markup_free (self->markup);
  g_free (self->caption);
  g_free (self->notes);
  g_free (self);
}

static QsGoFigure *
new_figure (const QsGoCursor *cursor)
{
  QsGoFigure *self = g_new0 (QsGoFigure, 1);

  self->board = *qs_go_position_get_board (qs_go_cursor_get_position (cursor));
  return self;
}

GPtrArray *
qs_go_figures_for_position (const QsGoCursor *cursor, gboolean numbered)
{
  g_return_val_if_fail (cursor != NULL, NULL);

  GPtrArray *figures = g_ptr_array_new_with_free_func (free_figure);
  QsGoFigure *self = new_figure (cursor);
  guint depth = qs_go_cursor_get_depth (cursor);

  if (numbered)
    qs_go_cursor_number_stones (cursor, self->numbers);
  self->markup = qs_go_markup_new (qs_go_cursor_get_node (cursor), &self->board);
  self->last_move = qs_go_position_get_last_move (qs_go_cursor_get_position (cursor)).point;
  self->caption =
      qs_go_cursor_count_moves (cursor, depth) > 0
          ? g_strdup_printf (_ ("After move %u"), qs_go_cursor_get_move_number (cursor, depth))
          : g_strdup ("");
  self->notes = g_strdup ("");
  g_ptr_array_add (figures, self);
  return figures;
}

/* Numbered figures */

/* For a move that the diagram cannot show. */
static char *
format_note (const QsGoFigure *self, guint number, QsGoPoint point)
{
  if (!qs_go_board_contains (&self->board, point))
    /* Translators: a note under a diagram: move 57 was a pass. */
    return g_strdup_printf (_ ("%u passes"), number);

  g_autofree char *place = self->numbers[point] > 0
                               ? g_strdup_printf ("%u", self->numbers[point])
                               : g_strdup (qs_go_point_name (point, self->board.height).text);
  /* Translators: a note under a diagram: move 57 was played where move 49 shows, or at Q16. */
  return g_strdup_printf (_ ("%u at %s"), number, place);
}

static void
add_node (QsGoFigure *self, const QsGoNode *node, guint number, GString *notes)
{
  QsGoMove move = qs_go_node_get_move (node);
  QsGoPoints set_up;

  QS_GO_FOREACH_PLAYER (color) {
    qs_go_node_get_points (node, qs_go_set_up_id (color), &self->board, &set_up);
    for (int i = 0; i < set_up.length; i++)
      if (self->numbers[set_up.items[i]] == 0)
        qs_go_board_set (&self->board, set_up.items[i], color);
  }
  if (move.color == QS_GO_EMPTY)
    return;

  if (qs_go_board_get (&self->board, move.point) == QS_GO_EMPTY &&
      qs_go_rectangle_contains (self->markup->view, move.point)) {
    qs_go_board_set (&self->board, move.point, move.color);
    self->numbers[move.point] = number;
  } else {
    g_autofree char *note = format_note (self, number, move.point);

    if (notes->len > 0)
      g_string_append (notes, ", ");
    g_string_append (notes, note);
  }
}

/* Adds the figure that starts with the move at @depth and ends with the line's move @last, counted
 * from 1. Returns the depth after that. */
static guint
add_figure (GPtrArray *figures, QsGoCursor *cursor, guint depth, guint last)
{
  GString *notes = g_string_new (NULL);
  guint last_depth = depth;

  while (qs_go_cursor_count_moves (cursor, last_depth) < last)
    last_depth++;

  qs_go_cursor_go_to_depth (cursor, MAX (depth, 1) - 1);
  QsGoFigure *self = new_figure (cursor);
  if (depth == 0)
    qs_go_board_init (&self->board, self->board.width, self->board.height);
  self->is_numbered = TRUE;
  self->markup =
      qs_go_markup_new_inherited (qs_go_cursor_get_node_at (cursor, last_depth), &self->board);

  for (guint i = depth; i <= last_depth; i++)
    add_node (self, qs_go_cursor_get_node_at (cursor, i), qs_go_cursor_get_move_number (cursor, i),
              notes);

  guint first_number = qs_go_cursor_get_move_number (cursor, depth);
  guint last_number = qs_go_cursor_get_move_number (cursor, last_depth);
  self->caption = depth == last_depth
                      ? g_strdup_printf (_ ("Move %u"), first_number)
                      : g_strdup_printf (_ ("Moves %u–%u"), first_number, last_number);
  self->notes = g_string_free (notes, FALSE);
  g_ptr_array_add (figures, self);
  return last_depth + 1;
}

static gboolean
check_range (guint first, guint last, guint n_moves, guint per_figure, GError **error)
{
  if (first > n_moves) {
    g_set_error (error, QS_GO_FIGURE_ERROR, QS_GO_FIGURE_ERROR_NO_SUCH_MOVE,
                 ngettext ("There is no move %u: the game has %u move",
                           "There is no move %u: the game has %u moves", n_moves),
                 first, n_moves);
    return FALSE;
  }
  if (last - first >= QS_GO_MAX_NUMBERED_MOVES ||
      (last - first) / per_figure >= QS_GO_MAX_FIGURES) {
    g_set_error (error, QS_GO_FIGURE_ERROR, QS_GO_FIGURE_ERROR_TOO_MANY,
                 _ ("A diagram can have up to %d moves in up to %d figures"),
                 QS_GO_MAX_NUMBERED_MOVES, QS_GO_MAX_FIGURES);
    return FALSE;
  }
  return TRUE;
}

GPtrArray *
qs_go_figures_for_moves (const QsGoCursor *cursor, guint first, guint last, guint per_figure,
                         GError **error)
{
  g_return_val_if_fail (cursor != NULL, NULL);
  g_return_val_if_fail (first >= 1 && first <= last && per_figure >= 1, NULL);

  guint n_moves = qs_go_cursor_count_moves (cursor, qs_go_cursor_get_last_depth (cursor));
  last = MIN (last, n_moves);
  if (!check_range (first, last, n_moves, per_figure, error))
    return NULL;

  QsGoNode *root = qs_go_cursor_get_node_at (cursor, 0);
  g_autoptr (QsGoCursor) walker = qs_go_cursor_new_for_record (root);
  GPtrArray *figures = g_ptr_array_new_with_free_func (free_figure);

  qs_go_cursor_reload (walker, (QsGoBookmark){ .leaf = qs_go_cursor_get_bookmark (cursor).leaf });
  per_figure = MIN (per_figure, n_moves);
  for (guint depth = 0; first <= last; first += per_figure) {
    while (qs_go_cursor_count_moves (walker, depth) < first)
      depth++;
    depth = add_figure (figures, walker, depth, MIN (first + per_figure - 1, last));
  }
  return figures;
}

void
qs_go_figures_count_range (const QsGoCursor *cursor, guint *first, guint *last)
{
  g_return_if_fail (cursor != NULL && *first <= *last);

  guint last_depth = qs_go_cursor_get_last_depth (cursor);

  for (guint depth = 0; depth <= last_depth; depth++) {
    if (qs_go_cursor_get_move_number (cursor, depth) == *first &&
        qs_go_node_has_move (qs_go_cursor_get_node_at (cursor, depth))) {
      guint span = *last - *first;

      *first = qs_go_cursor_count_moves (cursor, depth);
      *last = *first + MIN (span, G_MAXUINT - *first);
      return;
    }
  }
}

/* Text */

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
  gboolean is_whole = qs_go_rectangle_get_width (self->markup->view) == self->board.width &&
                      qs_go_rectangle_get_height (self->markup->view) == self->board.height;
  QsGoPoints stars;

  if (!is_whole && self->board.width == self->board.height)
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
