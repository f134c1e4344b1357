#include "qs-go-markup.h"

#include "qs-go-value.h"

#include <string.h>

/* More than these could not be made out, and would take long to draw. */
#define MAX_LINES 1000
#define MAX_LABEL_LENGTH 24

#define N_LETTERS ('z' - 'a' + 1)

const char *
qs_go_mark_get_id (QsGoMark mark)
{
  static const char *const ids[] = {
    [QS_GO_MARK_NONE] = NULL,
    [QS_GO_MARK_BLACK_TERRITORY] = "TB",
    [QS_GO_MARK_WHITE_TERRITORY] = "TW",
    [QS_GO_MARK_SELECTED] = "SL",
    [QS_GO_MARK_TRIANGLE] = "TR",
    [QS_GO_MARK_SQUARE] = "SQ",
    [QS_GO_MARK_CIRCLE] = "CR",
    [QS_GO_MARK_CROSS] = "MA",
    [QS_GO_MARK_LABEL] = "LB",
  };

  return ids[mark];
}

static void
read_points (const QsGoNode *node, const char *id, const QsGoBoard *board, guint8 *cells,
             guint8 content)
{
  QsGoPoints points;

  qs_go_node_get_points (node, id, board, &points);
  for (int i = 0; i < points.length; i++)
    cells[points.items[i]] = content;
}

static void
set_label (QsGoMarkup *self, QsGoPoint point, const char *text)
{
  g_free (self->labels[point]);
  self->labels[point] = qs_go_shorten_text (g_strdup (text), MAX_LABEL_LENGTH);
  self->marks[point] = QS_GO_MARK_LABEL;
}

static void
read_labels (QsGoMarkup *self, const QsGoNode *node, const QsGoBoard *board)
{
  QsGoPoints lettered;

  /* Before FF[3], points were lettered in the order of a list. */
  qs_go_node_get_points (node, "L", board, &lettered);
  for (int i = 0; i < lettered.length; i++)
    set_label (self, lettered.items[i], (char[]){ (char) ('a' + i % N_LETTERS), '\0' });

  for (const char *value = qs_go_node_get (node, "LB"); value != NULL;
       value = qs_go_node_get_next ("LB", value)) {
    if (strnlen (value, 4) < 4 || value[2] != ':')
      continue;

    QsGoPoint point = qs_go_point_from_sgf ((char[]){ value[0], value[1], '\0' });
    g_autofree char *text = qs_go_value_unescape (value + 3, TRUE);
    if (qs_go_board_contains (board, point))
      set_label (self, point, text);
  }
}

static void
read_lines (QsGoMarkup *self, const QsGoNode *node, const QsGoBoard *board, gboolean arrows)
{
  const char *id = arrows ? "AR" : "LN";
  QsGoLine line = { .arrow = arrows };

  for (const char *value = qs_go_node_get (node, id); value != NULL && self->lines->len < MAX_LINES;
       value = qs_go_node_get_next (id, value))
    if (qs_go_value_get_pair (value, &line.start, &line.end) && line.start != line.end &&
        qs_go_board_contains (board, line.start) && qs_go_board_contains (board, line.end))
      g_array_append_val (self->lines, line);
}

static void
read_view (QsGoMarkup *self, const QsGoNode *node, const QsGoBoard *board)
{
  guint8 is_listed[QS_GO_N_CELLS] = { FALSE };
  QsGoPoints points;

  qs_go_node_get_points (node, "VW", board, &points);
  if (points.length == 0)
    return;

  self->view = (QsGoRectangle){ .top_left = points.items[0], .bottom_right = points.items[0] };
  for (int i = 0; i < points.length; i++) {
    self->view = qs_go_rectangle_extend (self->view, points.items[i]);
    is_listed[points.items[i]] = TRUE;
  }
  for (QsGoPoint point = self->view.top_left; point <= self->view.bottom_right; point++)
    if (!is_listed[point] && qs_go_rectangle_contains (self->view, point))
      self->dimmed[point] = TRUE;
}

QsGoMarkup *
qs_go_markup_new_inherited (const QsGoNode *node, const QsGoBoard *board)
{
  g_return_val_if_fail (node != NULL, NULL);
  g_return_val_if_fail (board != NULL, NULL);

  QsGoMarkup *self = g_new0 (QsGoMarkup, 1);
  const QsGoNode *dimming = qs_go_node_find_inherited (node, "DD");
  const QsGoNode *viewing = qs_go_node_find_inherited (node, "VW");

  self->lines = g_array_new (FALSE, FALSE, sizeof (QsGoLine));
  self->view = qs_go_board_get_bounds (board);
  if (dimming != NULL)
    read_points (dimming, "DD", board, self->dimmed, TRUE);
  if (viewing != NULL)
    read_view (self, viewing, board);
  return self;
}

QsGoMarkup *
qs_go_markup_new (const QsGoNode *node, const QsGoBoard *board)
{
  g_return_val_if_fail (node != NULL, NULL);
  g_return_val_if_fail (board != NULL, NULL);

  /* Of two marks on one point the later here shows, and a label hides them all. */
  static const QsGoMark marks[] = {
    QS_GO_MARK_BLACK_TERRITORY, QS_GO_MARK_WHITE_TERRITORY, QS_GO_MARK_SELECTED,
    QS_GO_MARK_TRIANGLE,        QS_GO_MARK_SQUARE,          QS_GO_MARK_CIRCLE,
    QS_GO_MARK_CROSS,
  };
  QsGoMarkup *self = qs_go_markup_new_inherited (node, board);

  read_points (node, "M", board, self->marks, QS_GO_MARK_CROSS); /* From before FF[3]. */
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    read_points (node, qs_go_mark_get_id (marks[i]), board, self->marks, marks[i]);
  read_labels (self, node, board);
  read_lines (self, node, board, FALSE);
  read_lines (self, node, board, TRUE);
  return self;
}

void
qs_go_markup_free (QsGoMarkup *self)
{
  for (int point = 0; point < QS_GO_N_CELLS; point++)
    g_free (self->labels[point]);
  g_array_unref (self->lines);
  g_free (self);
}

static gboolean
has_label (const QsGoMarkup *self, const char *text)
{
  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (g_strcmp0 (self->labels[point], text) == 0)
      return TRUE;
  return FALSE;
}

QsGoName
qs_go_markup_get_next_label (const QsGoMarkup *self, gboolean number)
{
  QsGoName label;
  int i = 0;

  do {
    if (number)
      g_snprintf (label.text, sizeof label.text, "%d", i + 1);
    else if (i < N_LETTERS)
      g_snprintf (label.text, sizeof label.text, "%c", 'A' + i);
    else
      g_snprintf (label.text, sizeof label.text, "%c%d", 'A' + i % N_LETTERS, i / N_LETTERS);
    i++;
  } while (has_label (self, label.text));
  return label;
}
