#include "qs-board-input.h"

#include "qs-canvas.h"

#include <math.h>
#include <string.h>

#define FINGERTIP_SIZE 36 /* In logical pixels. */
#define DRAG_RADIUS 0.45  /* In cells. */

struct _QsBoardInput {
  GObject parent_instance;

  GtkWidget *board;
  QsBoardNameFunc name_point;
  QsBoardShape shape;
  QsBoardConfirm confirm;

  QsBoardPoint hovered;
  QsBoardPoint pressed;
  QsBoardPoint dragged;     /* The last point that a drag has reached, while there is one. */
  QsBoardPoint unconfirmed; /* Clicked once, where two clicks are needed. */

  QsBoardPoint cursor;
  gboolean cursor_visible;
  char typed_name[8];
};

G_DEFINE_FINAL_TYPE (QsBoardInput, qs_board_input, G_TYPE_OBJECT)

enum {
  PROP_CURSOR_VISIBLE = 1,
  PROP_TYPED_NAME,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

enum {
  POINT_ACTIVATED,
  DRAG_BEGUN,
  DRAGGED,
  DRAG_ENDED,
  CURSOR_MOVED,
  HOVER_CHANGED,
  CONFIRMATION_NEEDED,
  NAME_REFUSED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
is_same_point (QsBoardPoint a, QsBoardPoint b)
{
  return a.column == b.column && a.row == b.row;
}

static void
activate_point (QsBoardInput *self, QsBoardPoint point)
{
  self->unconfirmed = QS_BOARD_NO_POINT;
  g_signal_emit (self, signals[POINT_ACTIVATED], 0, point.column, point.row);
}

static void
move_cursor (QsBoardInput *self, QsBoardPoint point, gboolean wants_focus)
{
  self->cursor = point;
  g_signal_emit (self, signals[CURSOR_MOVED], 0, wants_focus);
}

/* The pointer */

static QsBoardPoint
pick (QsBoardInput *self, double x, double y)
{
  QsBoardLayout layout = qs_canvas_fit_board (self->board, self->shape);
  QsBoardPoint point;

  if (!qs_board_layout_pick (&layout, x, y, &point.column, &point.row))
    return QS_BOARD_NO_POINT;
  return point;
}

static void
hover (QsBoardInput *self, QsBoardPoint point)
{
  if (is_same_point (self->hovered, point))
    return;

  self->hovered = point;
  if (qs_board_point_exists (point)) {
    if (!is_same_point (point, self->unconfirmed))
      self->unconfirmed = QS_BOARD_NO_POINT;
    qs_board_input_set_cursor_visible (self, FALSE);
  }
  g_signal_emit (self, signals[HOVER_CHANGED], 0);
}

static void
motion_cb (QsBoardInput *self, double x, double y)
{
  hover (self, pick (self, x, y));
}

static void
pointer_left_cb (QsBoardInput *self)
{
  hover (self, QS_BOARD_NO_POINT);
}

static void
pressed_cb (QsBoardInput *self, int n_presses, double x, double y)
{
  self->pressed = pick (self, x, y);
}

static gboolean
is_imprecise_touch (QsBoardInput *self, GdkEvent *event)
{
  QsBoardLayout layout = qs_canvas_fit_board (self->board, self->shape);

  return event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_END &&
         layout.cell < FINGERTIP_SIZE * layout.scale;
}

static gboolean
needs_confirming (QsBoardInput *self, QsBoardPoint point, GdkEvent *event)
{
  if (is_same_point (point, self->unconfirmed))
    return FALSE;
  if (self->confirm == QS_BOARD_CONFIRM_ON_TOUCH)
    return is_imprecise_touch (self, event);
  return self->confirm == QS_BOARD_CONFIRM_ALWAYS;
}

static void
released_cb (QsBoardInput *self, int n_presses, double x, double y, GtkEventController *click)
{
  QsBoardPoint point = pick (self, x, y);

  /* Sliding off the point before letting go is a way to change one's mind. */
  if (!qs_board_point_exists (point) || !is_same_point (point, self->pressed))
    return;

  gboolean waits = needs_confirming (self, point, gtk_event_controller_get_current_event (click));
  gboolean has_focus = gtk_widget_get_focus_child (self->board) != NULL;

  qs_board_input_stop_typing (self);
  move_cursor (self, point, has_focus || gtk_widget_get_focus_on_click (self->board));
  qs_board_input_set_cursor_visible (self, waits);
  if (waits) {
    self->unconfirmed = point;
    g_signal_emit (self, signals[CONFIRMATION_NEEDED], 0);
  } else {
    activate_point (self, point);
  }
}

/* Dragging */

/* Corners do not count, or a diagonal drag would touch the points on both sides. */
static QsBoardPoint
pick_near_centre (QsBoardInput *self, double x, double y)
{
  QsBoardLayout layout = qs_canvas_fit_board (self->board, self->shape);
  QsBoardPoint point = pick (self, x, y);
  cairo_rectangle_int_t cell = qs_board_layout_get_cell (&layout, point.column, point.row);
  double distance = hypot (x * layout.scale - (cell.x + cell.width / 2.0),
                           y * layout.scale - (cell.y + cell.height / 2.0));

  return distance <= DRAG_RADIUS * layout.cell ? point : QS_BOARD_NO_POINT;
}

static gboolean
begin_drag (QsBoardInput *self, QsBoardPoint reached)
{
  gboolean is_wanted = FALSE;

  if (!qs_board_point_exists (self->pressed) || is_same_point (reached, self->pressed))
    return FALSE;

  g_signal_emit (self, signals[DRAG_BEGUN], 0, self->pressed.column, self->pressed.row, &is_wanted);

  /* Coming back to where it began is then no click. */
  if (is_wanted)
    self->pressed = QS_BOARD_NO_POINT;
  return is_wanted;
}

static void
end_drag (QsBoardInput *self, QsBoardPoint point)
{
  if (!qs_board_point_exists (self->dragged))
    return;

  self->dragged = QS_BOARD_NO_POINT;
  g_signal_emit (self, signals[DRAG_ENDED], 0, point.column, point.row);
}

static void
drag_updated_cb (QsBoardInput *self, double across, double down, GtkGestureDrag *drag)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);

  QsBoardPoint point = pick_near_centre (self, x + across, y + down);
  if (!qs_board_point_exists (point) || is_same_point (point, self->dragged))
    return;
  if (!qs_board_point_exists (self->dragged) && !begin_drag (self, point))
    return;

  self->dragged = point;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  hover (self, point); /* A finger does not hover by itself. */
  g_signal_emit (self, signals[DRAGGED], 0, point.column, point.row);
}

static void
drag_ended_cb (QsBoardInput *self, double across, double down, GtkGestureDrag *drag)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  end_drag (self, pick (self, x + across, y + down));
}

static void
drag_cancelled_cb (QsBoardInput *self)
{
  end_drag (self, QS_BOARD_NO_POINT);
}

/* Typing */

/* The first point whose name has the same first @length bytes as @text, in either case. */
static QsBoardPoint
find_point (QsBoardInput *self, const char *text, gsize length)
{
  for (int row = 0; row < self->shape.rows; row++) {
    for (int column = 0; column < self->shape.columns; column++) {
      QsBoardPoint point = { .column = column, .row = row };
      g_autofree char *name = self->name_point (self->board, point);

      if (g_ascii_strncasecmp (name, text, length) == 0)
        return point;
    }
  }
  return QS_BOARD_NO_POINT;
}

static QsBoardPoint
find_named_point (QsBoardInput *self, const char *name)
{
  /* With the NUL, so that "A1" is not taken for "A19". */
  return find_point (self, name, strlen (name) + 1);
}

static gboolean
begins_a_name (QsBoardInput *self, const char *text)
{
  return qs_board_point_exists (find_point (self, text, strlen (text)));
}

/* Go names its points in capitals, and chess in small letters. */
static char
match_case (QsBoardInput *self, char character)
{
  g_autofree char *name = self->name_point (self->board, (QsBoardPoint){ 0 });

  return g_ascii_islower (name[0]) ? g_ascii_tolower (character) : g_ascii_toupper (character);
}

/* A letter begins a new name, unless it continues a column such as AB. */
static void
type_character (QsBoardInput *self, char character)
{
  const char text[] = { match_case (self, character), '\0' };

  g_strlcat (self->typed_name, text, sizeof self->typed_name);
  if (g_ascii_isalpha (character) && !begins_a_name (self, self->typed_name))
    g_strlcpy (self->typed_name, text, sizeof self->typed_name);
}

/* Returns '\0' for a key that types nothing in ASCII. */
static char
get_character (guint key)
{
  gunichar character = gdk_keyval_to_unicode (key);

  return character < 0x80 ? (char) character : '\0';
}

static gboolean
is_shortcut (GdkModifierType modifiers)
{
  return (modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) != 0;
}

static gboolean
key_pressed_cb (QsBoardInput *self, guint key, guint code, GdkModifierType modifiers)
{
  gsize length = strlen (self->typed_name);

  if (is_shortcut (modifiers))
    return GDK_EVENT_PROPAGATE;

  if (g_ascii_isalnum (get_character (key)))
    type_character (self, get_character (key));
  else if (key == GDK_KEY_BackSpace && length > 0)
    self->typed_name[length - 1] = '\0';
  else if (key == GDK_KEY_Escape && length > 0)
    self->typed_name[0] = '\0';
  else
    return GDK_EVENT_PROPAGATE;

  QsBoardPoint point = find_named_point (self, self->typed_name);
  if (qs_board_point_exists (point)) {
    move_cursor (self, point, TRUE);
    qs_board_input_set_cursor_visible (self, TRUE);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TYPED_NAME]);
  return GDK_EVENT_STOP;
}

static gboolean
is_focus_in_popover (QsBoardInput *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->board));

  return focus != NULL && gtk_widget_get_native (focus) != gtk_widget_get_native (self->board);
}

static gboolean
page_key_pressed_cb (QsBoardInput *self, guint key, guint code, GdkModifierType modifiers)
{
  /* A menu that is open keeps its letters. */
  if (!g_ascii_isalpha (get_character (key)) || is_shortcut (modifiers) ||
      is_focus_in_popover (self))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (self->board);
  return key_pressed_cb (self, key, code, modifiers);
}

static void
focus_left_cb (QsBoardInput *self)
{
  qs_board_input_stop_typing (self);
  self->unconfirmed = QS_BOARD_NO_POINT;
  qs_board_input_set_cursor_visible (self, FALSE);
}

/* GObject */

static void
qs_board_input_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsBoardInput *self = QS_BOARD_INPUT (object);

  switch (id) {
  case PROP_CURSOR_VISIBLE:
    g_value_set_boolean (value, self->cursor_visible);
    break;
  case PROP_TYPED_NAME:
    g_value_set_string (value, self->typed_name);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_board_input_class_init (QsBoardInputClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qs_board_input_get_property;

  properties[PROP_CURSOR_VISIBLE] =
      g_param_spec_boolean ("cursor-visible", NULL, NULL, FALSE, flags);
  properties[PROP_TYPED_NAME] = g_param_spec_string ("typed-name", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[POINT_ACTIVATED] = g_signal_new ("point-activated", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[DRAG_BEGUN] =
      g_signal_new ("drag-begun", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                    NULL, NULL, G_TYPE_BOOLEAN, 2, G_TYPE_INT, G_TYPE_INT);
  signals[DRAGGED] = g_signal_new ("dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[DRAG_ENDED] = g_signal_new ("drag-ended", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[CURSOR_MOVED] = g_signal_new ("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[HOVER_CHANGED] =
      g_signal_new ("hover-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CONFIRMATION_NEEDED] = g_signal_new ("confirmation-needed", type, G_SIGNAL_RUN_LAST, 0,
                                               NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[NAME_REFUSED] = g_signal_new ("name-refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_board_input_init (QsBoardInput *self)
{
  self->hovered = QS_BOARD_NO_POINT;
  self->dragged = QS_BOARD_NO_POINT;
  self->unconfirmed = QS_BOARD_NO_POINT;
}

/* Controllers belong to their widget, and may outlive this. */
static void
listen_to (QsBoardInput *self, GtkEventController *controller, const char *signal,
           GCallback callback)
{
  g_signal_connect_object (controller, signal, callback, self, G_CONNECT_SWAPPED);
}

QsBoardInput *
qs_board_input_new (GtkWidget *board, QsBoardNameFunc name_point)
{
  g_return_val_if_fail (GTK_IS_WIDGET (board), NULL);
  g_return_val_if_fail (name_point != NULL, NULL);

  QsBoardInput *self = g_object_new (QS_TYPE_BOARD_INPUT, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->board = board;
  self->name_point = name_point;

  listen_to (self, motion, "motion", G_CALLBACK (motion_cb));
  listen_to (self, motion, "leave", G_CALLBACK (pointer_left_cb));
  listen_to (self, focus, "leave", G_CALLBACK (focus_left_cb));
  listen_to (self, keys, "key-pressed", G_CALLBACK (key_pressed_cb));
  listen_to (self, click, "pressed", G_CALLBACK (pressed_cb));
  listen_to (self, click, "released", G_CALLBACK (released_cb));
  listen_to (self, drag, "drag-update", G_CALLBACK (drag_updated_cb));
  listen_to (self, drag, "drag-end", G_CALLBACK (drag_ended_cb));
  listen_to (self, drag, "cancel", G_CALLBACK (drag_cancelled_cb));
  gtk_widget_add_controller (board, motion);
  gtk_widget_add_controller (board, focus);
  gtk_widget_add_controller (board, keys);
  gtk_widget_add_controller (board, click);
  gtk_widget_add_controller (board, drag);
  return self;
}

void
qs_board_input_capture_typing (QsBoardInput *self, GtkWidget *page)
{
  g_return_if_fail (QS_IS_BOARD_INPUT (self));
  g_return_if_fail (GTK_IS_WIDGET (page));

  GtkEventController *keys = gtk_event_controller_key_new ();

  listen_to (self, keys, "key-pressed", G_CALLBACK (page_key_pressed_cb));
  gtk_widget_add_controller (page, keys);
}

void
qs_board_input_set_confirm (QsBoardInput *self, QsBoardConfirm confirm)
{
  g_return_if_fail (QS_IS_BOARD_INPUT (self));

  self->confirm = confirm;
}

void
qs_board_input_set_shape (QsBoardInput *self, QsBoardShape shape)
{
  g_return_if_fail (QS_IS_BOARD_INPUT (self));

  gboolean has_same_points = qs_board_shape_has_same_points (&self->shape, &shape);

  self->shape = shape;
  self->unconfirmed = QS_BOARD_NO_POINT;
  if (has_same_points)
    return;

  self->cursor = (QsBoardPoint){ .column = shape.columns / 2, .row = shape.rows / 2 };
  self->pressed = QS_BOARD_NO_POINT;
  self->hovered = QS_BOARD_NO_POINT;
  qs_board_input_stop_typing (self);
}

QsBoardPoint
qs_board_input_get_cursor (QsBoardInput *self)
{
  g_return_val_if_fail (QS_IS_BOARD_INPUT (self), QS_BOARD_NO_POINT);

  return self->cursor;
}

void
qs_board_input_step_cursor (QsBoardInput *self, int columns, int rows)
{
  g_return_if_fail (QS_IS_BOARD_INPUT (self));

  QsBoardPoint point = {
    .column = CLAMP (self->cursor.column + columns, 0, self->shape.columns - 1),
    .row = CLAMP (self->cursor.row + rows, 0, self->shape.rows - 1),
  };

  qs_board_input_stop_typing (self);
  move_cursor (self, point, TRUE);
  qs_board_input_set_cursor_visible (self, TRUE);
}

void
qs_board_input_activate_cursor (QsBoardInput *self)
{
  g_return_if_fail (QS_IS_BOARD_INPUT (self));

  g_autofree char *name = g_strdup (self->typed_name);

  qs_board_input_stop_typing (self);
  if (name[0] != '\0' && !qs_board_point_exists (find_named_point (self, name))) {
    g_signal_emit (self, signals[NAME_REFUSED], 0, name);
    return;
  }
  qs_board_input_set_cursor_visible (self, TRUE);
  activate_point (self, self->cursor);
}

gboolean
qs_board_input_get_cursor_visible (QsBoardInput *self)
{
  g_return_val_if_fail (QS_IS_BOARD_INPUT (self), FALSE);

  return self->cursor_visible;
}

void
qs_board_input_set_cursor_visible (QsBoardInput *self, gboolean visible)
{
  g_return_if_fail (QS_IS_BOARD_INPUT (self));

  if (self->cursor_visible == visible)
    return;
  self->cursor_visible = visible;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURSOR_VISIBLE]);
}

QsBoardPoint
qs_board_input_get_pointed (QsBoardInput *self)
{
  g_return_val_if_fail (QS_IS_BOARD_INPUT (self), QS_BOARD_NO_POINT);

  return self->cursor_visible ? self->cursor : self->hovered;
}

const char *
qs_board_input_get_typed_name (QsBoardInput *self)
{
  g_return_val_if_fail (QS_IS_BOARD_INPUT (self), "");

  return self->typed_name;
}

void
qs_board_input_stop_typing (QsBoardInput *self)
{
  g_return_if_fail (QS_IS_BOARD_INPUT (self));

  if (self->typed_name[0] == '\0')
    return;
  self->typed_name[0] = '\0';
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TYPED_NAME]);
}
