#include "qs-go-game-branches.h"

#include "qs-go-value.h"
#include "qs-sgf.h"

static guint
find_index (const QsGoNode *node)
{
  guint index = 0;

  for (const QsGoNode *sibling = node->parent->first_child; sibling != node;
       sibling = sibling->next_sibling)
    index++;
  return index;
}

/* Order */

void
qs_go_game_promote (QsGoGame *self, gboolean continues)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  QsGoEdit *edit = qs_go_game_begin_edit (self);

  qs_go_edit_promote (edit);
  if (continues)
    qs_go_edit_join_previous (edit);
  qs_go_game_end_edit (self);
}

/* The first node after the nearest fork above the current one, or else the root. */
static QsGoNode *
find_variation (QsGoGame *self)
{
  QsGoNode *node = qs_go_cursor_get_node (qs_go_game_get_cursor (self));

  while (node->parent != NULL && node->parent->first_child->next_sibling == NULL)
    node = node->parent;
  return node;
}

gboolean
qs_go_game_can_shift (QsGoGame *self, gboolean up)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  const QsGoNode *variation = find_variation (self);

  if (up)
    return variation->parent != NULL && variation->parent->first_child != variation;
  return variation->next_sibling != NULL;
}

void
qs_go_game_shift (QsGoGame *self, gboolean up)
{
  g_return_if_fail (QS_IS_GO_GAME (self));
  g_return_if_fail (qs_go_game_can_shift (self, up));

  QsGoNode *variation = find_variation (self);
  guint index = find_index (variation);
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  qs_go_edit_place (edit, variation, variation->parent, up ? index - 1 : index + 1);
  qs_go_game_end_edit (self);
}

/* Removing and adding */

void
qs_go_game_delete_branch (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  if (qs_go_game_get_depth (self) == 0)
    return;

  QsGoEdit *edit = qs_go_game_begin_edit (self);
  edit->destination.leaf = edit->node->parent;
  edit->destination.depth--;
  qs_go_edit_remove (edit, edit->node);
  qs_go_game_end_edit (self);
}

void
qs_go_game_delete_node (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  if (qs_go_game_get_depth (self) == 0)
    return;

  QsGoEdit *edit = qs_go_game_begin_edit (self);
  QsGoNode *node = edit->node;

  if (edit->destination.leaf == node)
    edit->destination.leaf = node->parent;
  edit->destination.depth--;
  qs_go_edit_move_children (edit, node, 0, node->parent, find_index (node));
  qs_go_edit_remove (edit, node);
  qs_go_game_end_edit (self);
}

char *
qs_go_game_copy_branch (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  GString *text = g_string_new (NULL);

  qs_sgf_write (qs_go_game_get_node (self), text);
  return g_string_free (text, FALSE);
}

/* It repairs @records on the way. Points beyond the board pass only if the game has such itself. */
static gboolean
fit_to_board (QsGoGame *self, GArray *records)
{
  const QsGoSetup *setup = qs_go_game_get_setup (self);
  QsGoSetup board = { .width = setup->width, .height = setup->height };

  for (guint i = 0; i < records->len; i++) {
    QsRecord *record = &g_array_index (records, QsRecord, i);

    qs_sgf_repair (record, &board);
    if (record->repairs & ~qs_go_game_get_repairs (self) & QS_REPAIR_BAD_POINT)
      return FALSE;
  }
  return TRUE;
}

gboolean
qs_go_game_paste_branch (QsGoGame *self, const char *text, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  g_autoptr (GArray) records = qs_sgf_read (text, TRUE, error);
  if (records == NULL)
    return FALSE;
  if (records->len == 0)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_NO_BRANCH, error);
  if (!fit_to_board (self, records))
    return qs_go_game_refuse (QS_GO_GAME_ERROR_BRANCH_TOO_WIDE, error);
  for (guint i = 0; i < records->len; i++)
    if (!qs_record_check_rectangles (&g_array_index (records, QsRecord, i), error))
      return FALSE;

  QsGoEdit *edit = qs_go_game_begin_edit (self);
  guint end = qs_go_node_count_children (edit->node);

  /* Last first, so that finding the place does not walk past those already added. */
  for (guint i = records->len; i > 0; i--)
    qs_go_edit_place (edit, g_array_index (records, QsRecord, i - 1).root, edit->node, end);
  g_array_set_clear_func (records, NULL);

  edit->destination.leaf = g_array_index (records, QsRecord, 0).root;
  edit->destination.depth++;
  qs_go_game_end_edit (self);
  return TRUE;
}

/* Correcting a transcript */

gboolean
qs_go_game_insert_move (QsGoGame *self, QsGoPoint point, gboolean continues, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  if (!qs_go_game_can_play (self, point, error))
    return FALSE;

  QsGoNode *node =
      qs_go_node_new_move ((QsGoMove){ .color = qs_go_game_get_turn (self), .point = point });
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  qs_go_edit_place (edit, node, edit->node, 0);
  qs_go_edit_move_children (edit, edit->node, 1, node, 0);
  if (continues)
    qs_go_edit_join_previous (edit);
  edit->destination.depth++;
  qs_go_game_end_edit (self);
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

static QsGoVerdict
check_at_depth (QsGoGame *self, guint depth, QsGoMove move)
{
  g_autoptr (QsGoCursor) cursor = qs_go_game_dup_cursor_at (self, depth);

  return qs_go_position_check (qs_go_cursor_get_position (cursor), move);
}

static gboolean
could_have_played (QsGoGame *self, guint depth, QsGoMove stone)
{
  return check_at_depth (self, depth > 0 ? depth - 1 : 0, stone) == QS_GO_LEGAL;
}

static gboolean
could_have_set_up (QsGoGame *self, guint depth, QsGoMove stone)
{
  QsGoVerdict verdict = check_at_depth (self, depth, stone);

  return verdict != QS_GO_ILLEGAL_OFF_BOARD && verdict != QS_GO_ILLEGAL_OCCUPIED;
}

gboolean
qs_go_game_move_stone (QsGoGame *self, QsGoPoint from, QsGoPoint to, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  const QsGoCursor *cursor = qs_go_game_get_cursor (self);
  const QsGoBoard *board = qs_go_game_get_board (self);
  QsGoColor color = qs_go_board_get (board, from);
  QsGoMove old_stone = { .color = color, .point = from };
  QsGoMove new_stone = { .color = color, .point = to };
  guint depth = qs_go_game_get_depth (self);

  if (!qs_go_board_has_stone (board, from))
    return qs_go_game_refuse (QS_GO_GAME_ERROR_NO_STONE, error);
  if (qs_go_board_has_stone (board, to))
    return qs_go_game_refuse (QS_GO_GAME_ERROR_OCCUPIED, error);

  while (!places_stone (qs_go_cursor_get_node_at (cursor, depth), board, old_stone))
    depth--;

  QsGoNode *node = qs_go_cursor_get_node_at (cursor, depth);
  gboolean is_move = qs_go_node_get_move (node).point == from;
  gboolean was_possible = is_move ? could_have_played (self, depth, new_stone)
                                  : could_have_set_up (self, depth, new_stone);
  if (!was_possible)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_ILLEGAL_THEN, error);

  QsGoEdit *edit = qs_go_game_begin_edit (self);
  if (is_move) {
    qs_go_edit_set_value (edit, node, qs_go_color_letter (color), qs_go_point_to_sgf (to).text);
  } else {
    qs_go_edit_remove_point (edit, node, qs_go_set_up_id (color), from);
    qs_go_edit_remove_point (edit, node, "AE", to);
    qs_go_edit_add_value (edit, node, qs_go_set_up_id (color), qs_go_point_to_sgf (to).text);
  }
  qs_go_game_end_edit (self);
  return TRUE;
}

GHashTable *
qs_go_game_dup_illegal_moves (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  GHashTable *illegal = g_hash_table_new (NULL, NULL);
  g_autoptr (QsGoCursor) cursor = qs_go_game_dup_cursor_at (self, G_MAXUINT);

  for (guint depth = 0; depth <= qs_go_cursor_get_last_depth (cursor); depth++)
    if (qs_go_cursor_get_verdict (cursor, depth) != QS_GO_LEGAL)
      g_hash_table_add (illegal, qs_go_cursor_get_node_at (cursor, depth));
  return illegal;
}
