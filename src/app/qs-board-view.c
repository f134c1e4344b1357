#include "qs-board-view.h"

#include "qs-board-cells.h"
#include "qs-board-note.h"
#include "qs-canvas.h"
#include "qs-compat.h"

#define MIN_SIZE 180
#define NATURAL_SIZE 640
#define SLICE_MICROSECONDS 20000

typedef struct {
  int column;
  int row;
} Place;

static const Place nowhere = { -1, -1 };

typedef struct {
  QsBoardShape shape;
  gboolean show_coordinates;

  Place hovered;
  Place pressed;
  Place cursor;
  gboolean cursor_shown;

  QsBoardCells *cells;
  QsBoardCells *unfinished_cells;
  guint make_cells_source;
  gboolean wants_focus;

  QsBoardNote note;
} QsBoardViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsBoardView, qs_board_view, GTK_TYPE_WIDGET)

enum {
  PROP_SHOW_COORDINATES = 1
};

enum {
  POINT_ACTIVATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
is_same_place (Place a, Place b)
{
  return a.column == b.column && a.row == b.row;
}

static gboolean
unpack_place (Place place, int *column, int *row)
{
  *column = place.column;
  *row = place.row;
  return place.column >= 0;
}

static QsBoardLayout
get_layout (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  return qs_board_layout_fit (priv->shape, gtk_widget_get_width (widget),
                              gtk_widget_get_height (widget), qs_compat_get_scale (widget));
}

static Place
pick (QsBoardView *self, double x, double y)
{
  QsBoardLayout layout = get_layout (self);
  Place place;

  return qs_board_layout_pick (&layout, x, y, &place.column, &place.row) ? place : nowhere;
}

/* Cells */

static void
describe_cells (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  QsBoardViewClass *klass = QS_BOARD_VIEW_GET_CLASS (self);

  for (int row = 0; row < priv->shape.rows; row++)
    for (int column = 0; column < priv->shape.columns; column++)
      qs_board_cells_set_description (priv->cells, column, row,
                                      klass->describe_point (self, column, row));
}

static void
move_cursor (QsBoardView *self, Place place, gboolean grab_focus)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  priv->cursor = place;
  priv->wants_focus = grab_focus && priv->cells == NULL;
  if (priv->cells != NULL)
    qs_board_cells_set_current (priv->cells, place.column, place.row, grab_focus);
}

/* In slices: with a screen reader listening, the cells of a large board take seconds. */
static gboolean
make_cells_cb (gpointer user_data)
{
  QsBoardView *self = user_data;
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  int columns = priv->shape.columns;
  gint64 deadline = g_get_monotonic_time () + SLICE_MICROSECONDS;

  if (priv->unfinished_cells == NULL)
    priv->unfinished_cells = qs_board_cells_new (GTK_WIDGET (self), columns);
  for (int i = qs_board_cells_get_length (priv->unfinished_cells); i < columns * priv->shape.rows;
       i++) {
    g_autofree char *name =
        QS_BOARD_VIEW_GET_CLASS (self)->name_point (self, i % columns, i / columns);

    qs_board_cells_add (priv->unfinished_cells, name);
    if (g_get_monotonic_time () > deadline)
      return G_SOURCE_CONTINUE;
  }

  priv->cells = g_steal_pointer (&priv->unfinished_cells);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  describe_cells (self);
  move_cursor (self, priv->cursor, priv->wants_focus && gtk_widget_get_mapped (GTK_WIDGET (self)));

  priv->make_cells_source = 0;
  return G_SOURCE_REMOVE;
}

static void
drop_cells (QsBoardViewPrivate *priv)
{
  g_clear_handle_id (&priv->make_cells_source, g_source_remove);
  g_clear_pointer (&priv->unfinished_cells, qs_board_cells_free);
  g_clear_pointer (&priv->cells, qs_board_cells_free);
}

/* Input */

/* GTK's own focus ring times out, and a player may think for longer than that. */
static void
show_cursor (QsBoardView *self, gboolean shown)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  priv->cursor_shown = shown;
  if (shown)
    gtk_widget_add_css_class (GTK_WIDGET (self), "keyboard");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "keyboard");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
hover (QsBoardView *self, Place place)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  if (is_same_place (priv->hovered, place))
    return;
  priv->hovered = place;
  show_cursor (self, priv->cursor_shown && place.column < 0);
}

static void
motion_cb (QsBoardView *self, double x, double y)
{
  hover (self, pick (self, x, y));
}

static void
leave_cb (QsBoardView *self)
{
  hover (self, nowhere);
}

static void
pressed_cb (QsBoardView *self, int n_presses, double x, double y)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  priv->pressed = pick (self, x, y);
}

/* Sliding off the point before letting go is a way to change one's mind. */
static void
released_cb (QsBoardView *self, int n_presses, double x, double y)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  Place place = pick (self, x, y);

  if (place.column < 0 || !is_same_place (place, priv->pressed))
    return;

  show_cursor (self, FALSE);
  move_cursor (self, place,
               gtk_widget_get_focus_on_click (widget) ||
                   gtk_widget_get_focus_child (widget) != NULL);
  g_signal_emit (self, signals[POINT_ACTIVATED], 0, place.column, place.row);
}

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  QsBoardView *self = QS_BOARD_VIEW (widget);
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  Place place;

  g_variant_get (step, "(ii)", &place.column, &place.row);
  place.column = CLAMP (priv->cursor.column + place.column, 0, priv->shape.columns - 1);
  place.row = CLAMP (priv->cursor.row + place.row, 0, priv->shape.rows - 1);
  move_cursor (self, place, TRUE);
  show_cursor (self, TRUE);
  return TRUE;
}

static gboolean
activate_key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  QsBoardView *self = QS_BOARD_VIEW (widget);
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  show_cursor (self, TRUE);
  g_signal_emit (self, signals[POINT_ACTIVATED], 0, priv->cursor.column, priv->cursor.row);
  return TRUE;
}

static void
focus_left_cb (QsBoardView *self)
{
  show_cursor (self, FALSE);
}

/* GtkWidget */

static gboolean
qs_board_view_grab_focus (GtkWidget *widget)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (widget));

  move_cursor (QS_BOARD_VIEW (widget), priv->cursor, TRUE);
  return TRUE;
}

static gboolean
qs_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (widget));

  if (priv->cells == NULL || gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  gtk_widget_grab_focus (widget);
  show_cursor (QS_BOARD_VIEW (widget),
               gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget))));
  return TRUE;
}

static void
qs_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

static void
qs_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QsBoardView *self = QS_BOARD_VIEW (widget);
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  QsBoardLayout layout = get_layout (self);

  if (priv->cells != NULL)
    qs_board_cells_allocate (priv->cells, &layout);
  qs_board_note_allocate (&priv->note, &layout, width);
}

static void
draw_board (QsBoardView *self, GtkSnapshot *snapshot)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  QsBoardLayout layout = get_layout (self);
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  style.coordinates = priv->show_coordinates;
  QS_BOARD_VIEW_GET_CLASS (self)->draw (self, cr, &layout, &style);
  qs_canvas_end (cr, widget, snapshot);
}

static void
qs_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsBoardView *self = QS_BOARD_VIEW (widget);
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *focused_cell = gtk_widget_get_focus_child (widget);

  draw_board (self, snapshot);
  if (focused_cell != NULL)
    gtk_widget_snapshot_child (widget, focused_cell, snapshot);
  if (priv->note.label != NULL)
    gtk_widget_snapshot_child (widget, priv->note.label, snapshot);

  /* Hundreds of widgets take a while to make, so the board is shown first. */
  if (priv->cells == NULL && priv->make_cells_source == 0)
    priv->make_cells_source = g_idle_add (make_cells_cb, self);
}

/* GObject */

static void
qs_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (object));

  g_assert (id == PROP_SHOW_COORDINATES);
  g_value_set_boolean (value, priv->show_coordinates);
}

static void
qs_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (object));

  g_assert (id == PROP_SHOW_COORDINATES);
  priv->show_coordinates = g_value_get_boolean (value);
  qs_board_view_refresh (QS_BOARD_VIEW (object));
}

static void
qs_board_view_dispose (GObject *object)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (object));

  qs_board_note_hide (&priv->note);
  drop_cells (priv);

  G_OBJECT_CLASS (qs_board_view_parent_class)->dispose (object);
}

static void
bind_keys (GtkWidgetClass *widget_class)
{
  static const guint activate_keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter,
                                         GDK_KEY_space };
  static const struct {
    guint key;
    guint keypad_key;
    Place step;
  } arrows[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, { -1, 0 } },
    { GDK_KEY_Right, GDK_KEY_KP_Right, { 1, 0 } },
    { GDK_KEY_Up, GDK_KEY_KP_Up, { 0, -1 } },
    { GDK_KEY_Down, GDK_KEY_KP_Down, { 0, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (activate_keys); i++)
    gtk_widget_class_add_binding (widget_class, activate_keys[i], 0, activate_key_cb, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++) {
    Place step = arrows[i].step;

    gtk_widget_class_add_binding (widget_class, arrows[i].key, 0, arrow_key_cb, "(ii)", step.column,
                                  step.row);
    gtk_widget_class_add_binding (widget_class, arrows[i].keypad_key, 0, arrow_key_cb, "(ii)",
                                  step.column, step.row);
  }
}

static void
qs_board_view_class_init (QsBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_board_view_get_property;
  object_class->set_property = qs_board_view_set_property;
  object_class->dispose = qs_board_view_dispose;
  widget_class->grab_focus = qs_board_view_grab_focus;
  widget_class->focus = qs_board_view_focus;
  widget_class->measure = qs_board_view_measure;
  widget_class->size_allocate = qs_board_view_size_allocate;
  widget_class->snapshot = qs_board_view_snapshot;

  g_object_class_install_property (
      object_class, PROP_SHOW_COORDINATES,
      g_param_spec_boolean ("show-coordinates", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  signals[POINT_ACTIVATED] =
      g_signal_new ("point-activated", QS_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  bind_keys (widget_class);
}

static void
qs_board_view_init (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  priv->hovered = nowhere;

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left_cb), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
qs_board_view_refresh (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  QsBoardShape shape = QS_BOARD_VIEW_GET_CLASS (self)->get_shape (self, priv->show_coordinates);

  if (shape.columns != priv->shape.columns || shape.rows != priv->shape.rows ||
      shape.crop.left != priv->shape.crop.left || shape.crop.bottom != priv->shape.crop.bottom) {
    priv->wants_focus |= gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
    drop_cells (priv);
    priv->cursor = (Place){ shape.columns / 2, shape.rows / 2 };
    priv->hovered = nowhere;
  }
  if (shape.rim != priv->shape.rim)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  priv->shape = shape;

  if (priv->cells != NULL)
    describe_cells (self);
  qs_board_note_hide (&priv->note);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
qs_board_view_forgo_focus (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  priv->wants_focus = FALSE;
}

gboolean
qs_board_view_get_pointed (QsBoardView *self, int *column, int *row)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  return unpack_place (priv->cursor_shown ? priv->cursor : priv->hovered, column, row);
}

void
qs_board_view_show_note (QsBoardView *self, const char *text, int column, int row)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  qs_board_note_show (&priv->note, GTK_WIDGET (self), text, column, row);
}

gboolean
qs_board_view_get_noted (QsBoardView *self, int *column, int *row)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  return priv->note.label != NULL &&
         unpack_place ((Place){ priv->note.column, priv->note.row }, column, row);
}

static void
animation_frame_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
qs_board_view_new_animation (QsBoardView *self, double from, double to, guint milliseconds)
{
  return adw_timed_animation_new (
      GTK_WIDGET (self), from, to, milliseconds,
      adw_callback_animation_target_new (animation_frame_cb, self, NULL));
}
