#include "qs-queens-chart-view.h"

#include "qs-backdrop.h"
#include "qs-canvas.h"
#include "qs-compat.h"
#include "qs-queens-chart.h"

#include <math.h>

#define MIN_SIZE 180
#define KEY_PAN 0.2
#define KEY_ZOOM 2.0
#define WHEEL_ZOOM 1.5
#define PIXELS_PER_NOTCH 25

struct _QsQueensChartView {
  GtkWidget parent_instance;

  GBytes *columns;
  QsQueensViewport viewport;
  QsBackdrop shadow;

  QsSpot pointer; /* As fractions of the board, from its bottom left. */
  QsQueensViewport at_gesture_start;
};

G_DEFINE_FINAL_TYPE (QsQueensChartView, qs_queens_chart_view, GTK_TYPE_WIDGET)

enum {
  VIEWPORT_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static const QsSpot centre = { .x = 0.5, .y = 0.5 };

static QsBoardLayout
get_layout (QsQueensChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return qs_board_layout_fit ((QsBoardShape){ .columns = 1, .rows = 1, .rim = 0 },
                              gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                              qs_compat_get_scale (widget));
}

static QsSpot
to_fractions (QsQueensChartView *self, double x, double y)
{
  QsBoardLayout layout = get_layout (self);

  return (QsSpot){ .x = (x * layout.scale - layout.board.x) / layout.board.width,
                   .y = 1 - (y * layout.scale - layout.board.y) / layout.board.height };
}

static void
viewport_changed (QsQueensChartView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[VIEWPORT_CHANGED], 0);
}

static void
zoom_at (QsQueensChartView *self, double factor, QsSpot place)
{
  qs_queens_viewport_zoom (&self->viewport, factor, CLAMP (place.x, 0, 1), CLAMP (place.y, 0, 1));
  viewport_changed (self);
}

/* Input */

static void
motion_cb (QsQueensChartView *self, double x, double y)
{
  self->pointer = to_fractions (self, x, y);
}

static gboolean
scrolled_cb (QsQueensChartView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  zoom_at (self, pow (WHEEL_ZOOM, -dy / (wheel ? 1 : PIXELS_PER_NOTCH)), self->pointer);
  return TRUE;
}

static void
gesture_begun_cb (QsQueensChartView *self)
{
  self->at_gesture_start = self->viewport;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
dragged_cb (QsQueensChartView *self, double dx, double dy)
{
  QsSpot from = to_fractions (self, 0, 0);
  QsSpot to = to_fractions (self, dx, dy);

  /* The view may have zoomed under the drag, and then stays as it is. */
  if (self->viewport.span != self->at_gesture_start.span)
    return;
  self->viewport.left = self->at_gesture_start.left;
  self->viewport.bottom = self->at_gesture_start.bottom;
  qs_queens_viewport_pan (&self->viewport, from.x - to.x, from.y - to.y);
  viewport_changed (self);
}

static void
pinched_cb (QsQueensChartView *self, double scale, GtkGesture *pinch)
{
  double x = 0;
  double y = 0;

  gtk_gesture_get_bounding_box_center (pinch, &x, &y);
  zoom_at (self, scale * self->viewport.span / self->at_gesture_start.span,
           to_fractions (self, x, y));
}

static void
zoom_to_nearest (QsQueensChartView *self, QsSpot place)
{
  qs_queens_chart_view_zoom_to_row (
      self, qs_queens_viewport_find_nearest (&self->viewport, place.x, place.y));
}

static void
clicked_cb (QsQueensChartView *self, int n_presses, double x, double y)
{
  if (n_presses == 2)
    zoom_to_nearest (self, to_fractions (self, x, y));
}

static void
pan (QsQueensChartView *self, double right, double up)
{
  qs_queens_viewport_pan (&self->viewport, right, up);
  viewport_changed (self);
}

static gboolean
key_pressed_cb (QsQueensChartView *self, guint key, guint code, GdkModifierType modifiers)
{
  gunichar character = gdk_keyval_to_unicode (key);

  if (modifiers & GDK_ALT_MASK)
    return FALSE;

  if (key == GDK_KEY_Left)
    pan (self, -KEY_PAN, 0);
  else if (key == GDK_KEY_Right)
    pan (self, KEY_PAN, 0);
  else if (key == GDK_KEY_Up)
    pan (self, 0, KEY_PAN);
  else if (key == GDK_KEY_Down)
    pan (self, 0, -KEY_PAN);
  else if (character == '+' || character == '=')
    qs_queens_chart_view_zoom (self, KEY_ZOOM);
  else if (character == '-')
    qs_queens_chart_view_zoom (self, 1 / KEY_ZOOM);
  else if (character == '0')
    qs_queens_chart_view_zoom_to_fit (self);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    zoom_to_nearest (self, centre);
  else
    return FALSE;
  return TRUE;
}

/* Overrides */

/* The backdrop is wanted only for the board's shadow. */
static void
draw_nothing (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
}

static void
qs_queens_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsQueensChartView *self = QS_QUEENS_CHART_VIEW (widget);
  QsBoardLayout layout = get_layout (self);
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  qs_backdrop_paint (&self->shadow, cr, &layout, &style, draw_nothing);
  if (self->columns != NULL)
    qs_queens_chart_draw (cr, &self->viewport, &layout, &style);
  qs_canvas_end (cr, widget, snapshot);
}

static void
qs_queens_chart_view_finalize (GObject *object)
{
  QsQueensChartView *self = QS_QUEENS_CHART_VIEW (object);

  g_bytes_unref (self->columns);
  qs_backdrop_clear (&self->shadow);

  G_OBJECT_CLASS (qs_queens_chart_view_parent_class)->finalize (object);
}

static void
qs_queens_chart_view_class_init (QsQueensChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_queens_chart_view_finalize;
  widget_class->snapshot = qs_queens_chart_view_snapshot;

  signals[VIEWPORT_CHANGED] = g_signal_new ("viewport-changed", QS_TYPE_QUEENS_CHART_VIEW,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qs_queens_chart_view_init (QsQueensChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  g_signal_connect_swapped (drag, "begin", G_CALLBACK (gesture_begun_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (gesture_begun_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinched_cb), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (clicked_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scrolled_cb), self);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, scroll);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, MIN_SIZE, MIN_SIZE);
  gtk_widget_set_cursor_from_name (widget, "grab");
  qs_canvas_follow_style (widget);
}

void
qs_queens_chart_view_set_columns (QsQueensChartView *self, GBytes *columns)
{
  g_return_if_fail (QS_IS_QUEENS_CHART_VIEW (self));

  if (self->columns == columns)
    return;

  g_clear_pointer (&self->columns, g_bytes_unref);
  self->viewport = (QsQueensViewport){ 0 };
  if (columns != NULL) {
    self->columns = g_bytes_ref (columns);
    self->viewport.columns = g_bytes_get_data (columns, NULL);
    self->viewport.size = (int) (g_bytes_get_size (columns) / sizeof (guint32));
    self->viewport.span = self->viewport.size;
  }
  gtk_widget_set_sensitive (GTK_WIDGET (self), columns != NULL);
  viewport_changed (self);
}

const QsQueensViewport *
qs_queens_chart_view_get_viewport (QsQueensChartView *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_CHART_VIEW (self), NULL);

  return &self->viewport;
}

void
qs_queens_chart_view_zoom (QsQueensChartView *self, double factor)
{
  g_return_if_fail (QS_IS_QUEENS_CHART_VIEW (self));

  zoom_at (self, factor, centre);
}

void
qs_queens_chart_view_zoom_to_fit (QsQueensChartView *self)
{
  g_return_if_fail (QS_IS_QUEENS_CHART_VIEW (self));

  zoom_at (self, 1.0 / self->viewport.size, centre);
}

void
qs_queens_chart_view_zoom_to_row (QsQueensChartView *self, int row)
{
  g_return_if_fail (QS_IS_QUEENS_CHART_VIEW (self));

  qs_queens_viewport_zoom_to_row (&self->viewport, row);
  viewport_changed (self);
}
