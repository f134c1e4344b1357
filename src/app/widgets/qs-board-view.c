#include "qs-announcer.h"
#include "qs-board-view-private.h"
#include "qs-canvas.h"
#include "qs-compat.h"
#include "qs-speaker.h"

#define MIN_SIZE 180
#define NATURAL_SIZE 640
#define SLICE_MICROSECONDS 20000

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsBoardView, qs_board_view, GTK_TYPE_WIDGET)

enum {
  PROP_SHOW_COORDINATES = 1
};

QsBoardViewPrivate *
qs_board_view_get_private (QsBoardView *self)
{
  return qs_board_view_get_instance_private (self);
}

static gboolean
unpack_place (QsBoardPlace place, int *column, int *row)
{
  *column = place.column;
  *row = place.row;
  return place.column >= 0;
}

QsBoardLayout
qs_board_view_get_layout (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  return qs_board_layout_fit (priv->shape, gtk_widget_get_width (widget),
                              gtk_widget_get_height (widget), qs_compat_get_scale (widget));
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

void
qs_board_view_move_cursor (QsBoardView *self, QsBoardPlace place, gboolean grab_focus)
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
  qs_board_view_move_cursor (self, priv->cursor,
                             priv->wants_focus && gtk_widget_get_mapped (GTK_WIDGET (self)));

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

/* GtkWidget */

static gboolean
qs_board_view_grab_focus (GtkWidget *widget)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (widget));

  qs_board_view_move_cursor (QS_BOARD_VIEW (widget), priv->cursor, TRUE);
  return TRUE;
}

static gboolean
qs_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (QS_BOARD_VIEW (widget));

  if (priv->cells == NULL || gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  gtk_widget_grab_focus (widget);
  qs_board_view_show_cursor (QS_BOARD_VIEW (widget), gtk_window_get_focus_visible (GTK_WINDOW (
                                                         gtk_widget_get_root (widget))));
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
  QsBoardLayout layout = qs_board_view_get_layout (self);

  if (priv->cells != NULL)
    qs_board_cells_allocate (priv->cells, &layout);
  qs_board_note_allocate (&priv->note, &layout, width);
}

static void
draw_board (QsBoardView *self, GtkSnapshot *snapshot)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  QsBoardLayout layout = qs_board_view_get_layout (self);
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
  g_clear_object (&priv->settings);

  G_OBJECT_CLASS (qs_board_view_parent_class)->dispose (object);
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

  g_signal_new ("point-activated", QS_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  qs_board_view_class_bind_keys (widget_class);
}

static void
qs_board_view_init (QsBoardView *self)
{
  qs_board_view_init_input (self);
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_board_view_set_settings (QsBoardView *self, GSettings *settings)
{
  g_set_object (&qs_board_view_get_private (self)->settings, settings);
  g_signal_connect_object (settings, "changed::go-wood", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::go-stones", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
qs_board_view_play_sound (QsBoardView *self, int n_captured)
{
  GSettings *settings = qs_board_view_get_private (self)->settings;

  if (settings != NULL && g_settings_get_boolean (settings, "sound"))
    qs_speaker_play_stone (n_captured);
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
    priv->cursor = (QsBoardPlace){ shape.columns / 2, shape.rows / 2 };
    priv->hovered = QS_BOARD_NOWHERE;
    priv->typed[0] = '\0';
  }
  if (shape.rim != priv->shape.rim)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  priv->shape = shape;
  priv->unconfirmed = QS_BOARD_NOWHERE;

  if (priv->cells != NULL)
    describe_cells (self);
  if (priv->typed[0] == '\0')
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
  qs_announce (self, text);
}

gboolean
qs_board_view_get_noted (QsBoardView *self, int *column, int *row)
{
  QsBoardViewPrivate *priv = qs_board_view_get_instance_private (self);

  return priv->note.label != NULL &&
         unpack_place ((QsBoardPlace){ priv->note.column, priv->note.row }, column, row);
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
