#include "qs-go-overlay.h"

#include "qs-go-backdrop.h"

#include <math.h>

#define LEAST_OWNERSHIP 0.15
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
    if (fabsf (share) < LEAST_OWNERSHIP || qs_go_board_get (board, point) == owner)
      continue;
    cairo_rectangle (cr, centre.x - side / 2, centre.y - side / 2, side, side);
    qs_paint_set_color (cr, owner == QS_GO_BLACK ? 0x000000 : 0xffffff, 0.7);
    cairo_fill (cr);
  }
}

static guint32
choose_color (float loss)
{
  return loss < 0.5 ? 0x8ff0a4 : loss < 2 ? 0xd5f08f : loss < 5 ? 0xf9f06b : 0xf8968a;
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
    g_autofree char *figure =
        fabsf (gain) < 0.05
            ? g_strdup ("0")
            : g_strdup_printf ("%s%.*f", gain > 0 ? "+" : "−", fabsf (gain) < 9.95, fabsf (gain));

    if (!qs_go_analysis_trusts (analysis, i) ||
        qs_go_board_get (scene->board, point) != QS_GO_EMPTY)
      continue;

    QsSpot centre = qs_go_backdrop_locate (layout, point);
    qs_paint_circle (cr, centre, layout->cell * 0.45);
    qs_paint_set_color (cr, i == 0 ? BEST_COLOR : choose_color (-gain), 1);
    cairo_fill_preserve (cr);
    qs_paint_set_color (cr, i == 0 ? BEST_RING : 0x000000, i == 0 || point == played ? 1 : 0.3);
    cairo_set_line_width (cr, MAX (layout->cell * (i == 0 || point == played ? 0.07 : 0.02), 1));
    cairo_stroke (cr);
    qs_paint_set_color (cr, 0x1a1a1c, 1);
    qs_paint_text_within (cr, text, figure, centre, layout->cell * 0.8);
  }
}
