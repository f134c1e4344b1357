#include "qs-go-graph.h"

#include "qs-canvas.h"

#include <math.h>

#define MARGIN 10
#define SCALE_STEP 5 /* In points. */

struct _QsGoGraph {
  GtkDrawingArea parent_instance;

  QsGoReviewer *reviewer;
  QsGoGame *game;
};

G_DEFINE_FINAL_TYPE (QsGoGraph, qs_go_graph, GTK_TYPE_DRAWING_AREA)

typedef struct {
  const GArray *steps;
  double width;
  double height;
  double scale; /* The lead at the top. */
} Plot;

static const QsGoStep *
get_step (const Plot *plot, guint index)
{
  return &g_array_index (plot->steps, QsGoStep, index);
}

static QsSpot
locate (const Plot *plot, guint index, double lead)
{
  return (QsSpot){
    .x = MARGIN + (plot->width - 2 * MARGIN) * index / MAX (plot->steps->len - 1, 1),
    .y = plot->height / 2 - lead / plot->scale * (plot->height / 2 - MARGIN),
  };
}

/* From the middle line, along the leads, and back to it. */
static void
trace (cairo_t *cr, const Plot *plot)
{
  double last_x = MARGIN;

  cairo_move_to (cr, MARGIN, plot->height / 2);
  for (guint i = 0; i < plot->steps->len; i++) {
    QsSpot spot = locate (plot, i, get_step (plot, i)->rating.lead);

    if (get_step (plot, i)->rating.visits > 0) {
      cairo_line_to (cr, spot.x, spot.y);
      last_x = spot.x;
    }
  }
  cairo_line_to (cr, last_x, plot->height / 2);
}

static void
fill_half (cairo_t *cr, const Plot *plot, QsGoColor color)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, color == QS_GO_BLACK ? 0 : plot->height / 2, plot->width,
                   plot->height / 2);
  cairo_clip (cr);
  trace (cr, plot);
  qs_paint_set_color (cr, color == QS_GO_BLACK ? 0x1a1a1c : 0xffffff, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_scale (cairo_t *cr, const Plot *plot, const QsBoardStyle *style)
{
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, 11, PANGO_WEIGHT_NORMAL);
  g_autofree char *figure = g_strdup_printf ("%.0f", plot->scale);

  qs_paint_set_color (cr, 0x000000, 0.35);
  cairo_rectangle (cr, MARGIN, floor (plot->height / 2), plot->width - 2 * MARGIN, 1);
  cairo_fill (cr);
  qs_paint_set_color (cr, 0x000000, 0.75);
  qs_paint_text (cr, text, figure, (QsSpot){ .x = 2 * MARGIN, .y = MARGIN + 2 });
  qs_paint_text (cr, text, figure, (QsSpot){ .x = 2 * MARGIN, .y = plot->height - MARGIN - 2 });
}

/* In a variation, the place is where that left the main line. */
static guint
find_place (QsGoGraph *self, const Plot *plot)
{
  const QsGoCursor *cursor = qs_go_game_get_cursor (self->game);
  guint depth = MIN (qs_go_cursor_get_depth (cursor), plot->steps->len - 1);

  while (qs_go_cursor_get_node_at (cursor, depth) != get_step (plot, depth)->node)
    depth--;
  return depth;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  QsGoGraph *self = QS_GO_GRAPH (area);
  Plot plot = {
    .steps = qs_go_reviewer_get_steps (self->reviewer),
    .width = width,
    .height = height,
    .scale = 2 * SCALE_STEP,
  };
  QsBoardStyle style = qs_canvas_get_style (GTK_WIDGET (self));

  for (guint i = 0; i < plot.steps->len; i++)
    if (get_step (&plot, i)->rating.visits > 0)
      plot.scale = MAX (plot.scale,
                        SCALE_STEP * ceilf (fabsf (get_step (&plot, i)->rating.lead) / SCALE_STEP));

  qs_paint_set_color (cr, style.dark ? 0xc69f63 : 0xe2ba78, 1);
  cairo_paint (cr);
  fill_half (cr, &plot, QS_GO_BLACK);
  fill_half (cr, &plot, QS_GO_WHITE);
  draw_scale (cr, &plot, &style);

  qs_paint_set_color (cr, 0x1c71d8, 1);
  cairo_rectangle (cr, round (locate (&plot, find_place (self, &plot), 0).x) - 1, 0, 2, height);
  cairo_fill (cr);
}

static void
dragged_cb (GtkGestureDrag *drag, double x, double y, QsGoGraph *self)
{
  const GArray *steps = qs_go_reviewer_get_steps (self->reviewer);
  double start = 0;
  double offset = 0;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);

  double share =
      (start + offset - MARGIN) / MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * MARGIN, 1);
  guint index = (guint) round (CLAMP (share, 0, 1) * (steps->len - 1));
  qs_go_game_go_to_node (self->game, g_array_index (steps, QsGoStep, index).node);
}

static void
qs_go_graph_dispose (GObject *object)
{
  g_clear_object (&QS_GO_GRAPH (object)->reviewer);
  g_clear_object (&QS_GO_GRAPH (object)->game);

  G_OBJECT_CLASS (qs_go_graph_parent_class)->dispose (object);
}

static void
qs_go_graph_class_init (QsGoGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_graph_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qs_go_graph_init (QsGoGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (dragged_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}

void
qs_go_graph_show (QsGoGraph *self, QsGoReviewer *reviewer, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_GRAPH (self));
  g_return_if_fail (QS_IS_GO_REVIEWER (reviewer));
  g_return_if_fail (QS_IS_GO_GAME (game));

  g_set_object (&self->reviewer, reviewer);
  g_set_object (&self->game, game);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
