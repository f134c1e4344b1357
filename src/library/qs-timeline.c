#include "qs-timeline.h"

#include "qs-go-value.h"

#include <string.h>

#define MOVES_IN_SIGNATURE 72

/* Recording */

static void
add_event (GArray *self, QsGoPoint point, QsGoColor color, int flags)
{
  QsEvent event = point | flags | (color == QS_GO_WHITE ? QS_EVENT_WHITE : 0);

  g_array_append_val (self, event);
}

/* A faulty record may put a stone on top of another. */
static void
add_clearing (GArray *self, const QsGoBoard *board, QsGoPoint point)
{
  if (qs_go_board_has_stone (board, point))
    add_event (self, point, qs_go_board_get (board, point), QS_EVENT_REMOVES);
}

static void
add_set_up (GArray *self, QsGoBoard *board, const QsGoNode *node, QsGoColor color)
{
  QsGoPoints points;

  qs_go_node_get_points (node, qs_go_set_up_id (color), board, &points);
  for (int i = 0; i < points.length; i++) {
    add_clearing (self, board, points.items[i]);
    if (color != QS_GO_EMPTY)
      add_event (self, points.items[i], color, 0);
    qs_go_board_set (board, points.items[i], color);
  }
}

static void
add_move (GArray *self, QsGoBoard *board, QsGoMove move)
{
  QsGoCapture capture;

  if (!qs_go_board_contains (board, move.point))
    move.point = QS_GO_PASS;
  add_clearing (self, board, move.point);
  add_event (self, move.point, move.color, QS_EVENT_MOVE);
  qs_go_board_play (board, move, &capture);
  for (int i = 0; i < capture.stones.length; i++)
    add_event (self, capture.stones.items[i], capture.color, QS_EVENT_REMOVES);
}

GArray *
qs_timeline_new (const QsGoNode *root, const QsGoSetup *setup)
{
  g_return_val_if_fail (root != NULL && qs_go_setup_has_valid_size (setup), NULL);

  GArray *self = g_array_new (FALSE, FALSE, sizeof (QsEvent));
  QsGoBoard board;

  qs_go_board_init (&board, setup->width, setup->height);
  for (const QsGoNode *node = root; node != NULL; node = node->first_child) {
    QsGoMove move = qs_go_node_get_move (node);
    guint n_before = self->len;

    if (qs_go_node_sets_up (node)) {
      add_set_up (self, &board, node, QS_GO_EMPTY);
      add_set_up (self, &board, node, QS_GO_BLACK);
      add_set_up (self, &board, node, QS_GO_WHITE);
    }
    if (move.color != QS_GO_EMPTY)
      add_move (self, &board, move);
    if (self->len == n_before)
      add_event (self, QS_GO_NO_POINT, QS_GO_EMPTY, 0);
    g_array_index (self, QsEvent, self->len - 1) |= QS_EVENT_ENDS_NODE;
  }
  return self;
}

/* Replaying */

guint
qs_timeline_count_moves (const GArray *self, guint depth)
{
  guint n_moves = 0;
  guint n_nodes = 0;

  for (guint i = 0; i < self->len && n_nodes <= depth; i++) {
    if (g_array_index (self, QsEvent, i) & QS_EVENT_MOVE)
      n_moves++;
    if (g_array_index (self, QsEvent, i) & QS_EVENT_ENDS_NODE)
      n_nodes++;
  }
  return n_moves;
}

QsGoPoint
qs_timeline_replay (const GArray *self, guint depth, QsGoBoard *board)
{
  QsGoPoint last_move = QS_GO_NO_POINT;
  guint n_nodes = 0;

  for (guint i = 0; i < self->len && n_nodes <= depth; i++) {
    QsEvent event = g_array_index (self, QsEvent, i);
    QsGoPoint point = qs_event_get_point (event);
    gboolean is_on_board = point < QS_GO_N_CELLS && qs_go_board_contains (board, point);

    if (is_on_board)
      qs_go_board_set (board, point,
                       event & QS_EVENT_REMOVES ? QS_GO_EMPTY : qs_event_get_color (event));
    if (event & QS_EVENT_MOVE)
      last_move = is_on_board ? point : QS_GO_NO_POINT;
    if (event & QS_EVENT_ENDS_NODE)
      n_nodes++;
  }
  return last_move;
}

/* Comparing */

static gboolean
adds_stone (QsEvent event)
{
  return !(event & QS_EVENT_REMOVES) && qs_go_point_is_intersection (qs_event_get_point (event));
}

/* Each stone that is put down, as a number that begins with the count of moves up to it.
 * Returns: (transfer full) (element-type guint64) */
static GArray *
list_stones (const GArray *self, int width, int height, QsGoSymmetry symmetry, guint max_moves)
{
  GArray *stones = g_array_sized_new (FALSE, FALSE, sizeof (guint64), self->len);
  guint64 n_moves = 0;

  for (guint i = 0; i < self->len && n_moves < max_moves; i++) {
    QsEvent event = g_array_index (self, QsEvent, i);

    if (!adds_stone (event))
      continue;
    if (event & QS_EVENT_MOVE)
      n_moves++;

    guint64 stone = n_moves << 16 | (event & (QS_EVENT_WHITE | QS_EVENT_MOVE)) |
                    qs_go_symmetry_map (symmetry, qs_event_get_point (event), width, height);
    g_array_append_val (stones, stone);
  }
  return stones;
}

static guint64
scramble (guint64 number)
{
  number *= 0x9e3779b97f4a7c15U;
  return (number ^ number >> 29) * 0xbf58476d1ce4e5b9U;
}

/* A sum, since stones that are set up come in any order. */
gint64
qs_timeline_get_signature (const GArray *self, int width, int height)
{
  guint64 least = G_MAXUINT64;

  for (QsGoSymmetry symmetry = 0; symmetry < QS_GO_N_SYMMETRIES; symmetry++) {
    g_autoptr (GArray) stones = list_stones (self, width, height, symmetry, MOVES_IN_SIGNATURE);
    guint64 sum = 0;

    for (guint i = 0; i < stones->len; i++)
      sum += scramble (g_array_index (stones, guint64, i));
    least = MIN (least, sum);
  }
  return (gint64) (least >> 1);
}

static int
compare_stones (gconstpointer a, gconstpointer b)
{
  guint64 first = *(const guint64 *) a;
  guint64 second = *(const guint64 *) b;

  if (first == second)
    return 0;
  return first < second ? -1 : 1;
}

gboolean
qs_timeline_equal (const GArray *self, int width, int height, QsGoSymmetry symmetry,
                   const GArray *other)
{
  g_autoptr (GArray) own = list_stones (self, width, height, symmetry, G_MAXUINT);
  g_autoptr (GArray) others = list_stones (other, 0, 0, 0, G_MAXUINT);

  if (own->len != others->len)
    return FALSE;

  g_array_sort (own, compare_stones);
  g_array_sort (others, compare_stones);
  return own->len == 0 || memcmp (own->data, others->data, own->len * sizeof (guint64)) == 0;
}
