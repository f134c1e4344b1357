#include "qs-go-markup.h"

#include "qs-go-value.h"

#include <string.h>

/* More than these could not be made out, and would take long to draw. */
#define MAX_LINES 1000
#define MAX_LABEL_LENGTH 24

const char *
qs_go_mark_get_id (QsGoMark mark)
{
  static const char *const ids[] = { NULL, "TB", "TW", "SL", "TR", "SQ", "CR", "MA", "LB" };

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
    set_label (self, lettered.items[i], (char[]){ (char) ('a' + i % 26), '\0' });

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

QsGoMarkup *
qs_go_markup_new (const QsGoNode *node, const QsGoBoard *board)
{
  QsGoMarkup *self = g_new0 (QsGoMarkup, 1);

  read_points (node, "DD", board, self->dimmed, TRUE);
  read_points (node, "M", board, self->marks, QS_GO_MARK_CROSS); /* From before FF[3]. */
  for (QsGoMark mark = QS_GO_MARK_NONE + 1; mark < QS_GO_MARK_LABEL; mark++)
    read_points (node, qs_go_mark_get_id (mark), board, self->marks, mark);
  read_labels (self, node, board);

  self->lines = g_array_new (FALSE, FALSE, sizeof (QsGoLine));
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
    else
      g_snprintf (label.text, sizeof label.text, "%c%.0d", 'A' + i % 26, i / 26);
    i++;
  } while (has_label (self, label.text));
  return label;
}
