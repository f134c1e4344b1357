#include "qs-go-game-branches.h"

#include "qs-go-game-private.h"
#include "qs-go-value.h"
#include "qs-sgf.h"

static guint
get_index (const QsGoNode *node)
{
  guint index = 0;

  for (const QsGoNode *sibling = node->parent->first_child; sibling != node;
       sibling = sibling->next_sibling)
    index++;
  return index;
}

/* Order */

void
qs_go_game_raise_line (QsGoGame *self, QsGoNode *node)
{
  for (; node->parent != NULL; node = node->parent)
    if (node->parent->first_child != node)
      qs_go_history_place (self->history, node, node->parent, 0);
}

void
qs_go_game_promote (QsGoGame *self, gboolean continues)
{
  qs_go_game_begin_edit (self);
  qs_go_game_raise_line (self, qs_go_cursor_get_node (self->cursor));
  if (continues)
    qs_go_history_join_previous (self->history);
  qs_go_game_end_edit (self, qs_go_cursor_get_bookmark (self->cursor));
}

static QsGoNode *
find_variation (QsGoGame *self)
{
  QsGoNode *node = qs_go_cursor_get_node (self->cursor);

  while (node->parent != NULL && node->parent->first_child->next_sibling == NULL)
    node = node->parent;
  return node;
}

gboolean
qs_go_game_can_shift (QsGoGame *self, gboolean up)
{
  const QsGoNode *variation = find_variation (self);

  return up ? variation->parent != NULL && variation->parent->first_child != variation
            : variation->next_sibling != NULL;
}

void
qs_go_game_shift (QsGoGame *self, gboolean up)
{
  g_return_if_fail (qs_go_game_can_shift (self, up));

  QsGoNode *variation = find_variation (self);
  qs_go_game_begin_edit (self);
  qs_go_history_place (self->history, variation, variation->parent,
                       up ? get_index (variation) - 1 : get_index (variation) + 1);
  qs_go_game_end_edit (self, qs_go_cursor_get_bookmark (self->cursor));
}

/* Removing and adding */

static void
delete_current (QsGoGame *self, gboolean keep_children)
{
  QsGoNode *node = qs_go_cursor_get_node (self->cursor);
  QsGoBookmark after = qs_go_cursor_get_bookmark (self->cursor);

  if (node->parent == NULL)
    return;
  if (!keep_children || after.leaf == node)
    after.leaf = node->parent;
  after.depth--;

  qs_go_game_begin_edit (self);
  if (keep_children)
    qs_go_history_move_children (self->history, node, 0, qs_go_node_count_children (node),
                                 node->parent, get_index (node));
  qs_go_history_place (self->history, node, NULL, 0);
  qs_go_game_end_edit (self, after);
}

void
qs_go_game_delete_branch (QsGoGame *self)
{
  delete_current (self, FALSE);
}

void
qs_go_game_delete_node (QsGoGame *self)
{
  delete_current (self, TRUE);
}

char *
qs_go_game_copy_branch (QsGoGame *self)
{
  GString *text = g_string_new (NULL);

  qs_sgf_write (qs_go_game_get_node (self), text);
  return g_string_free (text, FALSE);
}

gboolean
qs_go_game_paste_branch (QsGoGame *self, const char *text, GError **error)
{
  g_autoptr (GArray) records = qs_sgf_read (text, TRUE, error);
  if (records == NULL)
    return FALSE;
  if (records->len == 0)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_NO_BRANCH, error);

  for (guint i = 0; i < records->len; i++) {
    QsRecord *record = &g_array_index (records, QsRecord, i);

    qs_sgf_repair (record,
                   &(QsGoSetup){ .width = self->setup.width, .height = self->setup.height });
    if (record->repairs & ~self->repairs & QS_REPAIR_BAD_POINT)
      return qs_go_game_refuse (QS_GO_GAME_ERROR_BRANCH_TOO_WIDE, error);
  }

  QsGoNode *parent = qs_go_cursor_get_node (self->cursor);
  QsGoBookmark first = { g_array_index (records, QsRecord, 0).root,
                         qs_go_game_get_depth (self) + 1 };
  qs_go_game_begin_edit (self);
  for (guint i = records->len, end = qs_go_node_count_children (parent); i > 0; i--)
    qs_go_history_place (self->history, g_array_index (records, QsRecord, i - 1).root, parent, end);
  g_array_set_clear_func (records, NULL);
  qs_go_game_end_edit (self, first);
  return TRUE;
}

/* Correcting a transcript */

gboolean
qs_go_game_insert_move (QsGoGame *self, QsGoPoint point, gboolean continues, GError **error)
{
  QsGoNode *parent = qs_go_cursor_get_node (self->cursor);
  QsGoBookmark after = qs_go_cursor_get_bookmark (self->cursor);

  if (!qs_go_game_can_play (self, point, error))
    return FALSE;

  QsGoNode *node = qs_go_node_new_move (
      (QsGoMove){ qs_go_position_get_turn (qs_go_game_get_position (self)), point });
  qs_go_game_begin_edit (self);
  qs_go_history_place (self->history, node, parent, 0);
  qs_go_history_move_children (self->history, parent, 1, qs_go_node_count_children (parent) - 1,
                               node, 0);
  if (continues)
    qs_go_history_join_previous (self->history);
  after.depth++;
  qs_go_game_end_edit (self, after);
  return TRUE;
}

static gboolean
places_stone (const QsGoNode *node, const QsGoBoard *board, QsGoMove stone)
{
  QsGoPoints points;

  qs_go_node_get_points (node, qs_go_set_up_id (stone.color), board, &points);
  return qs_go_node_get_move (node).point == stone.point ||
         qs_go_points_contain (&points, stone.point);
}

/* Whether @stone could have been played or set up at @depth instead. */
static QsGoVerdict
check_earlier (QsGoGame *self, guint depth, QsGoMove stone, gboolean is_move)
{
  guint now = qs_go_game_get_depth (self);

  qs_go_cursor_go_to_depth (self->cursor, is_move && depth > 0 ? depth - 1 : depth);
  QsGoVerdict verdict = qs_go_position_check (qs_go_game_get_position (self), stone);
  qs_go_cursor_go_to_depth (self->cursor, now);
  return is_move || verdict <= QS_GO_ILLEGAL_OCCUPIED ? verdict : QS_GO_LEGAL;
}

gboolean
qs_go_game_move_stone (QsGoGame *self, QsGoPoint from, QsGoPoint to, GError **error)
{
  const QsGoBoard *board = qs_go_game_get_board (self);
  QsGoColor color = qs_go_board_get (board, from);
  guint depth = qs_go_game_get_depth (self);

  if (!qs_go_board_has_stone (board, from))
    return qs_go_game_refuse (QS_GO_GAME_ERROR_NO_STONE, error);
  if (qs_go_board_has_stone (board, to))
    return qs_go_game_refuse (QS_GO_GAME_ERROR_OCCUPIED, error);

  while (!places_stone (qs_go_cursor_get_node_at (self->cursor, depth), board,
                        (QsGoMove){ color, from }))
    depth--;

  QsGoNode *node = qs_go_cursor_get_node_at (self->cursor, depth);
  gboolean is_move = qs_go_node_get_move (node).point == from;
  if (check_earlier (self, depth, (QsGoMove){ color, to }, is_move) != QS_GO_LEGAL)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_ILLEGAL_THEN, error);

  qs_go_game_begin_edit (self);
  if (is_move) {
    qs_go_game_set_value (self, node, color == QS_GO_BLACK ? "B" : "W",
                          qs_go_point_to_sgf (to).text);
  } else {
    qs_go_game_remove_point (self, node, qs_go_set_up_id (color), from);
    qs_go_game_remove_point (self, node, "AE", to);
    qs_go_game_add_value (self, node, qs_go_set_up_id (color), qs_go_point_to_sgf (to).text);
  }
  qs_go_game_end_edit (self, qs_go_cursor_get_bookmark (self->cursor));
  return TRUE;
}

GHashTable *
qs_go_game_dup_fouls (QsGoGame *self)
{
  GHashTable *fouls = g_hash_table_new (NULL, NULL);
  guint now = qs_go_game_get_depth (self);

  qs_go_cursor_go_to_depth (self->cursor, G_MAXUINT);
  for (guint depth = 0; depth <= qs_go_game_get_last_depth (self); depth++)
    if (qs_go_cursor_get_verdict (self->cursor, depth) != QS_GO_LEGAL)
      g_hash_table_add (fouls, qs_go_cursor_get_node_at (self->cursor, depth));
  qs_go_cursor_go_to_depth (self->cursor, now);
  return fouls;
}
