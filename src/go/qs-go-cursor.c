#include "qs-go-cursor.h"

#include "qs-go-value.h"

#include <string.h>

/* A node of the line. The last two fields are valid only up to the current node. */
typedef struct {
  QsGoNode *node;
  guint n_moves;
  guint move_number;
  guint n_steps; /* Of the position, after this node. */
  QsGoVerdict verdict;
} LineNode;

struct _QsGoCursor {
  QsGoPosition *position;
  GArray *line;    /* LineNode, from the root to a leaf. */
  guint n_reached; /* The depth, plus one. */
};

static LineNode *
get_line_node (const QsGoCursor *self, guint depth)
{
  return &g_array_index (self->line, LineNode, depth);
}

/* Few records say whose turn it is after a set-up, but their next move shows it. */
static QsGoColor
choose_turn (const QsGoCursor *self, const QsGoNode *node)
{
  QsGoColor named = qs_go_node_get_named_turn (node);

  if (named != QS_GO_EMPTY)
    return named;
  if (node->first_child != NULL && qs_go_node_has_move (node->first_child))
    return qs_go_node_get_move (node->first_child).color;
  return qs_go_position_get_turn (self->position);
}

static void
append_set_up_stones (GArray *stones, const QsGoNode *node, const QsGoBoard *board, QsGoColor color)
{
  QsGoPoints points;

  qs_go_node_get_points (node, qs_go_set_up_id (color), board, &points);
  for (int i = 0; i < points.length; i++) {
    QsGoMove stone = qs_go_move (color, points.items[i]);

    g_array_append_val (stones, stone);
  }
}

static void
apply_set_up (QsGoCursor *self, const QsGoNode *node)
{
  g_autoptr (GArray) stones = g_array_new (FALSE, FALSE, sizeof (QsGoMove));
  const QsGoBoard *board = qs_go_position_get_board (self->position);

  append_set_up_stones (stones, node, board, QS_GO_EMPTY);
  append_set_up_stones (stones, node, board, QS_GO_BLACK);
  append_set_up_stones (stones, node, board, QS_GO_WHITE);
  qs_go_position_set_up (self->position, (const QsGoMove *) stones->data, stones->len,
                         choose_turn (self, node));
}

static void
step_forward (QsGoCursor *self, QsGoCapture *capture)
{
  LineNode *entry = get_line_node (self, self->n_reached++);
  QsGoMove move = qs_go_node_get_move (entry->node);

  if (entry->node->parent == NULL || qs_go_node_sets_up (entry->node))
    apply_set_up (self, entry->node);

  entry->verdict = QS_GO_LEGAL;
  if (move.color != QS_GO_EMPTY) {
    entry->verdict = qs_go_position_check (self->position, move);
    if (entry->verdict == QS_GO_ILLEGAL_OFF_BOARD)
      move.point = QS_GO_PASS;
    qs_go_position_play (self->position, move, capture);
  }
  entry->n_steps = qs_go_position_get_n_steps (self->position);
}

/* Takes the line through @node, which is at @depth, and on down the main line below it. The line is
 * kept above @first_new. */
static void
change_line (QsGoCursor *self, QsGoNode *node, guint depth, guint first_new)
{
  g_array_set_size (self->line, depth + 1);
  for (QsGoNode *below = node->first_child; below != NULL; below = below->first_child)
    g_array_append_vals (self->line, &(LineNode){ .node = below }, 1);
  for (guint i = depth + 1; i > first_new; i--, node = node->parent)
    get_line_node (self, i - 1)->node = node;

  guint n_moves = first_new > 0 ? get_line_node (self, first_new - 1)->n_moves : 0;
  guint move_number = first_new > 0 ? get_line_node (self, first_new - 1)->move_number : 0;
  for (guint i = first_new; i < self->line->len; i++) {
    if (qs_go_node_has_move (get_line_node (self, i)->node))
      n_moves++;
    get_line_node (self, i)->n_moves = n_moves;
    move_number = qs_go_node_number_move (get_line_node (self, i)->node, move_number);
    get_line_node (self, i)->move_number = move_number;
  }
}

static gboolean
is_on_line (const QsGoCursor *self, const QsGoNode *node, guint depth)
{
  return depth < self->line->len && get_line_node (self, depth)->node == node;
}

QsGoCursor *
qs_go_cursor_new (QsGoNode *root, const QsGoSetup *setup)
{
  g_return_val_if_fail (root != NULL, NULL);
  g_return_val_if_fail (setup != NULL, NULL);

  QsGoCursor *self = g_new0 (QsGoCursor, 1);

  self->position = qs_go_position_new (setup->width, setup->height, setup->rule_set);
  self->line = g_array_new (FALSE, FALSE, sizeof (LineNode));
  qs_go_cursor_reload (self, (QsGoBookmark){ .leaf = root });
  return self;
}

QsGoCursor *
qs_go_cursor_new_for_record (QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  QsGoSetup setup = qs_go_setup_from_root (root);
  return qs_go_cursor_new (root, &setup);
}

void
qs_go_cursor_free (QsGoCursor *self)
{
  qs_go_position_free (self->position);
  g_array_unref (self->line);
  g_free (self);
}

QsGoNode *
qs_go_cursor_get_node (const QsGoCursor *self)
{
  return qs_go_cursor_get_node_at (self, qs_go_cursor_get_depth (self));
}

const QsGoPosition *
qs_go_cursor_get_position (const QsGoCursor *self)
{
  return self->position;
}

guint
qs_go_cursor_get_depth (const QsGoCursor *self)
{
  return self->n_reached - 1;
}

guint
qs_go_cursor_get_last_depth (const QsGoCursor *self)
{
  return self->line->len - 1;
}

QsGoNode *
qs_go_cursor_get_node_at (const QsGoCursor *self, guint depth)
{
  return get_line_node (self, depth)->node;
}

guint
qs_go_cursor_find_departure (const QsGoCursor *self)
{
  guint depth = 0;

  while (depth < qs_go_cursor_get_last_depth (self) &&
         qs_go_cursor_get_node_at (self, depth)->first_child ==
             qs_go_cursor_get_node_at (self, depth + 1))
    depth++;
  return depth;
}

guint
qs_go_cursor_count_moves (const QsGoCursor *self, guint depth)
{
  return get_line_node (self, depth)->n_moves;
}

guint
qs_go_cursor_get_move_number (const QsGoCursor *self, guint depth)
{
  return get_line_node (self, depth)->move_number;
}

QsGoVerdict
qs_go_cursor_get_verdict (const QsGoCursor *self, guint depth)
{
  g_return_val_if_fail (depth < self->n_reached, QS_GO_LEGAL);

  return get_line_node (self, depth)->verdict;
}

void
qs_go_cursor_number_stones (const QsGoCursor *self, guint numbers[QS_GO_N_CELLS])
{
  const QsGoBoard *board = qs_go_position_get_board (self->position);
  QsGoPoints set_up;

  memset (numbers, 0, QS_GO_N_CELLS * sizeof *numbers);
  for (guint depth = 0; depth < self->n_reached; depth++) {
    const LineNode *entry = get_line_node (self, depth);
    QsGoPoint point = qs_go_node_get_move (entry->node).point;

    QS_GO_FOREACH_PLAYER (color) {
      qs_go_node_get_points (entry->node, qs_go_set_up_id (color), board, &set_up);
      for (int i = 0; i < set_up.length; i++)
        numbers[set_up.items[i]] = 0;
    }
    if (qs_go_board_has_stone (board, point))
      numbers[point] = entry->move_number;
  }
}

void
qs_go_cursor_go_to_depth (QsGoCursor *self, guint depth)
{
  depth = MIN (depth, qs_go_cursor_get_last_depth (self));

  while (self->n_reached <= depth)
    step_forward (self, NULL);
  qs_go_position_rewind (self->position, get_line_node (self, depth)->n_steps);
  self->n_reached = depth + 1;
}

void
qs_go_cursor_go_to_end (QsGoCursor *self)
{
  qs_go_cursor_go_to_depth (self, qs_go_cursor_get_last_depth (self));
}

void
qs_go_cursor_go_to_node (QsGoCursor *self, QsGoNode *node)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (node != NULL);

  guint depth = qs_go_node_get_depth (node);
  guint fork = depth;

  for (const QsGoNode *above = node; !is_on_line (self, above, fork); above = above->parent)
    fork--;
  if (fork < depth) {
    qs_go_cursor_go_to_depth (self, fork);
    change_line (self, node, depth, fork + 1);
  }
  qs_go_cursor_go_to_depth (self, depth);
}

void
qs_go_cursor_enter (QsGoCursor *self, QsGoNode *child, QsGoCapture *capture)
{
  g_return_if_fail (child->parent == qs_go_cursor_get_node (self));

  if (!is_on_line (self, child, self->n_reached))
    change_line (self, child, self->n_reached, self->n_reached);
  step_forward (self, capture);
}

QsGoBookmark
qs_go_cursor_get_bookmark (const QsGoCursor *self)
{
  return (QsGoBookmark){
    .leaf = qs_go_cursor_get_node_at (self, qs_go_cursor_get_last_depth (self)),
    .depth = qs_go_cursor_get_depth (self),
  };
}

void
qs_go_cursor_reload (QsGoCursor *self, QsGoBookmark bookmark)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (bookmark.leaf != NULL);

  change_line (self, bookmark.leaf, qs_go_node_get_depth (bookmark.leaf), 0);
  qs_go_position_rewind (self->position, 0);
  self->n_reached = 0;
  qs_go_cursor_go_to_depth (self, bookmark.depth);
}
