#include "qs-go-search.h"

#include "qs-go-value.h"

#include <string.h>

static gboolean
has_value (const QsGoNode *node, const char *id)
{
  const char *value = qs_go_node_get (node, id);

  return value != NULL && value[0] != '\0';
}

gboolean
qs_go_node_has_comment (const QsGoNode *node)
{
  /* These count even with an empty value. */
  static const char *const annotations[] = { "TE", "BM", "DO", "GB", "GW", "DM", "UC", "HO", "IT" };

  for (gsize i = 0; i < G_N_ELEMENTS (annotations); i++)
    if (qs_go_node_get (node, annotations[i]) != NULL)
      return TRUE;
  return has_value (node, "C") || has_value (node, "N");
}

const QsGoNode *
qs_go_search_line (const QsGoCursor *cursor, QsGoNodeTest test, gboolean backward)
{
  g_return_val_if_fail (cursor != NULL, NULL);
  g_return_val_if_fail (test != NULL, NULL);

  guint end = backward ? 0 : qs_go_cursor_get_last_depth (cursor);

  for (guint depth = qs_go_cursor_get_depth (cursor); depth != end;) {
    depth = backward ? depth - 1 : depth + 1;
    if (test (qs_go_cursor_get_node_at (cursor, depth)))
      return qs_go_cursor_get_node_at (cursor, depth);
  }
  return NULL;
}

const QsGoNode *
qs_go_search_point (const QsGoCursor *cursor, QsGoPoint point)
{
  g_return_val_if_fail (cursor != NULL, NULL);

  const QsGoBoard *board = qs_go_position_get_board (qs_go_cursor_get_position (cursor));
  const QsGoNode *found = NULL;

  for (guint depth = 0; depth <= qs_go_cursor_get_last_depth (cursor); depth++) {
    const QsGoNode *node = qs_go_cursor_get_node_at (cursor, depth);

    if (qs_go_node_get_move (node).point != point)
      continue;
    if (depth > qs_go_cursor_get_depth (cursor))
      return found != NULL && qs_go_board_has_stone (board, point) ? found : node;
    found = node;
  }
  return found;
}

static gboolean
has_text (const QsGoNode *node, const char *id, const char *folded)
{
  if (qs_go_node_get (node, id) == NULL)
    return FALSE;

  g_autofree char *text = qs_go_node_dup_text (node, id);
  g_autofree char *folded_text = qs_go_fold_text (text);
  return strstr (folded_text, folded) != NULL;
}

const QsGoNode *
qs_go_search_text (const QsGoCursor *cursor, const char *text, gboolean backward)
{
  g_return_val_if_fail (cursor != NULL, NULL);
  g_return_val_if_fail (text != NULL, NULL);

  const QsGoBoard *board = qs_go_position_get_board (qs_go_cursor_get_position (cursor));
  const QsGoNode *root = qs_go_cursor_get_node_at (cursor, 0);
  const QsGoNode *start = qs_go_cursor_get_node (cursor);
  const QsGoNode *node = start;
  const QsGoNode *found = NULL;
  QsGoPoint point = qs_go_point_from_name (text, board->width, board->height);
  g_autofree char *folded = qs_go_fold_text (text);

  /* A backward search goes forward too, all the way round, and keeps its last match. */
  do {
    node = qs_go_node_get_following (node, root);
    if (node == NULL)
      node = root;
    if (found != NULL && node == start)
      break;
    if ((point != QS_GO_NO_POINT && qs_go_node_get_move (node).point == point) ||
        has_text (node, "C", folded) || has_text (node, "N", folded))
      found = node;
  } while (node != start && (found == NULL || backward));
  return found;
}
