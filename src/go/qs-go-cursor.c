#include "qs-go-cursor.h"

struct _QsGoCursor {
  QsGoPosition *position;
  GPtrArray *line; /* QsGoNode, from the root to a leaf. */
  GArray *n_steps; /* For each node up to the current one, the position's steps after it. */
};

static void
collect_stones (const QsGoNode *node, const char *id, QsGoColor color, GArray *stones)
{
  for (const char *value = qs_go_node_get (node, id); value != NULL;
       value = qs_go_node_get_next (id, value)) {
    QsGoMove stone = { color, qs_go_point_from_sgf (value) };

    g_array_append_val (stones, stone);
  }
}

static void
apply_set_up (QsGoPosition *position, const QsGoNode *node)
{
  g_autoptr (GArray) stones = g_array_new (FALSE, FALSE, sizeof (QsGoMove));
  const char *player = qs_go_node_get (node, "PL");
  QsGoColor turn = qs_go_position_get_turn (position);

  collect_stones (node, "AB", QS_GO_BLACK, stones);
  collect_stones (node, "AW", QS_GO_WHITE, stones);
  if (player != NULL)
    turn = player[0] == 'W' ? QS_GO_WHITE : QS_GO_BLACK;
  if (stones->len > 0 || player != NULL)
    qs_go_position_set_up (position, (const QsGoMove *) stones->data, stones->len, turn);
}

static void
step_forward (QsGoCursor *self, QsGoCapture *capture)
{
  const QsGoNode *node = g_ptr_array_index (self->line, self->n_steps->len);
  QsGoMove move = qs_go_node_get_move (node);

  apply_set_up (self->position, node);
  if (move.point != QS_GO_NO_POINT)
    qs_go_position_play (self->position, move, capture);

  guint n_steps = qs_go_position_get_n_steps (self->position);
  g_array_append_val (self->n_steps, n_steps);
}

/* Keeps the line above @depth, and continues it with @node and the main line below that. */
static void
reroute (QsGoCursor *self, guint depth, QsGoNode *node)
{
  g_ptr_array_set_size (self->line, (int) depth);
  for (; node != NULL; node = node->first_child)
    g_ptr_array_add (self->line, node);
}

QsGoCursor *
qs_go_cursor_new (QsGoNode *root, const QsGoSetup *setup)
{
  QsGoCursor *self = g_new0 (QsGoCursor, 1);

  self->position = qs_go_position_new (setup->width, setup->height, setup->rule_set);
  self->line = g_ptr_array_new ();
  self->n_steps = g_array_new (FALSE, FALSE, sizeof (guint));
  qs_go_cursor_reload (self, (QsGoBookmark){ root, 0 });
  return self;
}

void
qs_go_cursor_free (QsGoCursor *self)
{
  qs_go_position_free (self->position);
  g_ptr_array_unref (self->line);
  g_array_unref (self->n_steps);
  g_free (self);
}

QsGoNode *
qs_go_cursor_get_node (const QsGoCursor *self)
{
  return g_ptr_array_index (self->line, qs_go_cursor_get_depth (self));
}

const QsGoPosition *
qs_go_cursor_get_position (const QsGoCursor *self)
{
  return self->position;
}

guint
qs_go_cursor_get_depth (const QsGoCursor *self)
{
  return self->n_steps->len - 1;
}

guint
qs_go_cursor_get_last_depth (const QsGoCursor *self)
{
  return self->line->len - 1;
}

void
qs_go_cursor_go_to_depth (QsGoCursor *self, guint depth)
{
  depth = MIN (depth, qs_go_cursor_get_last_depth (self));

  while (self->n_steps->len <= depth)
    step_forward (self, NULL);
  qs_go_position_rewind (self->position, g_array_index (self->n_steps, guint, depth));
  g_array_set_size (self->n_steps, depth + 1);
}

void
qs_go_cursor_enter (QsGoCursor *self, QsGoNode *child, QsGoCapture *capture)
{
  guint depth = qs_go_cursor_get_depth (self) + 1;

  g_return_if_fail (child->parent == qs_go_cursor_get_node (self));

  if (depth == self->line->len || g_ptr_array_index (self->line, depth) != child)
    reroute (self, depth, child);
  step_forward (self, capture);
}

QsGoBookmark
qs_go_cursor_get_bookmark (const QsGoCursor *self)
{
  return (QsGoBookmark){ g_ptr_array_index (self->line, self->line->len - 1),
                         qs_go_cursor_get_depth (self) };
}

void
qs_go_cursor_reload (QsGoCursor *self, QsGoBookmark bookmark)
{
  QsGoNode *node = bookmark.leaf;
  guint depth = 0;

  for (const QsGoNode *above = node->parent; above != NULL; above = above->parent)
    depth++;
  reroute (self, depth, node);
  for (guint i = depth; i > 0; i--) {
    node = node->parent;
    g_ptr_array_index (self->line, i - 1) = node;
  }

  qs_go_position_rewind (self->position, 0);
  g_array_set_size (self->n_steps, 0);
  qs_go_cursor_go_to_depth (self, bookmark.depth);
}
