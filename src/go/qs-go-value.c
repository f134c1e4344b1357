#include "qs-go-value.h"

#include <string.h>

char *
qs_go_value_escape (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  GString *value = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++) {
    /* In a faulty file, ";B[" or a line that starts like "PB[" would be the end of the text. */
    gboolean mimics_property = *c == '[' && ((c - text >= 2 && c[-2] == ';') ||
                                             (c - text >= 3 && strchr ("\r\n", c[-3]) != NULL));

    if (*c == ']' || *c == '\\' || mimics_property)
      g_string_append_c (value, '\\');
    g_string_append_c (value, *c);
  }
  return g_string_free (value, FALSE);
}

/* A line ends in CR, LF, or both in either order. */
static int
measure_line_break (const char *text)
{
  if (text[0] != '\r' && text[0] != '\n')
    return 0;
  return text[1] == (text[0] == '\r' ? '\n' : '\r') ? 2 : 1;
}

char *
qs_go_value_unescape (const char *value, gboolean one_line)
{
  g_return_val_if_fail (value != NULL, NULL);

  GString *text = g_string_new (NULL);

  while (*value != '\0') {
    gboolean escaped = value[0] == '\\' && value[1] != '\0';
    if (escaped)
      value++;

    /* An escaped line break is a soft one, and stands for nothing. */
    int line_break = measure_line_break (value);
    if (line_break == 0)
      g_string_append_c (text, *value++);
    else if (!escaped)
      g_string_append_c (text, one_line ? ' ' : '\n');
    value += line_break;
  }
  return g_string_free (text, FALSE);
}

char *
qs_go_node_dup_text (const QsGoNode *self, const char *id)
{
  g_return_val_if_fail (self != NULL && id != NULL, NULL);

  const char *value = qs_go_node_get (self, id);

  if (!qs_go_is_comment_id (id))
    return qs_go_value_unescape (value != NULL ? value : "", TRUE);

  /* Some programs give a comment several values. */
  GString *text = g_string_new (NULL);
  for (; value != NULL; value = qs_go_node_get_next (id, value)) {
    g_autofree char *part = qs_go_value_unescape (value, FALSE);

    if (text->len > 0)
      g_string_append_c (text, '\n');
    g_string_append (text, part);
  }
  return g_string_free (text, FALSE);
}

void
qs_go_node_set_text (QsGoNode *self, const char *id, const char *text)
{
  g_autofree char *value = qs_go_value_escape (text);

  qs_go_node_set (self, id, value);
}

QsGoNode *
qs_go_node_find_info (const QsGoNode *root, const char *id)
{
  g_return_val_if_fail (root != NULL && id != NULL, NULL);

  const QsGoNode *node = root;

  for (int depth = 0; node != NULL && depth < QS_GO_INFO_MAX_DEPTH; depth++) {
    const char *value = qs_go_node_get (node, id);

    if (value != NULL && value[0] != '\0')
      return (QsGoNode *) node;
    node = node->first_child;
  }
  return (QsGoNode *) root;
}

const char *
qs_go_node_get_info (const QsGoNode *root, const char *id)
{
  const char *value = qs_go_node_get (qs_go_node_find_info (root, id), id);

  return value != NULL ? value : "";
}

char *
qs_go_node_dup_info (const QsGoNode *root, const char *id)
{
  return qs_go_node_dup_text (qs_go_node_find_info (root, id), id);
}

char *
qs_go_shorten_text (char *text, int length)
{
  if (g_utf8_strlen (text, -1) > length)
    *g_utf8_offset_to_pointer (text, length) = '\0';
  return text;
}

char *
qs_go_fold_text (const char *text)
{
  return g_str_is_ascii (text) ? g_ascii_strdown (text, -1) : g_utf8_casefold (text, -1);
}

gboolean
qs_go_value_get_pair (const char *value, QsGoPoint *start, QsGoPoint *end)
{
  if (strnlen (value, 6) != 5 || value[2] != ':')
    return FALSE;

  *start = qs_go_point_from_sgf ((char[]){ value[0], value[1], '\0' });
  *end = qs_go_point_from_sgf (value + 3);
  return *start != QS_GO_NO_POINT && *end != QS_GO_NO_POINT;
}

gboolean
qs_go_value_get_rectangle (const char *value, QsGoPoint *first, QsGoPoint *last)
{
  QsGoPoint a = QS_GO_NO_POINT;
  QsGoPoint b = QS_GO_NO_POINT;

  if (!qs_go_value_get_pair (value, &a, &b)) {
    *first = qs_go_point_from_sgf (value);
    *last = *first;
    return qs_go_point_is_intersection (*first);
  }

  QsGoRectangle rectangle = qs_go_rectangle_between (a, b);
  *first = rectangle.top_left;
  *last = rectangle.bottom_right;
  return TRUE;
}

void
qs_go_node_get_points (const QsGoNode *self, const char *id, const QsGoBoard *board,
                       QsGoPoints *points)
{
  const char *value = qs_go_node_get (self, id);
  QsGoPoint first = QS_GO_NO_POINT;
  QsGoPoint last = QS_GO_NO_POINT;

  points->length = 0;
  if (value == NULL)
    return;

  guint8 listed[QS_GO_N_CELLS] = { FALSE };
  for (; value != NULL; value = qs_go_node_get_next (id, value)) {
    if (!qs_go_value_get_rectangle (value, &first, &last))
      continue;
    for (int row = qs_go_point_row (first); row <= qs_go_point_row (last); row++) {
      for (int column = qs_go_point_column (first); column <= qs_go_point_column (last); column++) {
        QsGoPoint point = qs_go_point (column, row);

        if (!listed[point] && qs_go_board_contains (board, point))
          qs_go_points_add (points, point);
        listed[point] = TRUE;
      }
    }
  }
}

void
qs_go_node_set_points (QsGoNode *self, const char *id, const QsGoPoints *points)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (int i = 0; i < points->length; i++)
    g_strv_builder_add (builder, qs_go_point_to_sgf (points->items[i]).text);

  g_auto (GStrv) values = g_strv_builder_end (builder);
  qs_go_node_set_all (self, id, (const char *const *) values);
}
