#include "qs-go-tree-view.h"

#include "qs-canvas.h"
#include "qs-compat.h"
#include "qs-go-tree-painter.h"

#include <math.h>

#define PITCH QS_GO_TREE_PITCH
#define PADDING 6

struct _QsGoTreeView {
  GtkWidget parent_instance;

  QsGoGame *game;
  GSignalGroup *game_signals;
  GtkAdjustment *adjustments[2]; /* By orientation. */
  gboolean clicking;
  int width;
  int height;
  GtkWidget *menu;
  GMenuModel *menu_model; /* The menu gets it on first use. */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (QsGoTreeView, qs_go_tree_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_MENU_MODEL
};

static cairo_rectangle_t
get_view (QsGoTreeView *self)
{
  return (cairo_rectangle_t){
    .x = round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL])) - PADDING,
    .y = round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL])) - PADDING,
    .width = gtk_widget_get_width (GTK_WIDGET (self)),
    .height = gtk_widget_get_height (GTK_WIDGET (self)),
  };
}

static guint
get_current_lane (QsGoTreeView *self)
{
  return qs_go_tree_map_find (qs_go_game_get_map (self->game), qs_go_game_get_depth (self->game),
                              qs_go_game_get_node (self->game))
      ->lane;
}

static void
configure (QsGoTreeView *self, GtkOrientation orientation, double page, guint n_cells,
           guint current)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];
  double value = gtk_adjustment_get_value (adjustment);
  double centre = PADDING + (current + 0.5) * PITCH;
  double reach = MIN (2.7 * PITCH, page / 2);

  /* A node that is clicked should stay under the pointer. */
  if (!self->clicking)
    value = CLAMP (value, centre + reach - page, centre - reach);
  gtk_adjustment_configure (adjustment, value, 0,
                            MAX ((double) n_cells * PITCH + 2 * PADDING, page), PITCH, page * 0.9,
                            page);
}

static void
show_current (QsGoTreeView *self)
{
  if (self->game == NULL)
    return;

  const QsGoTreeMap *map = qs_go_game_get_map (self->game);

  configure (self, GTK_ORIENTATION_HORIZONTAL, self->width, map->n_columns,
             qs_go_game_get_depth (self->game));
  configure (self, GTK_ORIENTATION_VERTICAL, self->height, map->n_lanes, get_current_lane (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Input */

static void
show_menu (QsGoTreeView *self)
{
  cairo_rectangle_t view = get_view (self);
  double x = qs_go_game_get_depth (self->game) * (double) PITCH - view.x;
  double y = get_current_lane (self) * (double) PITCH - view.y;
  GdkRectangle box = {
    .x = (int) CLAMP (x, 0, view.width - PITCH),
    .y = (int) CLAMP (y, 0, view.height - PITCH),
    .width = PITCH,
    .height = PITCH,
  };

  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), self->menu_model);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &box);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
clicked_cb (QsGoTreeView *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  const QsGoTreeMap *map = qs_go_game_get_map (self->game);
  cairo_rectangle_t view = get_view (self);
  guint column = (guint) (MAX (x + view.x, 0) / PITCH);
  guint lane = (guint) (MAX (y + view.y, 0) / PITCH);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (column >= map->n_columns)
    return;

  const QsGoTreeSpot *spot = qs_go_tree_map_seek (map, column, lane);
  if (spot == qs_go_tree_map_get_end (map, column) || spot->lane != lane)
    return;

  self->clicking = TRUE;
  qs_go_game_go_to_node (self->game, spot->node);
  self->clicking = FALSE;
  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY)
    show_menu (self);
}

static gboolean
key_pressed_cb (QsGoTreeView *self, guint key, guint code, GdkModifierType modifiers)
{
  guint depth = qs_go_game_get_depth (self->game);

  modifiers &= gtk_accelerator_get_default_mod_mask ();
  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers == GDK_SHIFT_MASK)) {
    show_menu (self);
    return TRUE;
  }
  if (modifiers != 0 || gtk_widget_get_visible (self->menu))
    return FALSE;

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    qs_go_game_go_to_depth (self->game, MAX (depth, 1) - 1);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    qs_go_game_go_to_depth (self->game, depth + 1);
  else if (key == GDK_KEY_Home)
    qs_go_game_go_to_depth (self->game, 0);
  else if (key == GDK_KEY_End)
    qs_go_game_go_to_depth (self->game, G_MAXUINT);
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    qs_go_game_go_to_neighbour (self->game, TRUE);
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    qs_go_game_go_to_neighbour (self->game, FALSE);
  else
    return FALSE;
  return TRUE;
}

/* GtkWidget */

static void
qs_go_tree_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QsGoTreeView *self = QS_GO_TREE_VIEW (widget);

  if (width != self->width || height != self->height) {
    self->width = width;
    self->height = height;
    show_current (self);
  }
  if (gtk_widget_get_visible (self->menu))
    gtk_popover_present (GTK_POPOVER (self->menu));
}

static void
qs_go_tree_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsGoTreeView *self = QS_GO_TREE_VIEW (widget);
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  cairo_scale (cr, qs_compat_get_scale (widget), qs_compat_get_scale (widget));
  qs_go_tree_draw (cr, qs_go_game_get_map (self->game), qs_go_game_get_cursor (self->game),
                   get_view (self), &style);
  qs_canvas_end (cr, widget, snapshot);
}

/* GObject */

static void
set_adjustment (QsGoTreeView *self, GtkOrientation orientation, GtkAdjustment *given)
{
  g_clear_object (&self->adjustments[orientation]);
  self->adjustments[orientation] =
      g_object_ref_sink (given != NULL ? given : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->adjustments[orientation], "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
qs_go_tree_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoTreeView *self = QS_GO_TREE_VIEW (object);

  if (id == PROP_HADJUSTMENT)
    g_value_set_object (value, self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  else if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->adjustments[GTK_ORIENTATION_VERTICAL]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
qs_go_tree_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsGoTreeView *self = QS_GO_TREE_VIEW (object);

  if (id == PROP_HADJUSTMENT)
    set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, g_value_get_object (value));
  else if (id == PROP_VADJUSTMENT)
    set_adjustment (self, GTK_ORIENTATION_VERTICAL, g_value_get_object (value));
  else if (id == PROP_MENU_MODEL)
    g_set_object (&self->menu_model, g_value_get_object (value));
}

static void
qs_go_tree_view_dispose (GObject *object)
{
  QsGoTreeView *self = QS_GO_TREE_VIEW (object);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->menu_model);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (qs_go_tree_view_parent_class)->dispose (object);
}

static void
qs_go_tree_view_class_init (QsGoTreeViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_go_tree_view_get_property;
  object_class->set_property = qs_go_tree_view_set_property;
  object_class->dispose = qs_go_tree_view_dispose;
  widget_class->size_allocate = qs_go_tree_view_size_allocate;
  widget_class->snapshot = qs_go_tree_view_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (object_class, PROP_MENU_MODEL,
                                   g_param_spec_object ("menu-model", NULL, NULL, G_TYPE_MENU_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "variations");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TREE);
}

static void
qs_go_tree_view_init (QsGoTreeView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_set_focusable (widget, TRUE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "released", G_CALLBACK (clicked_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, keys);

  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_widget_set_parent (self->menu, widget);

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (show_current),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (show_current),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "node-rated",
                                  G_CALLBACK (gtk_widget_queue_draw), self);
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_go_tree_view_set_game (QsGoTreeView *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_TREE_VIEW (self));

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  show_current (self);
}
