#include "qs-go-cursor.h"

#include "qs-go-value.h"

#include <string.h>

/* A node of the line. The last two fields hold for those up to the current one. */
typedef struct {
  QsGoNode *node;
  guint n_moves;
  guint n_steps; /* Of the position, after this node. */
  QsGoVerdict verdict;
} Stop;

struct _QsGoCursor {
  QsGoPosition *position;
  GArray *line;    /* Stop, from the root to a leaf. */
  guint n_reached; /* The depth, plus one. */
};

static Stop *
get_stop (const QsGoCursor *self, guint depth)
{
  return &g_array_index (self->line, Stop, depth);
}

/* Few records say whose turn it is after a set-up, but their next move shows it. */
static QsGoColor
choose_turn (const QsGoCursor *self, const QsGoNode *node)
{
  const char *player = qs_go_node_get (node, "PL");

  if (player != NULL)
    return g_ascii_toupper (player[0]) == 'W' || player[0] == '2' ? QS_GO_WHITE : QS_GO_BLACK;
  if (node->first_child != NULL && qs_go_node_get_move (node->first_child).color != QS_GO_EMPTY)
    return qs_go_node_get_move (node->first_child).color;
  return qs_go_position_get_turn (self->position);
}

static void
apply_set_up (QsGoCursor *self, const QsGoNode *node)
{
  g_autoptr (GArray) stones = g_array_new (FALSE, FALSE, sizeof (QsGoMove));
  QsGoPoints points;

  for (QsGoColor color = QS_GO_EMPTY; color <= QS_GO_WHITE; color++) {
    qs_go_node_get_points (node, qs_go_set_up_id (color), qs_go_position_get_board (self->position),
                           &points);
    for (int i = 0; i < points.length; i++)
      g_array_append_vals (stones, &(QsGoMove){ color, points.items[i] }, 1);
  }
  qs_go_position_set_up (self->position, (const QsGoMove *) stones->data, stones->len,
                         choose_turn (self, node));
}

static void
step_forward (QsGoCursor *self, QsGoCapture *capture)
{
  Stop *stop = get_stop (self, self->n_reached++);
  QsGoMove move = qs_go_node_get_move (stop->node);

  if (stop->node->parent == NULL || qs_go_node_sets_up (stop->node))
    apply_set_up (self, stop->node);

  stop->verdict = QS_GO_LEGAL;
  if (move.color != QS_GO_EMPTY) {
    stop->verdict = qs_go_position_check (self->position, move);
    if (stop->verdict == QS_GO_ILLEGAL_OFF_BOARD)
      move.point = QS_GO_PASS;
    qs_go_position_play (self->position, move, capture);
  }
  stop->n_steps = qs_go_position_get_n_steps (self->position);
}

/* Takes the line through @node, which is at @depth, and on down the main line below it. The line is
 * kept above @first_new. */
static void
reroute (QsGoCursor *self, QsGoNode *node, guint depth, guint first_new)
{
  g_array_set_size (self->line, depth + 1);
  for (QsGoNode *below = node->first_child; below != NULL; below = below->first_child)
    g_array_append_vals (self->line, &(Stop){ .node = below }, 1);
  for (guint i = depth + 1; i > first_new; i--, node = node->parent)
    get_stop (self, i - 1)->node = node;

  guint n_moves = first_new > 0 ? get_stop (self, first_new - 1)->n_moves : 0;
  for (guint i = first_new; i < self->line->len; i++) {
    n_moves += qs_go_node_get_move (get_stop (self, i)->node).color != QS_GO_EMPTY;
    get_stop (self, i)->n_moves = n_moves;
  }
}

static gboolean
is_on_line (const QsGoCursor *self, const QsGoNode *node, guint depth)
{
  return depth < self->line->len && get_stop (self, depth)->node == node;
}

QsGoCursor *
qs_go_cursor_new (QsGoNode *root, const QsGoSetup *setup)
{
  QsGoCursor *self = g_new0 (QsGoCursor, 1);

  self->position = qs_go_position_new (setup->width, setup->height, setup->rule_set);
  self->line = g_array_new (FALSE, FALSE, sizeof (Stop));
  qs_go_cursor_reload (self, (QsGoBookmark){ root, 0 });
  return self;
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
  return get_stop (self, depth)->node;
}

guint
qs_go_cursor_count_moves (const QsGoCursor *self, guint depth)
{
  return get_stop (self, depth)->n_moves;
}

QsGoVerdict
qs_go_cursor_get_verdict (const QsGoCursor *self, guint depth)
{
  g_assert (depth < self->n_reached);

  return get_stop (self, depth)->verdict;
}

void
qs_go_cursor_number_stones (const QsGoCursor *self, guint numbers[QS_GO_N_CELLS])
{
  const QsGoBoard *board = qs_go_position_get_board (self->position);
  QsGoPoints set_up;

  memset (numbers, 0, QS_GO_N_CELLS * sizeof *numbers);
  for (guint depth = 0; depth < self->n_reached; depth++) {
    const Stop *stop = get_stop (self, depth);
    QsGoPoint point = qs_go_node_get_move (stop->node).point;

    for (QsGoColor color = QS_GO_BLACK; color <= QS_GO_WHITE; color++) {
      qs_go_node_get_points (stop->node, qs_go_set_up_id (color), board, &set_up);
      for (int i = 0; i < set_up.length; i++)
        numbers[set_up.items[i]] = 0;
    }
    if (qs_go_board_has_stone (board, point))
      numbers[point] = stop->n_moves;
  }
}

void
qs_go_cursor_go_to_depth (QsGoCursor *self, guint depth)
{
  depth = MIN (depth, qs_go_cursor_get_last_depth (self));

  while (self->n_reached <= depth)
    step_forward (self, NULL);
  qs_go_position_rewind (self->position, get_stop (self, depth)->n_steps);
  self->n_reached = depth + 1;
}

void
qs_go_cursor_go_to_node (QsGoCursor *self, QsGoNode *node)
{
  guint depth = qs_go_node_get_depth (node);
  guint fork = depth;

  for (const QsGoNode *above = node; !is_on_line (self, above, fork); above = above->parent)
    fork--;
  if (fork < depth) {
    qs_go_cursor_go_to_depth (self, fork);
    reroute (self, node, depth, fork + 1);
  }
  qs_go_cursor_go_to_depth (self, depth);
}

void
qs_go_cursor_enter (QsGoCursor *self, QsGoNode *child, QsGoCapture *capture)
{
  g_return_if_fail (child->parent == qs_go_cursor_get_node (self));

  if (!is_on_line (self, child, self->n_reached))
    reroute (self, child, self->n_reached, self->n_reached);
  step_forward (self, capture);
}

QsGoBookmark
qs_go_cursor_get_bookmark (const QsGoCursor *self)
{
  return (QsGoBookmark){ get_stop (self, self->line->len - 1)->node, self->n_reached - 1 };
}

void
qs_go_cursor_reload (QsGoCursor *self, QsGoBookmark bookmark)
{
  reroute (self, bookmark.leaf, qs_go_node_get_depth (bookmark.leaf), 0);
  qs_go_position_rewind (self->position, 0);
  self->n_reached = 0;
  qs_go_cursor_go_to_depth (self, bookmark.depth);
}
