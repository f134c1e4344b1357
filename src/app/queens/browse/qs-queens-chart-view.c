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

  QsSpot pointer; /* As shares of the board, from its bottom left. */
  QsQueensViewport at_gesture_start;
};

G_DEFINE_FINAL_TYPE (QsQueensChartView, qs_queens_chart_view, GTK_TYPE_WIDGET)

static guint moved_signal;

static QsBoardLayout
get_layout (QsQueensChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return qs_board_layout_fit ((QsBoardShape){ .columns = 1, .rows = 1, .rim = 0 },
                              gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                              qs_compat_get_scale (widget));
}

static QsSpot
to_shares (QsQueensChartView *self, double x, double y)
{
  QsBoardLayout layout = get_layout (self);

  return (QsSpot){ .x = (x * layout.scale - layout.board.x) / layout.board.width,
                   .y = 1 - (y * layout.scale - layout.board.y) / layout.board.height };
}

static void
show_moved (QsQueensChartView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static void
zoom_at (QsQueensChartView *self, double factor, QsSpot place)
{
  qs_queens_viewport_zoom (&self->viewport, factor, CLAMP (place.x, 0, 1), CLAMP (place.y, 0, 1));
  show_moved (self);
}

/* Input */

static void
motion_cb (QsQueensChartView *self, double x, double y)
{
  self->pointer = to_shares (self, x, y);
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
  QsSpot from = to_shares (self, 0, 0);
  QsSpot to = to_shares (self, dx, dy);

  /* The view may have zoomed under the drag, and then stays as it is. */
  if (self->viewport.span != self->at_gesture_start.span)
    return;
  self->viewport.left = self->at_gesture_start.left;
  self->viewport.bottom = self->at_gesture_start.bottom;
  qs_queens_viewport_pan (&self->viewport, from.x - to.x, from.y - to.y);
  show_moved (self);
}

static void
pinched_cb (QsQueensChartView *self, double scale, GtkGesture *pinch)
{
  double x = 0;
  double y = 0;

  gtk_gesture_get_bounding_box_center (pinch, &x, &y);
  zoom_at (self, scale * self->viewport.span / self->at_gesture_start.span, to_shares (self, x, y));
}

static void
visit_nearest (QsQueensChartView *self, QsSpot place)
{
  qs_queens_chart_view_visit (self,
                              qs_queens_viewport_find_nearest (&self->viewport, place.x, place.y));
}

static void
clicked_cb (QsQueensChartView *self, int n_presses, double x, double y)
{
  if (n_presses == 2)
    visit_nearest (self, to_shares (self, x, y));
}

static gboolean
key_pressed_cb (QsQueensChartView *self, guint key, guint code, GdkModifierType modifiers)
{
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  gunichar character = gdk_keyval_to_unicode (key);

  if (modifiers & GDK_ALT_MASK)
    return FALSE;

  if (right != 0 || up != 0) {
    qs_queens_viewport_pan (&self->viewport, right * KEY_PAN, up * KEY_PAN);
    show_moved (self);
  } else if (character == '+' || character == '=' || character == '-') {
    qs_queens_chart_view_zoom (self, character == '-' ? 1 / KEY_ZOOM : KEY_ZOOM);
  } else if (character == '0') {
    qs_queens_chart_view_zoom (self, 1.0 / self->viewport.size);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    visit_nearest (self, (QsSpot){ .x = 0.5, .y = 0.5 });
  } else {
    return FALSE;
  }
  return TRUE;
}

/* Overrides */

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

  moved_signal = g_signal_new ("moved", QS_TYPE_QUEENS_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static gpointer
follow (QsQueensChartView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
qs_queens_chart_view_init (QsQueensChartView *self)
{
  GtkGesture *drag = follow (self, gtk_gesture_drag_new (), "drag-update", G_CALLBACK (dragged_cb));
  GtkGesture *pinch =
      follow (self, gtk_gesture_zoom_new (), "scale-changed", G_CALLBACK (pinched_cb));

  g_signal_connect_swapped (drag, "begin", G_CALLBACK (gesture_begun_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (gesture_begun_cb), self);
  follow (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (clicked_cb));
  follow (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (motion_cb));
  follow (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed_cb));
  follow (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
          G_CALLBACK (scrolled_cb));

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_SIZE, MIN_SIZE);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grab");
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_queens_chart_view_set_columns (QsQueensChartView *self, GBytes *columns)
{
  gsize length = 0;

  if (self->columns == columns)
    return;
  g_bytes_unref (self->columns);
  self->columns = columns != NULL ? g_bytes_ref (columns) : NULL;

  const guint32 *data = columns != NULL ? g_bytes_get_data (columns, &length) : NULL;
  int size = (int) (length / sizeof *data);

  self->viewport = (QsQueensViewport){ .size = size, .columns = data, .span = size };
  gtk_widget_set_sensitive (GTK_WIDGET (self), columns != NULL);
  show_moved (self);
}

const QsQueensViewport *
qs_queens_chart_view_get_viewport (QsQueensChartView *self)
{
  return &self->viewport;
}

void
qs_queens_chart_view_zoom (QsQueensChartView *self, double factor)
{
  zoom_at (self, factor, (QsSpot){ .x = 0.5, .y = 0.5 });
}

void
qs_queens_chart_view_visit (QsQueensChartView *self, int row)
{
  qs_queens_viewport_zoom_to_row (&self->viewport, row);
  show_moved (self);
}
