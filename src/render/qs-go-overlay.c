#include "qs-go-overlay.h"

#include "qs-go-backdrop.h"

#include <math.h>

#define MIN_OWNERSHIP 0.15
#define BEST_COLOR 0x99c1f1
#define BEST_RING 0x1c71d8

void
qs_go_overlay_draw_ownership (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout)
{
  const QsGoBoard *board = scene->board;

  for (int i = 0; i < board->width * board->height; i++) {
    QsGoPoint point = qs_go_point (i % board->width, i / board->width);
    float share = scene->ownership->ownership[i];
    QsGoColor owner = share > 0 ? scene->ownership->turn : qs_go_opponent (scene->ownership->turn);
    QsSpot centre = qs_go_backdrop_locate (layout, point);
    double side = layout->cell * 0.5 * fabsf (share);

    /* A stone is marked only if it is likelier to die than to live. */
    if (fabsf (share) < MIN_OWNERSHIP || qs_go_board_get (board, point) == owner)
      continue;
    cairo_rectangle (cr, centre.x - side / 2, centre.y - side / 2, side, side);
    qs_paint_set_color (cr, owner == QS_GO_BLACK ? 0x000000 : 0xffffff, 0.7);
    cairo_fill (cr);
  }
}

static guint32
choose_color (float loss)
{
  if (loss < 0.5)
    return 0x8ff0a4;
  if (loss < 2)
    return 0xd5f08f;
  if (loss < 5)
    return 0xf9f06b;
  return 0xf8968a;
}

/* Two digits are all that fit. */
static char *
format_gain (float gain)
{
  float size = fabsf (gain);
  int n_decimals = size < 9.95 ? 1 : 0;

  if (size < 0.05)
    return g_strdup ("0");
  return g_strdup_printf ("%s%.*f", gain > 0 ? "+" : "−", n_decimals, size);
}

void
qs_go_overlay_draw_candidates (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout,
                               const QsBoardStyle *style)
{
  const QsGoAnalysis *analysis = scene->candidates;
  QsGoPoint played = scene->next != NULL ? qs_go_node_get_move (scene->next).point : QS_GO_NO_POINT;
  g_autoptr (PangoLayout) text =
      qs_paint_new_text (cr, style, MAX (layout->cell * 0.36, 1), PANGO_WEIGHT_BOLD);

  for (int i = 0; i < analysis->n_candidates; i++) {
    QsGoPoint point = analysis->candidates[i].line.points[0];
    float gain = qs_go_analysis_get_gain (analysis, i);
    g_autofree char *label = format_gain (gain);
    gboolean is_best = i == 0;
    gboolean stands_out = is_best || point == played;

    if (!qs_go_analysis_is_reliable (analysis, i) ||
        qs_go_board_get (scene->board, point) != QS_GO_EMPTY)
      continue;

    QsSpot centre = qs_go_backdrop_locate (layout, point);
    qs_paint_circle (cr, centre, layout->cell * 0.45);
    qs_paint_set_color (cr, is_best ? BEST_COLOR : choose_color (-gain), 1);
    cairo_fill_preserve (cr);
    qs_paint_set_color (cr, is_best ? BEST_RING : 0x000000, stands_out ? 1 : 0.3);
    cairo_set_line_width (cr, MAX (layout->cell * (stands_out ? 0.07 : 0.02), 1));
    cairo_stroke (cr);
    qs_paint_set_color (cr, 0x1a1a1c, 1);
    qs_paint_text_within (cr, text, label, centre, layout->cell * 0.8);
  }
}
