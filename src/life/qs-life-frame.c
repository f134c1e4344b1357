#include "qs-life-frame.h"

#include "qs-life-map.h"

#include <math.h>

#define MARGIN 3 /* Room for a wall with eyes. */
#define THINNEST_STRIP 3

/* The lines of the real board that are kept along one axis, and those that are added to them. */
typedef struct {
  int first;
  int length;
  gboolean is_cut_before;
  gboolean is_cut_after;
  int strip;
} Span;

static Span
find_span (int first, int last, int size)
{
  int margin = MARGIN;
  Span span;

  do {
    span = (Span){ .first = MAX (first - margin, 0) };
    span.length = MIN (last + margin + 1, size) - span.first;
  } while (span.length > QS_BOT_MAX_SIZE && --margin > 0);

  /* Near an edge that the region does not reach, a strip may go too. */
  span.is_cut_before = first >= MARGIN;
  span.is_cut_after = last + MARGIN < size;
  return span;
}

static int
measure_room (const Span *span)
{
  return span->is_cut_before || span->is_cut_after ? QS_BOT_MAX_SIZE - span->length : 0;
}

/* Where the frame's line 0 lies on the real board. */
static int
get_origin (const Span *span)
{
  return span->is_cut_after ? span->first : span->first - span->strip;
}

static gboolean
is_kept (const Span *span, int line)
{
  return line >= span->first && line < span->first + span->length;
}

/* The defender gets a strip as large as the attacker's lead outside the region. */
static void
add_strip (Span *across, Span *down, const QsLifeScene *scene, const QsGoBoard *board)
{
  Span *longer = measure_room (across) > measure_room (down) ? across : down;
  int breadth = longer == across ? down->length : across->length;
  int lead = 0;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (is_kept (across, qs_go_point_column (point)) && is_kept (down, qs_go_point_row (point)))
      lead += (scene->roles[point] == QS_LIFE_WALL) - (scene->roles[point] == QS_LIFE_FRIEND);
  }
  longer->strip = MIN (lead / breadth, measure_room (longer));
  if (longer->strip < THINNEST_STRIP)
    longer->strip = 0;
}

static gboolean
is_deep_inside (const QsGoBoard *board, QsGoPoint point)
{
  for (int down = -1; down <= 1; down++) {
    for (int across = -1; across <= 1; across++) {
      QsGoColor color = qs_go_board_get (board, point + down * QS_GO_STRIDE + across);

      if (color != QS_GO_OFF_BOARD && color != qs_go_board_get (board, point))
        return FALSE;
    }
  }
  return TRUE;
}

static void
open_eyes (QsGoBoard *board)
{
  QS_LIFE_FOREACH_POINT (point, board) {
    if (qs_go_board_has_stone (board, point) && is_deep_inside (board, point))
      qs_go_board_set (board, point, QS_GO_EMPTY);
  }
}

/* The komi that leaves the region to decide. */
static double
find_even_komi (const QsGoBoard *board)
{
  double komi = 0.5;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (qs_go_board_has_stone (board, point))
      komi += qs_go_board_get (board, point) == QS_GO_BLACK ? 1 : -1;
  }
  return komi;
}

gboolean
qs_life_frame_init (QsLifeFrame *self, const QsLifeScene *scene, const QsGoBoard *board)
{
  g_return_val_if_fail (self != NULL && scene != NULL && board != NULL, FALSE);

  QsGoRectangle bounds = qs_life_scene_get_bounds (scene, board);
  Span across = find_span (qs_go_point_column (bounds.top_left),
                           qs_go_point_column (bounds.bottom_right), board->width);
  Span down = find_span (qs_go_point_row (bounds.top_left), qs_go_point_row (bounds.bottom_right),
                         board->height);

  if (MAX (across.length, down.length) > QS_BOT_MAX_SIZE)
    return FALSE;

  add_strip (&across, &down, scene, board);
  qs_go_board_init (&self->board, across.length + across.strip, down.length + down.strip);
  self->offset = -(get_origin (&down) * QS_GO_STRIDE + get_origin (&across));
  self->region.length = 0;
  QS_LIFE_FOREACH_POINT (point, &self->board) {
    int column = qs_go_point_column (point) + get_origin (&across);
    int row = qs_go_point_row (point) + get_origin (&down);
    QsLifeRole role = is_kept (&across, column) && is_kept (&down, row)
                          ? scene->roles[qs_go_point (column, row)]
                          : QS_LIFE_FRIEND;

    if (role == QS_LIFE_REGION)
      qs_go_points_add (&self->region, qs_go_point (column, row));
    else
      qs_go_board_set (&self->board, point,
                       role == QS_LIFE_WALL ? qs_go_opponent (scene->defender) : scene->defender);
  }
  self->komi = find_even_komi (&self->board);
  open_eyes (&self->board);
  return TRUE;
}

/* Filling the outside can leave a chain without a liberty, which no position may have. */
static void
give_every_chain_a_liberty (QsGoBoard *board)
{
  QsLifeMap seen = { 0 };
  QsGoGroup chain;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (!qs_go_board_has_stone (board, point) || seen.at[point])
      continue;

    qs_go_board_find_group (board, point, &chain);
    qs_life_map_mark (&seen, &chain.stones);
    if (chain.liberties.length == 0)
      qs_go_board_set (board, point, QS_GO_EMPTY);
  }
}

QsBotGame
qs_life_frame_make_game (const QsLifeFrame *self, const QsLifePosition *position)
{
  QsGoBoard board = self->board;

  for (int i = 0; i < self->region.length; i++)
    qs_go_board_set (&board, self->region.items[i] + self->offset,
                     qs_go_board_get (&position->board, self->region.items[i]));
  give_every_chain_a_liberty (&board);

  return (QsBotGame){
    .setup = { .width = board.width,
               .height = board.height,
               .komi = self->komi,
               .rule_set = QS_GO_RULES_CHINESE },
    .position = qs_go_position_new_for_board (&board, QS_GO_RULES_CHINESE, position->turn),
  };
}

int
qs_life_frame_get_index (const QsLifeFrame *self, QsGoPoint point)
{
  if (point == QS_GO_PASS)
    return self->board.width * self->board.height;
  return qs_go_point_row (point + self->offset) * self->board.width +
         qs_go_point_column (point + self->offset);
}
