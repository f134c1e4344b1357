#include "qs-board-pane.h"

#include "qs-notice-dock.h"

#define MIN_SIDEBAR_WIDTH 312
#define USUAL_MAX_SIDEBAR_WIDTH 440
#define TWO_COLUMNS_WIDTH 660
#define CONTENT_WIDTH 400 /* With less than this left beside it, the sidebar goes below. */
#define MIN_NOTICE_WIDTH 200
#define SIDEBAR_HEIGHT 150

/* What the content needs besides a square board, with its controls in one row or in two. */
#define WIDE_CONTROLS_HEIGHT 43
#define CONTROLS_HEIGHT 84

#define SEPARATOR_SIZE 1
#define HANDLE_WIDTH 9
#define KEY_STEP 60

struct _QsBoardPane {
  GtkWidget parent_instance;

  GtkWidget *content;
  GtkWidget *separator;
  GtkWidget *notice_scroller;
  GtkWidget *notice_dock;
  GtkWidget *sidebar;
  GtkWidget *handle; /* Unseen, over the separator. */

  int max_sidebar_width;
  double sidebar_share;
  int chosen_width;
  int width_before_drag;
  gboolean wide;
  guint wide_source;
};

G_DEFINE_FINAL_TYPE (QsBoardPane, qs_board_pane, GTK_TYPE_WIDGET)

enum {
  PROP_CONTENT = 1,
  PROP_SIDEBAR,
  PROP_MAX_SIDEBAR_WIDTH,
  PROP_SIDEBAR_SHARE,
  PROP_SIDEBAR_WIDTH,
  PROP_WIDE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static gboolean
is_right_to_left (QsBoardPane *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

/* Layout */

static int
get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum = 0;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

/* The least height that will do at any width. */
static int
get_content_height (QsBoardPane *self)
{
  int narrowest = get_minimum (self->content, GTK_ORIENTATION_HORIZONTAL, -1);

  return get_minimum (self->content, GTK_ORIENTATION_VERTICAL, narrowest);
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkAllocation box = { .x = x, .y = y, .width = width, .height = height };

  gtk_widget_size_allocate (child, &box, -1);
}

/* The minimum is that of the narrow arrangement. */
static void
qs_board_pane_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  QsBoardPane *self = QS_BOARD_PANE (widget);
  int sidebar = get_minimum (self->sidebar, orientation, -1);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (get_minimum (self->content, orientation, -1), sidebar);
  else
    *minimum = get_content_height (self) + get_minimum (self->separator, orientation, -1) + sidebar;
  *natural = *minimum;
}

/* They take up to @most of the height from the top of @area, and scroll beyond that. */
static int
place_notices (QsBoardPane *self, GdkRectangle area, int most)
{
  int width = MAX (area.width, get_minimum (self->notice_scroller, GTK_ORIENTATION_HORIZONTAL, -1));
  int height = MIN (get_minimum (self->notice_dock, GTK_ORIENTATION_VERTICAL, width), most);

  /* On GTK 4.8, Tab never gets past a scrolled window in which nothing takes the focus. */
  gtk_widget_set_can_focus (self->notice_scroller, height > 0);
  place (self->notice_scroller, area.x, area.y, width,
         MAX (height, get_minimum (self->notice_scroller, GTK_ORIENTATION_VERTICAL, width)));
  return height;
}

static void
place_sidebar (QsBoardPane *self, GdkRectangle area)
{
  int least = get_minimum (self->sidebar, GTK_ORIENTATION_VERTICAL, -1);
  int above = place_notices (self, area, MAX (area.height - least, 0));

  place (self->sidebar, area.x, area.y + above, area.width, area.height - above);
}

static void
place_side_by_side (QsBoardPane *self, int width, int sidebar_width, int height)
{
  int content_width = width - sidebar_width - SEPARATOR_SIZE;
  int edge = is_right_to_left (self) ? sidebar_width : content_width;
  int beyond = edge + SEPARATOR_SIZE;

  place (self->content, is_right_to_left (self) ? beyond : 0, 0, content_width, height);
  place (self->separator, edge, 0, SEPARATOR_SIZE, height);
  place (self->handle, edge - HANDLE_WIDTH / 2, 0, HANDLE_WIDTH, height);
  place_sidebar (self, (GdkRectangle){ .x = is_right_to_left (self) ? 0 : beyond,
                                       .width = sidebar_width,
                                       .height = height });
}

static void
place_stacked (QsBoardPane *self, int width, int height)
{
  int below = MAX (SIDEBAR_HEIGHT, get_minimum (self->sidebar, GTK_ORIENTATION_VERTICAL, -1));
  int wanted = MIN (width + CONTROLS_HEIGHT, height - below - SEPARATOR_SIZE);
  int above = MAX (wanted, get_content_height (self));

  place (self->content, 0, 0, width, above);
  place (self->separator, 0, above, width, SEPARATOR_SIZE);
  place (self->handle, 0, 0, 0, 0);
  place_sidebar (self, (GdkRectangle){ .y = above + SEPARATOR_SIZE,
                                       .width = width,
                                       .height = height - above - SEPARATOR_SIZE });
}

/* Notices float in the margin beside the board or, if there is none, over the controls. */
static void
place_content_alone (QsBoardPane *self, int width, int height)
{
  int margin = (width - (height - WIDE_CONTROLS_HEIGHT)) / 2;
  GdkRectangle area = { .width = width };

  if (margin >= MIN_NOTICE_WIDTH) {
    area.width = MIN (margin, MIN_SIDEBAR_WIDTH);
    area.x = is_right_to_left (self) ? 0 : width - area.width;
  } else {
    area.y =
        height - MIN (get_minimum (self->notice_dock, GTK_ORIENTATION_VERTICAL, width), height / 2);
  }

  place (self->content, 0, 0, width, height);
  place (self->handle, 0, 0, 0, 0);
  place_notices (self, area, height / 2);
}

/* Returns 0 if there is no room beside the content. */
static int
choose_sidebar_width (QsBoardPane *self, int width, int height)
{
  int most = width - SEPARATOR_SIZE -
             MAX (CONTENT_WIDTH, get_minimum (self->content, GTK_ORIENTATION_HORIZONTAL, -1));
  int least = MAX (MIN_SIDEBAR_WIDTH, get_minimum (self->sidebar, GTK_ORIENTATION_HORIZONTAL, -1));
  int left_over =
      MIN (MAX (width - (height - WIDE_CONTROLS_HEIGHT), (int) (width * self->sidebar_share)),
           self->max_sidebar_width);

  if (most < least)
    return 0;
  return CLAMP (self->chosen_width > 0 ? self->chosen_width : left_over, least, most);
}

static gboolean
has_room_for_two_columns (QsBoardPane *self)
{
  return gtk_widget_get_visible (self->sidebar) &&
         choose_sidebar_width (self, gtk_widget_get_width (GTK_WIDGET (self)),
                               gtk_widget_get_height (GTK_WIDGET (self))) >= TWO_COLUMNS_WIDTH;
}

static void
update_wide_cb (gpointer user_data)
{
  QsBoardPane *self = user_data;

  self->wide_source = 0;
  self->wide = has_room_for_two_columns (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WIDE]);
}

static void
qs_board_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QsBoardPane *self = QS_BOARD_PANE (widget);
  int sidebar_width = choose_sidebar_width (self, width, height);

  if (!gtk_widget_get_visible (self->sidebar))
    place_content_alone (self, width, height);
  else if (sidebar_width > 0)
    place_side_by_side (self, width, sidebar_width, height);
  else
    place_stacked (self, width, height);

  /* Listeners rearrange widgets, which they must not do now. */
  if (self->wide != has_room_for_two_columns (self) && self->wide_source == 0)
    self->wide_source = g_idle_add_once (update_wide_cb, self);
}

/* Moving the edge */

static void
choose_width (QsBoardPane *self, int width)
{
  self->chosen_width = width;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SIDEBAR_WIDTH]);
}

static void
drag_begun_cb (QsBoardPane *self, double x, double y, GtkGesture *drag)
{
  gboolean is_on_edge = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) == self->handle;

  self->width_before_drag = gtk_widget_get_width (self->sidebar);
  if (!is_on_edge)
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
}

static void
dragged_cb (QsBoardPane *self, double across)
{
  int growth = (int) (is_right_to_left (self) ? across : -across);

  if (growth == 0)
    return;
  self->chosen_width = MAX (self->width_before_drag + growth, MIN_SIDEBAR_WIDTH);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Only now is the width told, since a listener may write it to the disk. */
static void
drag_ended_cb (QsBoardPane *self, double across)
{
  if ((int) across != 0)
    choose_width (self, self->chosen_width);
}

static void
edge_clicked_cb (QsBoardPane *self, int n_presses)
{
  if (n_presses == 2)
    choose_width (self, 0);
}

static void
widen_cb (GtkWidget *widget, const char *action, GVariant *pixels)
{
  QsBoardPane *self = QS_BOARD_PANE (widget);

  choose_width (self, MAX (gtk_widget_get_width (self->sidebar) + g_variant_get_int32 (pixels),
                           MIN_SIDEBAR_WIDTH));
}

/* GObject */

static void
qs_board_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsBoardPane *self = QS_BOARD_PANE (object);

  switch (id) {
  case PROP_SIDEBAR_WIDTH:
    g_value_set_int (value, self->chosen_width);
    break;
  case PROP_WIDE:
    g_value_set_boolean (value, self->wide);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_board_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsBoardPane *self = QS_BOARD_PANE (object);

  switch (id) {
  case PROP_CONTENT:
    self->content = g_value_get_object (value);
    gtk_widget_insert_before (self->content, GTK_WIDGET (self), self->separator);
    break;
  case PROP_SIDEBAR:
    self->sidebar = g_value_get_object (value);
    gtk_widget_insert_before (self->sidebar, GTK_WIDGET (self), self->handle);
    g_object_bind_property (self->sidebar, "visible", self->separator, "visible",
                            G_BINDING_SYNC_CREATE);
    break;
  case PROP_MAX_SIDEBAR_WIDTH:
    self->max_sidebar_width = g_value_get_int (value);
    break;
  case PROP_SIDEBAR_SHARE:
    self->sidebar_share = g_value_get_double (value);
    break;
  case PROP_SIDEBAR_WIDTH:
    choose_width (self, g_value_get_int (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_board_pane_dispose (GObject *object)
{
  QsBoardPane *self = QS_BOARD_PANE (object);

  g_clear_handle_id (&self->wide_source, g_source_remove);
  g_clear_pointer (&self->content, gtk_widget_unparent);
  g_clear_pointer (&self->sidebar, gtk_widget_unparent);
  g_clear_pointer (&self->separator, gtk_widget_unparent);
  g_clear_pointer (&self->notice_scroller, gtk_widget_unparent);
  g_clear_pointer (&self->handle, gtk_widget_unparent);

  G_OBJECT_CLASS (qs_board_pane_parent_class)->dispose (object);
}

static void
qs_board_pane_class_init (QsBoardPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qs_board_pane_get_property;
  object_class->set_property = qs_board_pane_set_property;
  object_class->dispose = qs_board_pane_dispose;
  widget_class->measure = qs_board_pane_measure;
  widget_class->size_allocate = qs_board_pane_size_allocate;

  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_MAX_SIDEBAR_WIDTH] = g_param_spec_int (
      "max-sidebar-width", NULL, NULL, 0, G_MAXINT, USUAL_MAX_SIDEBAR_WIDTH, writable);
  properties[PROP_SIDEBAR_SHARE] =
      g_param_spec_double ("sidebar-share", NULL, NULL, 0, 1, 0, writable);
  properties[PROP_SIDEBAR_WIDTH] =
      g_param_spec_int ("sidebar-width", NULL, NULL, 0, G_MAXINT, 0,
                        writable | G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_WIDE] =
      g_param_spec_boolean ("wide", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "pane.widen-sidebar", "i", widen_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F8, 0, "pane.widen-sidebar", "i",
                                       KEY_STEP);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F8, GDK_SHIFT_MASK,
                                       "pane.widen-sidebar", "i", -KEY_STEP);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
add_handle (QsBoardPane *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->handle =
      g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_cursor_from_name (self->handle, "col-resize");
  gtk_widget_set_parent (self->handle, GTK_WIDGET (self));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (edge_clicked_cb), self);
  gtk_widget_add_controller (self->handle, GTK_EVENT_CONTROLLER (click));

  /* On the pane, which holds still. */
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begun_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

static void
qs_board_pane_init (QsBoardPane *self)
{
  self->max_sidebar_width = USUAL_MAX_SIDEBAR_WIDTH;
  self->separator = gtk_separator_new (GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_parent (self->separator, GTK_WIDGET (self));

  self->notice_dock = g_object_new (QS_TYPE_NOTICE_DOCK, NULL);
  self->notice_scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->notice_dock,
                                        "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy",
                                        GTK_POLICY_EXTERNAL, "focusable", FALSE, NULL);
  gtk_widget_set_parent (self->notice_scroller, GTK_WIDGET (self));
  add_handle (self);
}
