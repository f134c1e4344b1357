#include "qs-go-graph-painter.h"

#include "qs-go-overlay.h"

#include <math.h>

#define MARGIN 10
#define SCALE_STEP 5 /* In points. */
#define DARK 0x1a1a1c
#define BLUE 0x1c71d8

typedef struct {
  const QsGoPlot *plot;
  cairo_t *cr;
  PangoLayout *text;
  double scale; /* The value at the top. */
} Drawing;

static const QsGoRating *
get_rating (const QsGoPlot *plot, guint index)
{
  return &g_array_index (plot->steps, QsGoStep, index).rating;
}

/* Black's advantage. */
static double
get_value (const QsGoPlot *plot, guint index)
{
  return plot->shows_chance ? get_rating (plot, index)->win_rate - 0.5
                            : get_rating (plot, index)->lead;
}

static double
find_scale (const QsGoPlot *plot)
{
  double scale = 2 * SCALE_STEP;

  if (plot->shows_chance)
    return 0.5;
  for (guint i = 0; i < plot->steps->len; i++)
    if (get_rating (plot, i)->visits > 0)
      scale = MAX (scale, SCALE_STEP * ceil (fabs (get_value (plot, i)) / SCALE_STEP));
  return scale;
}

static QsSpot
locate (const Drawing *drawing, guint index)
{
  const QsGoPlot *plot = drawing->plot;

  return (QsSpot){
    .x = MARGIN + (plot->width - 2 * MARGIN) * index / MAX (plot->steps->len - 1, 1),
    .y = plot->height / 2 - get_value (plot, index) / drawing->scale * (plot->height / 2 - MARGIN),
  };
}

guint
qs_go_plot_pick (const QsGoPlot *plot, double x)
{
  double share = (x - MARGIN) / MAX (plot->width - 2 * MARGIN, 1);

  return (guint) round (CLAMP (share, 0, 1) * (plot->steps->len - 1));
}

/* From the middle line, along the values, and back to it. */
static void
trace (const Drawing *drawing)
{
  const QsGoPlot *plot = drawing->plot;
  double last_x = MARGIN;

  cairo_move_to (drawing->cr, MARGIN, plot->height / 2);
  for (guint i = 0; i < plot->steps->len; i++) {
    if (get_rating (plot, i)->visits > 0) {
      QsSpot spot = locate (drawing, i);

      cairo_line_to (drawing->cr, spot.x, spot.y);
      last_x = spot.x;
    }
  }
  cairo_line_to (drawing->cr, last_x, plot->height / 2);
}

static void
fill_half (const Drawing *drawing, QsGoColor color)
{
  double half = drawing->plot->height / 2;

  cairo_save (drawing->cr);
  cairo_rectangle (drawing->cr, 0, color == QS_GO_BLACK ? 0 : half, drawing->plot->width, half);
  cairo_clip (drawing->cr);
  trace (drawing);
  qs_paint_set_color (drawing->cr, color == QS_GO_BLACK ? DARK : 0xffffff, 1);
  cairo_fill (drawing->cr);
  cairo_restore (drawing->cr);
}

static int
measure_text (const Drawing *drawing, const char *text)
{
  int width = 0;

  qs_paint_set_text (drawing->text, text);
  pango_layout_get_pixel_size (drawing->text, &width, NULL);
  return width;
}

/* A game is even at its start, which leaves the corners there free. Returns where it ends. */
static double
draw_side (const Drawing *drawing, const char *name, double y)
{
  g_autofree char *label = drawing->plot->shows_chance
                               ? g_strdup (name)
                               : g_strdup_printf ("%s +%.0f", name, drawing->scale);
  double width = measure_text (drawing, label);

  qs_paint_set_color (drawing->cr, DARK, 0.8);
  qs_paint_text (drawing->cr, drawing->text, label, (QsSpot){ .x = MARGIN + width / 2, .y = y });
  return MARGIN + width;
}

static void
draw_mistakes (const Drawing *drawing)
{
  const GArray *steps = drawing->plot->steps;

  /* In a long game the small mistakes would hide the curve. */
  double least_radius = CLAMP (drawing->plot->width / steps->len / 2, 0.7, 2.2);

  for (guint i = qs_go_steps_seek_mistake (steps, 0, FALSE); i > 0;
       i = qs_go_steps_seek_mistake (steps, i, FALSE)) {
    float loss = qs_go_steps_get_loss (steps, i);

    qs_paint_circle (drawing->cr, locate (drawing, i), MIN (least_radius + loss / 4, 5));
    qs_paint_set_color (drawing->cr, qs_go_overlay_get_loss_color (loss), 1);
    cairo_fill_preserve (drawing->cr);
    qs_paint_set_color (drawing->cr, DARK, 0.6);
    cairo_set_line_width (drawing->cr, least_radius / 3);
    cairo_stroke (drawing->cr);
  }
}

/* It stops short of the names of the sides. */
static void
draw_current (const Drawing *drawing, double names_end)
{
  double x = round (locate (drawing, drawing->plot->current).x) - 1;
  double inset = x < names_end + 2 ? 2 * MARGIN : 0;

  qs_paint_set_color (drawing->cr, BLUE, 1);
  cairo_rectangle (drawing->cr, x, inset, 2, drawing->plot->height - 2 * inset);
  cairo_fill (drawing->cr);
}

/* In the half that the curve leaves free. */
static void
draw_readout (const Drawing *drawing)
{
  const QsGoPlot *plot = drawing->plot;
  double reach = measure_text (drawing, plot->readout) / 2.0;
  QsSpot centre = {
    .x = MAX (MIN (locate (drawing, plot->pointed).x, plot->width - reach - 14), reach + 14),
    .y = get_value (plot, plot->pointed) > 0 ? plot->height - 14 : 14,
  };

  qs_paint_set_color (drawing->cr, DARK, 0.5);
  cairo_rectangle (drawing->cr, round (locate (drawing, plot->pointed).x) - 1, 0, 1, plot->height);
  cairo_fill (drawing->cr);

  cairo_move_to (drawing->cr, centre.x - reach, centre.y);
  cairo_line_to (drawing->cr, centre.x + reach, centre.y);
  cairo_set_line_cap (drawing->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (drawing->cr, 20);
  qs_paint_set_color (drawing->cr, 0x303034, 1);
  cairo_stroke (drawing->cr);
  qs_paint_set_color (drawing->cr, 0xffffff, 1);
  qs_paint_text (drawing->cr, drawing->text, plot->readout, centre);
}

void
qs_go_plot_draw (const QsGoPlot *plot, cairo_t *cr, const QsBoardStyle *style)
{
  g_return_if_fail (plot != NULL && cr != NULL);

  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, 12, PANGO_WEIGHT_NORMAL);
  Drawing drawing = { .plot = plot, .cr = cr, .text = text, .scale = find_scale (plot) };

  qs_paint_set_color (cr, style->dark ? 0xb89258 : 0xe8c78e, 1);
  cairo_paint (cr);

  double black_end = draw_side (&drawing, plot->black, MARGIN + 2);
  double white_end = draw_side (&drawing, plot->white, plot->height - MARGIN - 2);
  fill_half (&drawing, QS_GO_BLACK);
  fill_half (&drawing, QS_GO_WHITE);

  qs_paint_set_color (cr, DARK, 0.35);
  cairo_rectangle (cr, MARGIN, floor (plot->height / 2), plot->width - 2 * MARGIN, 1);
  cairo_fill (cr);
  draw_current (&drawing, MAX (black_end, white_end));
  draw_mistakes (&drawing);
  if (plot->readout != NULL)
    draw_readout (&drawing);
}
