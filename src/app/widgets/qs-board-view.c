#include "qs-board-view.h"

#include "qs-announcer.h"
#include "qs-board-cells.h"
#include "qs-board-input.h"
#include "qs-board-note.h"
#include "qs-canvas.h"
#include "qs-speaker.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define MIN_SIZE 180
#define NATURAL_SIZE 640
#define SLICE_MICROSECONDS 20000

typedef struct {
  GSettings *settings;
  gboolean show_coordinates;
  QsBoardShape shape;

  QsBoardInput *input;
  QsBoardNote note;
  gboolean has_explained_confirming;

  QsBoardCells *cells; /* NULL until all are made. */
  QsBoardCells *unfinished_cells;
  guint make_cells_source;
  gboolean wants_focus; /* As soon as there are cells. */
} QsBoardViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsBoardView, qs_board_view, GTK_TYPE_WIDGET)

enum {
  PROP_SETTINGS = 1,
  PROP_SHOW_COORDINATES,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

enum {
  POINT_ACTIVATED,
  DRAG_BEGUN,
  DRAGGED,
  DRAG_ENDED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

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

/* Makes the cell under the cursor the one that can take the focus. */
static void
update_current_cell (QsBoardView *self, gboolean grab_focus)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  QsBoardPoint cursor = qs_board_input_get_cursor (priv->input);

  priv->wants_focus = grab_focus && priv->cells == NULL;
  if (priv->cells != NULL)
    qs_board_cells_set_current (priv->cells, cursor.column, cursor.row, grab_focus);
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
  update_current_cell (self, priv->wants_focus && gtk_widget_get_mapped (GTK_WIDGET (self)));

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

static char *
name_point (GtkWidget *board, QsBoardPoint point)
{
  QsBoardView *self = QS_BOARD_VIEW (board);

  return QS_BOARD_VIEW_GET_CLASS (self)->name_point (self, point.column, point.row);
}

static void
point_activated_cb (QsBoardView *self, int column, int row)
{
  g_signal_emit (self, signals[POINT_ACTIVATED], 0, column, row);
}

static gboolean
drag_begun_cb (QsBoardView *self, int column, int row)
{
  gboolean is_wanted = FALSE;

  g_signal_emit (self, signals[DRAG_BEGUN], 0, column, row, &is_wanted);
  return is_wanted;
}

static void
dragged_cb (QsBoardView *self, int column, int row)
{
  g_signal_emit (self, signals[DRAGGED], 0, column, row);
}

static void
drag_ended_cb (QsBoardView *self, int column, int row)
{
  g_signal_emit (self, signals[DRAG_ENDED], 0, column, row);
}

static void
cursor_moved_cb (QsBoardView *self, gboolean wants_focus)
{
  update_current_cell (self, wants_focus);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The style sheet draws our own focus ring. GTK's times out, and a player may think for longer. */
static void
cursor_visible_changed_cb (QsBoardView *self, GParamSpec *pspec, QsBoardInput *input)
{
  GtkWidget *widget = GTK_WIDGET (self);

  qs_widget_toggle_css_class (widget, "keyboard", qs_board_input_get_cursor_visible (input));
  gtk_widget_queue_draw (widget);
}

static void
typed_name_changed_cb (QsBoardView *self, GParamSpec *pspec, QsBoardInput *input)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  const char *name = qs_board_input_get_typed_name (input);

  qs_board_note_hide (&priv->note);
  if (name[0] != '\0') {
    qs_board_note_show (&priv->note, GTK_WIDGET (self), name, -1, -1);
    qs_board_note_hold (&priv->note);
  }
}

static void
name_refused_cb (QsBoardView *self, const char *name)
{
  g_autofree char *text = g_strdup_printf (_ ("This board has no %s"), name);

  qs_board_view_show_note (self, text, -1, -1);
}

static void
confirmation_needed_cb (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  if (!priv->has_explained_confirming)
    qs_board_view_show_note (self, _ ("Press the same point again to confirm"), -1, -1);
  priv->has_explained_confirming = TRUE;
}

static void
update_confirm (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  qs_board_input_set_confirm (priv->input, g_settings_get_enum (priv->settings, "confirm-moves"));
}

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (widget));
  int columns = 0;
  int rows = 0;

  g_variant_get (step, "(ii)", &columns, &rows);
  qs_board_input_step_cursor (priv->input, columns, rows);
  return GDK_EVENT_STOP;
}

static gboolean
activate_key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (widget));

  qs_board_input_activate_cursor (priv->input);
  return GDK_EVENT_STOP;
}

static void
bind_arrow (GtkWidgetClass *widget_class, guint key, guint keypad_key, int columns, int rows)
{
  gtk_widget_class_add_binding (widget_class, key, 0, arrow_key_cb, "(ii)", columns, rows);
  gtk_widget_class_add_binding (widget_class, keypad_key, 0, arrow_key_cb, "(ii)", columns, rows);
}

static void
bind_keys (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, activate_key_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Enter, 0, activate_key_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_ISO_Enter, 0, activate_key_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, 0, activate_key_cb, NULL);
  bind_arrow (widget_class, GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0);
  bind_arrow (widget_class, GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0);
  bind_arrow (widget_class, GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1);
  bind_arrow (widget_class, GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1);
}

/* GtkWidget */

static gboolean
qs_board_view_grab_focus (GtkWidget *widget)
{
  update_current_cell (QS_BOARD_VIEW (widget), TRUE);
  return TRUE;
}

static gboolean
qs_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (widget));

  if (priv->cells == NULL || gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  gtk_widget_grab_focus (widget);
  qs_board_input_set_cursor_visible (priv->input, gtk_window_get_focus_visible (window));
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
  QsBoardLayout layout = qs_canvas_fit_board (widget, priv->shape);

  if (priv->cells != NULL)
    qs_board_cells_allocate (priv->cells, &layout);
  qs_board_note_allocate (&priv->note, &layout, width);
}

static void
draw_board (QsBoardView *self, GtkSnapshot *snapshot)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  QsBoardLayout layout = qs_canvas_fit_board (widget, priv->shape);
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  style.coordinates = priv->show_coordinates;
  if (style.high_contrast) {
    style.wood = QS_WOOD_FLAT;
    style.stones = QS_STONES_FLAT;
  } else if (priv->settings != NULL) {
    style.wood = g_settings_get_enum (priv->settings, "go-wood");
    style.stones = g_settings_get_enum (priv->settings, "go-stones");
  }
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

  switch (id) {
  case PROP_SETTINGS:
    g_value_set_object (value, priv->settings);
    break;
  case PROP_SHOW_COORDINATES:
    g_value_set_boolean (value, priv->show_coordinates);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsBoardView *self = QS_BOARD_VIEW (object);
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  switch (id) {
  case PROP_SETTINGS:
    qs_board_view_set_settings (self, g_value_get_object (value));
    break;
  case PROP_SHOW_COORDINATES:
    priv->show_coordinates = g_value_get_boolean (value);
    qs_board_view_refresh (self);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
release_settings (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  if (priv->settings == NULL)
    return;
  g_signal_handlers_disconnect_by_func (priv->settings, gtk_widget_queue_draw, self);
  g_signal_handlers_disconnect_by_func (priv->settings, update_confirm, self);
  g_clear_object (&priv->settings);
}

static void
qs_board_view_dispose (GObject *object)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (object));

  qs_board_note_hide (&priv->note);
  drop_cells (priv);
  release_settings (QS_BOARD_VIEW (object));

  G_OBJECT_CLASS (qs_board_view_parent_class)->dispose (object);
}

static void
qs_board_view_finalize (GObject *object)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (object));

  g_object_unref (priv->input);

  G_OBJECT_CLASS (qs_board_view_parent_class)->finalize (object);
}

static void
qs_board_view_class_init (QsBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_board_view_get_property;
  object_class->set_property = qs_board_view_set_property;
  object_class->dispose = qs_board_view_dispose;
  object_class->finalize = qs_board_view_finalize;
  widget_class->grab_focus = qs_board_view_grab_focus;
  widget_class->focus = qs_board_view_focus;
  widget_class->measure = qs_board_view_measure;
  widget_class->size_allocate = qs_board_view_size_allocate;
  widget_class->snapshot = qs_board_view_snapshot;

  properties[PROP_SETTINGS] =
      g_param_spec_object ("settings", NULL, NULL, G_TYPE_SETTINGS,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SHOW_COORDINATES] = g_param_spec_boolean (
      "show-coordinates", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[POINT_ACTIVATED] =
      g_signal_new ("point-activated", QS_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[DRAG_BEGUN] = g_signal_new ("drag-begun", QS_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                      2, G_TYPE_INT, G_TYPE_INT);
  signals[DRAGGED] = g_signal_new ("dragged", QS_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[DRAG_ENDED] = g_signal_new ("drag-ended", QS_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  bind_keys (widget_class);
}

static void
qs_board_view_init (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  QsBoardInput *input = qs_board_input_new (GTK_WIDGET (self), name_point);

  priv->input = input;
  g_signal_connect_swapped (input, "point-activated", G_CALLBACK (point_activated_cb), self);
  g_signal_connect_swapped (input, "drag-begun", G_CALLBACK (drag_begun_cb), self);
  g_signal_connect_swapped (input, "dragged", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (input, "drag-ended", G_CALLBACK (drag_ended_cb), self);
  g_signal_connect_swapped (input, "cursor-moved", G_CALLBACK (cursor_moved_cb), self);
  g_signal_connect_swapped (input, "hover-changed", G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_connect_swapped (input, "name-refused", G_CALLBACK (name_refused_cb), self);
  g_signal_connect_swapped (input, "confirmation-needed", G_CALLBACK (confirmation_needed_cb),
                            self);
  g_signal_connect_swapped (input, "notify::cursor-visible", G_CALLBACK (cursor_visible_changed_cb),
                            self);
  g_signal_connect_swapped (input, "notify::typed-name", G_CALLBACK (typed_name_changed_cb), self);
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_board_view_set_settings (QsBoardView *self, GSettings *settings)
{
  g_return_if_fail (QS_IS_BOARD_VIEW (self));
  g_return_if_fail (G_IS_SETTINGS (settings));

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  if (priv->settings == settings)
    return;

  release_settings (self);
  priv->settings = g_object_ref (settings);
  g_signal_connect_swapped (settings, "changed::go-wood", G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_connect_swapped (settings, "changed::go-stones", G_CALLBACK (gtk_widget_queue_draw),
                            self);
  g_signal_connect_swapped (settings, "changed::confirm-moves", G_CALLBACK (update_confirm), self);
  update_confirm (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SETTINGS]);
}

void
qs_board_view_play_sound (QsBoardView *self, int n_captured)
{
  g_return_if_fail (QS_IS_BOARD_VIEW (self));

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  if (priv->settings != NULL && g_settings_get_boolean (priv->settings, "sound"))
    qs_speaker_play_stone (n_captured);
}

/* Even while its window is behind a dialog. */
static gboolean
holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

void
qs_board_view_refresh (QsBoardView *self)
{
  g_return_if_fail (QS_IS_BOARD_VIEW (self));

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  QsBoardShape shape = QS_BOARD_VIEW_GET_CLASS (self)->get_shape (self, priv->show_coordinates);

  if (!qs_board_shape_has_same_points (&shape, &priv->shape)) {
    if (holds_focus (widget))
      priv->wants_focus = TRUE;
    drop_cells (priv);
  }
  if (shape.rim != priv->shape.rim)
    gtk_widget_queue_allocate (widget);
  priv->shape = shape;
  qs_board_input_set_shape (priv->input, shape);

  if (priv->cells != NULL)
    describe_cells (self);

  /* A note is about the board as it was, unless it shows what is being typed. */
  if (qs_board_input_get_typed_name (priv->input)[0] == '\0')
    qs_board_note_hide (&priv->note);
  gtk_widget_queue_draw (widget);
}

QsBoardShape
qs_board_view_get_shape (QsBoardView *self)
{
  g_return_val_if_fail (QS_IS_BOARD_VIEW (self), (QsBoardShape){ 0 });

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  return priv->shape;
}

void
qs_board_view_cancel_pending_focus (QsBoardView *self)
{
  g_return_if_fail (QS_IS_BOARD_VIEW (self));

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  priv->wants_focus = FALSE;
}

void
qs_board_view_capture_typing (QsBoardView *self, GtkWidget *page)
{
  g_return_if_fail (QS_IS_BOARD_VIEW (self));

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  qs_board_input_capture_typing (priv->input, page);
}

void
qs_board_view_stop_typing (QsBoardView *self)
{
  g_return_if_fail (QS_IS_BOARD_VIEW (self));

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  qs_board_input_stop_typing (priv->input);
}

gboolean
qs_board_view_get_pointed (QsBoardView *self, int *column, int *row)
{
  g_return_val_if_fail (QS_IS_BOARD_VIEW (self), FALSE);

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  QsBoardPoint point = qs_board_input_get_pointed (priv->input);

  *column = point.column;
  *row = point.row;
  return qs_board_point_exists (point);
}

gboolean
qs_board_view_is_using_keyboard (QsBoardView *self)
{
  g_return_val_if_fail (QS_IS_BOARD_VIEW (self), FALSE);

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  return qs_board_input_get_cursor_visible (priv->input);
}

void
qs_board_view_show_note (QsBoardView *self, const char *text, int column, int row)
{
  g_return_if_fail (QS_IS_BOARD_VIEW (self));
  g_return_if_fail (text != NULL);

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  qs_board_note_show (&priv->note, GTK_WIDGET (self), text, column, row);
  qs_announce (GTK_WIDGET (self), text);
}

gboolean
qs_board_view_get_noted (QsBoardView *self, int *column, int *row)
{
  g_return_val_if_fail (QS_IS_BOARD_VIEW (self), FALSE);

  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  if (priv->note.label == NULL)
    return FALSE;
  *column = priv->note.column;
  *row = priv->note.row;
  return priv->note.column >= 0;
}

static void
animation_frame_cb (double value, gpointer user_data)
{
  gtk_widget_queue_draw (GTK_WIDGET (user_data));
}

AdwAnimation *
qs_board_view_new_animation (QsBoardView *self, double from, double to, guint milliseconds)
{
  g_return_val_if_fail (QS_IS_BOARD_VIEW (self), NULL);

  return adw_timed_animation_new (
      GTK_WIDGET (self), from, to, milliseconds,
      adw_callback_animation_target_new (animation_frame_cb, self, NULL));
}
