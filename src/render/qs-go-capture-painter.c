#include "qs-go-capture-painter.h"

#include "qs-export.h"
#include "qs-go-backdrop.h"
#include "qs-stone.h"

#include <math.h>

#define BLUE 0x1c71d8
#define GREEN 0x26a269
#define RED 0xe01b24
#define ORANGE 0xff7800

/* On paper the board is small, and its coordinates must not shrink with it. */
#define ENLARGEMENT 2

/* In cells. */
#define STONE_RADIUS 0.48
#define MARK_RADIUS 0.13
#define LINE_WIDTH 0.075

static void
draw_point (cairo_t *cr, const QsGoCaptureReplay *replay, QsGoPoint point,
            const QsBoardLayout *layout)
{
  QsSpot centre = qs_go_backdrop_locate (layout, point);
  double dash = 0.11 * layout->cell;

  if (replay->lifted[point] != QS_GO_EMPTY) {
    qs_paint_circle (cr, centre, 0.42 * layout->cell);
    qs_paint_set_color (cr, replay->lifted[point] == QS_GO_BLACK ? 0x000000 : 0xffffff, 0.25);
    cairo_fill_preserve (cr);
    qs_paint_set_color (cr, 0x000000, 0.7);
    cairo_set_dash (cr, &dash, 1, 0);
    cairo_set_line_width (cr, MAX (0.035 * layout->cell, 1.5));
    cairo_stroke (cr);
    cairo_set_dash (cr, NULL, 0, 0);
  } else if (replay->marked[point]) {
    qs_paint_circle (cr, centre, MARK_RADIUS * layout->cell);
    qs_paint_set_color (cr, ORANGE, 1);
    cairo_fill (cr);
  }
}

/* A point beyond the edge is shown half way there, in the rim. */
static QsSpot
locate (const QsGoCaptureReplay *replay, QsGoPoint point, QsGoPoint from,
        const QsBoardLayout *layout)
{
  QsSpot spot = qs_go_backdrop_locate (layout, point);
  QsSpot origin = qs_go_backdrop_locate (layout, from);

  if (qs_go_board_contains (&replay->board, point))
    return spot;
  return (QsSpot){ .x = origin.x + 0.6 * (spot.x - origin.x),
                   .y = origin.y + 0.6 * (spot.y - origin.y) };
}

static guint32
choose_color (const QsGoCaptureStep *step)
{
  switch (step->kind) {
  case QS_GO_CAPTURE_SEEK_RETURN_LIBERTY:
  case QS_GO_CAPTURE_SEEK_RETURN_FOUND:
    return GREEN;
  case QS_GO_CAPTURE_SEEK_ANSWER:
  case QS_GO_CAPTURE_PLAY_ANSWER:
  case QS_GO_CAPTURE_OWN_ANSWER:
    return step->detail ? GREEN : RED;
  case QS_GO_CAPTURE_SEEK_RETURN_OTHER:
  case QS_GO_CAPTURE_SEEK_RETURN_MARKED:
  case QS_GO_CAPTURE_SEEK_RETURN_NONE:
  case QS_GO_CAPTURE_SEEK_LIFT_EARLY:
    return RED;
  default:
    return BLUE;
  }
}

static void
draw_arrowhead (cairo_t *cr, QsSpot from, QsSpot to, double cell)
{
  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_scale (cr, cell, cell);
  cairo_move_to (cr, 0.68, 0);
  cairo_line_to (cr, 0.42, -0.15);
  cairo_line_to (cr, 0.42, 0.15);
  cairo_restore (cr);
  cairo_fill (cr);
}

/* A line through the points of the calls, and a ring on the one that is being looked at. */
static void
draw_calls (cairo_t *cr, const QsGoCaptureReplay *replay, const QsBoardLayout *layout)
{
  const QsGoCaptureStep *step = &replay->last_step;
  const QsGoCaptureCall *innermost = &replay->calls[step->depth - 1];
  QsGoPoint last_on_board = replay->calls[0].point;

  qs_paint_set_color (cr, choose_color (step), 1);
  cairo_set_line_width (cr, LINE_WIDTH * layout->cell);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cairo_new_path (cr);
  for (int i = 0; i < step->depth; i++) {
    QsSpot spot = locate (replay, replay->calls[i].point, last_on_board, layout);

    cairo_line_to (cr, spot.x, spot.y);
    if (qs_go_board_contains (&replay->board, replay->calls[i].point))
      last_on_board = replay->calls[i].point;
  }
  cairo_stroke (cr);

  QsSpot looked_at = locate (replay, step->point, last_on_board, layout);
  qs_paint_circle (
      cr, looked_at,
      (qs_go_board_contains (&replay->board, step->point) ? STONE_RADIUS : MARK_RADIUS) *
          layout->cell);
  cairo_stroke (cr);

  if (innermost->direction != QS_GO_NO_DIRECTION && step->point == innermost->point)
    draw_arrowhead (
        cr, looked_at,
        qs_go_backdrop_locate (layout, qs_go_point_neighbour (step->point, innermost->direction)),
        layout->cell);
}

void
qs_go_capture_draw_search (cairo_t *cr, const QsGoCaptureReplay *replay,
                           const QsBoardLayout *layout)
{
  gboolean is_over = replay->n_steps > 1 && replay->last_step.depth == 0;

  cairo_save (cr);
  if (replay->last_step.depth > 0)
    draw_calls (cr, replay, layout);
  for (QsGoPoint point = 0; point < qs_go_board_get_end (&replay->board); point++)
    if (!is_over || replay->lifted[point] != QS_GO_EMPTY)
      draw_point (cr, replay, point, layout);
  cairo_restore (cr);
}

void
qs_go_capture_draw_board (cairo_t *cr, const QsGoCaptureReplay *replay, int size)
{
  const QsGoBoard *board = &replay->board;
  QsBoardStyle style = { .coordinates = TRUE, .plain = TRUE, .font_family = QS_EXPORT_FONT };
  QsBoardLayout layout =
      qs_board_layout_fit (qs_go_backdrop_get_shape (board, qs_go_board_get_bounds (board), TRUE),
                           size / ENLARGEMENT, size / ENLARGEMENT, ENLARGEMENT);

  qs_go_backdrop_draw (cr, &layout, &style);
  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_has_stone (board, point))
      qs_stone_draw_outlined (cr, qs_go_board_get (board, point),
                              qs_go_backdrop_locate (&layout, point), STONE_RADIUS * layout.cell);
  qs_go_capture_draw_search (cr, replay, &layout);
}
