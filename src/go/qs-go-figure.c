#include "qs-go-figure.h"

#include "qs-go-value.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARGIN_AROUND_STONES 1
#define MARGIN_AROUND_MOVES 3

/* Laying out more would take long: in characters for one comment, and in bytes for a figure. */
#define MAX_COMMENT_LENGTH 5000
#define MAX_COMMENTS_SIZE 60000

G_DEFINE_QUARK (qs_go_figure_error_quark, qs_go_figure_error)

static void
clear_comment (gpointer data)
{
  QsGoComment *comment = data;

  g_free (comment->move);
  g_free (comment->text);
}

static void
free_figure (gpointer data)
{
  QsGoFigure *self = data;

  qs_go_markup_free (self->markup);
  g_free (self->caption);
  g_free (self->notes);
  g_array_unref (self->comments);
  g_free (self->label);
  g_free (self->section);
  g_free (self);
}

GPtrArray *
qs_go_figures_new (void)
{
  return g_ptr_array_new_with_free_func (free_figure);
}

static QsGoFigure *
new_figure (const QsGoCursor *cursor)
{
  QsGoFigure *self = g_new0 (QsGoFigure, 1);

  self->board = *qs_go_position_get_board (qs_go_cursor_get_position (cursor));
  self->comments = g_array_new (FALSE, FALSE, sizeof (QsGoComment));
  g_array_set_clear_func (self->comments, clear_comment);
  return self;
}

/* Cropping */

gboolean
qs_go_figure_shows_whole_board (const QsGoFigure *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return qs_go_rectangle_get_width (self->markup->view) == self->board.width &&
         qs_go_rectangle_get_height (self->markup->view) == self->board.height;
}

static void
crop_to_corner (QsGoFigure *self, QsGoCrop crop)
{
  self->is_cropped = crop != QS_GO_CROP_NONE;
  if (qs_go_figure_shows_whole_board (self))
    self->markup->view = qs_go_crop_to_corner (&self->board, crop);
}

static void
find_points_in_use (const QsGoFigure *self, gboolean all_stones, QsGoPoints *points)
{
  guint8 ends_line[QS_GO_N_CELLS] = { FALSE };

  for (guint i = 0; i < self->markup->lines->len; i++) {
    ends_line[g_array_index (self->markup->lines, QsGoLine, i).start] = TRUE;
    ends_line[g_array_index (self->markup->lines, QsGoLine, i).end] = TRUE;
  }

  points->length = 0;
  for (QsGoPoint point = 0; point < qs_go_board_get_end (&self->board); point++) {
    gboolean is_marked = self->markup->marks[point] != QS_GO_MARK_NONE || ends_line[point];
    gboolean is_move = self->numbers[point] > 0 || point == self->last_move;

    if (is_marked || (qs_go_board_has_stone (&self->board, point) && (all_stones || is_move)))
      qs_go_points_add (points, point);
  }
}

static void
crop_to_content (QsGoFigure *self, QsGoCrop crop)
{
  QsGoPoints points = { .length = 0 };

  if (!qs_go_figure_shows_whole_board (self) ||
      (crop != QS_GO_CROP_STONES && crop != QS_GO_CROP_MOVES))
    return;

  if (crop == QS_GO_CROP_MOVES)
    find_points_in_use (self, FALSE, &points);
  if (points.length > 0) {
    self->markup->view = qs_go_crop_around (&self->board, &points, MARGIN_AROUND_MOVES);
  } else {
    find_points_in_use (self, TRUE, &points);
    self->markup->view = qs_go_crop_around (&self->board, &points, MARGIN_AROUND_STONES);
  }
}

/* Comments and marks */

static guint
number_move (const QsGoFigure *self, const QsGoCursor *cursor, guint depth)
{
  if (self->first_number == 0)
    return qs_go_cursor_get_move_number (cursor, depth);
  return self->first_number + qs_go_cursor_count_moves (cursor, depth) -
         qs_go_cursor_count_moves (cursor, self->first_depth);
}

/* Returns: (transfer full) (nullable) */
static char *
name_numbered_move (const QsGoFigure *self, const QsGoCursor *cursor, guint depth)
{
  QsGoColor color = qs_go_node_get_move (qs_go_cursor_get_node_at (cursor, depth)).color;

  if (!self->is_numbered || depth < self->first_depth || color == QS_GO_EMPTY)
    return NULL;

  guint number = number_move (self, cursor, depth);
  /* Translators: a move in a diagram, by its colour and its number. */
  return g_strdup_printf (color == QS_GO_BLACK ? _ ("Black %u") : _ ("White %u"), number);
}

void
qs_go_figure_add_comment (QsGoFigure *self, const QsGoCursor *cursor, guint depth)
{
  g_return_if_fail (self != NULL && cursor != NULL);

  if (self->comments_size >= MAX_COMMENTS_SIZE)
    return;

  g_autofree char *text =
      g_strstrip (qs_go_node_dup_text (qs_go_cursor_get_node_at (cursor, depth), "C"));
  gsize whole_size = strlen (text);
  if (whole_size == 0)
    return;

  gsize size = strlen (qs_go_shorten_text (text, MAX_COMMENT_LENGTH));
  self->comments_size += size;

  gboolean is_cut = size < whole_size || self->comments_size >= MAX_COMMENTS_SIZE;
  QsGoComment comment = {
    .move = name_numbered_move (self, cursor, depth),
    .text = g_strconcat (text, is_cut ? " […]" : "", NULL),
  };
  g_array_append_val (self->comments, comment);
}

void
qs_go_figure_remove_marks (QsGoFigure *self)
{
  g_return_if_fail (self != NULL);

  memset (self->markup->marks, QS_GO_MARK_NONE, sizeof self->markup->marks);
  g_array_set_size (self->markup->lines, 0);
}

/* Positions */

QsGoFigure *
qs_go_figure_new_for_position (const QsGoCursor *cursor, QsGoCrop crop)
{
  g_return_val_if_fail (cursor != NULL, NULL);

  QsGoFigure *self = new_figure (cursor);
  guint depth = qs_go_cursor_get_depth (cursor);

  self->markup = qs_go_markup_new (qs_go_cursor_get_node (cursor), &self->board);
  self->last_move = qs_go_position_get_last_move (qs_go_cursor_get_position (cursor)).point;
  self->caption =
      qs_go_cursor_count_moves (cursor, depth) > 0
          ? g_strdup_printf (_ ("After move %u"), qs_go_cursor_get_move_number (cursor, depth))
          : g_strdup ("");
  self->notes = g_strdup ("");
  crop_to_corner (self, crop);
  crop_to_content (self, crop);
  return self;
}

GPtrArray *
qs_go_figures_for_position (const QsGoCursor *cursor, gboolean numbered)
{
  g_return_val_if_fail (cursor != NULL, NULL);

  GPtrArray *figures = qs_go_figures_new ();
  QsGoFigure *self = qs_go_figure_new_for_position (cursor, QS_GO_CROP_NONE);

  if (numbered)
    qs_go_cursor_number_stones (cursor, self->numbers);
  g_ptr_array_add (figures, self);
  return figures;
}

GPtrArray *
qs_go_figures_for_node (const QsGoCursor *cursor, QsGoFigureOptions options)
{
  g_return_val_if_fail (cursor != NULL, NULL);

  GPtrArray *figures = qs_go_figures_new ();
  QsGoFigure *self = qs_go_figure_new_for_position (cursor, options.crop);

  if (options.comments)
    qs_go_figure_add_comment (self, cursor, qs_go_cursor_get_depth (cursor));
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
    self->markup->marks[move.point] = QS_GO_MARK_NONE; /* It would hide the number. */
  } else {
    g_autofree char *note = format_note (self, number, move.point);

    if (notes->len > 0)
      g_string_append (notes, ", ");
    g_string_append (notes, note);
  }
}

char *
qs_go_figure_name_moves (guint first, guint last)
{
  if (first == last)
    return g_strdup_printf (_ ("Move %u"), first);
  return g_strdup_printf (_ ("Moves %u–%u"), first, last);
}

QsGoFigure *
qs_go_figure_new_for_moves (QsGoCursor *cursor, guint first_depth, guint last_depth,
                            guint first_number, QsGoFigureOptions options)
{
  g_return_val_if_fail (cursor != NULL && first_depth <= last_depth, NULL);

  const QsGoNode *last = qs_go_cursor_get_node_at (cursor, last_depth);
  GString *notes = g_string_new (NULL);

  qs_go_cursor_go_to_depth (cursor, MAX (first_depth, 1) - 1);
  QsGoFigure *self = new_figure (cursor);
  if (first_depth == 0)
    qs_go_board_init (&self->board, self->board.width, self->board.height);
  self->is_numbered = TRUE;
  self->first_depth = first_depth;
  self->first_number = first_number;
  self->markup = options.comments ? qs_go_markup_new (last, &self->board)
                                  : qs_go_markup_new_inherited (last, &self->board);

  /* A corner comes first, so that the moves outside it get notes. */
  crop_to_corner (self, options.crop);
  for (guint depth = first_depth; depth <= last_depth; depth++)
    add_node (self, qs_go_cursor_get_node_at (cursor, depth), number_move (self, cursor, depth),
              notes);
  crop_to_content (self, options.crop);

  self->caption = qs_go_figure_name_moves (qs_go_cursor_get_move_number (cursor, first_depth),
                                           qs_go_cursor_get_move_number (cursor, last_depth));
  self->notes = g_string_free (notes, FALSE);
  return self;
}

/* The depth of the line's move @count, counted from 1, which is at @depth or after it. */
static guint
find_move (const QsGoCursor *cursor, guint depth, guint count)
{
  while (qs_go_cursor_count_moves (cursor, depth) < count)
    depth++;
  return depth;
}

/* A node without a move is told with the figure that it leads to, or else with the last. */
static void
add_comments (QsGoFigure *self, const QsGoCursor *cursor, guint last_depth)
{
  guint end = qs_go_cursor_get_last_depth (cursor);
  guint depth = self->first_depth;

  while (depth > 0 && !qs_go_node_has_move (qs_go_cursor_get_node_at (cursor, depth - 1)))
    depth--;
  if (qs_go_cursor_count_moves (cursor, last_depth) == qs_go_cursor_count_moves (cursor, end))
    last_depth = end;
  for (; depth <= last_depth; depth++)
    qs_go_figure_add_comment (self, cursor, depth);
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
                         QsGoFigureOptions options, GError **error)
{
  g_return_val_if_fail (cursor != NULL, NULL);
  g_return_val_if_fail (first >= 1 && first <= last && per_figure >= 1, NULL);

  guint n_moves = qs_go_cursor_count_moves (cursor, qs_go_cursor_get_last_depth (cursor));
  last = MIN (last, n_moves);
  if (!check_range (first, last, n_moves, per_figure, error))
    return NULL;

  QsGoNode *root = qs_go_cursor_get_node_at (cursor, 0);
  g_autoptr (QsGoCursor) walker = qs_go_cursor_new_for_record (root);
  GPtrArray *figures = qs_go_figures_new ();

  qs_go_cursor_reload (walker, (QsGoBookmark){ .leaf = qs_go_cursor_get_bookmark (cursor).leaf });
  per_figure = MIN (per_figure, n_moves);
  for (guint count = first, depth = 0; count <= last; count += per_figure) {
    guint first_depth = find_move (walker, depth, count);
    guint first_number = options.from_one ? count - first + 1 : 0;

    depth = find_move (walker, first_depth, MIN (count + per_figure - 1, last));

    QsGoFigure *self =
        qs_go_figure_new_for_moves (walker, first_depth, depth, first_number, options);
    if (options.comments)
      add_comments (self, walker, depth);
    g_ptr_array_add (figures, self);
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
