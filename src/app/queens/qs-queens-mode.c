#include "qs-queens-mode.h"

#include "qs-board-pane.h"
#include "qs-notifier.h"
#include "qs-stepper.h"

/* A sidebar that is lower than this, as under the board of a narrow window, is compact. */
#define ROOMY_HEIGHT 300

typedef struct {
  double sidebar_height;
  gboolean compact;
  guint compact_source;
} QsQueensModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsQueensMode, qs_queens_mode, ADW_TYPE_BIN)

enum {
  PROP_COMPACT = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
update_compact_cb (gpointer user_data)
{
  QsQueensMode *self = user_data;
  QsQueensModePrivate *priv = qs_queens_mode_get_instance_private (self);

  priv->compact_source = 0;
  priv->compact = priv->sidebar_height < ROOMY_HEIGHT;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COMPACT]);
}

static void
sidebar_resized_cb (QsQueensMode *self, GParamSpec *pspec, GtkAdjustment *adjustment)
{
  QsQueensModePrivate *priv = qs_queens_mode_get_instance_private (self);

  priv->sidebar_height = gtk_adjustment_get_page_size (adjustment);

  /* Listeners rearrange widgets, which they must not do during an allocation. */
  if (priv->compact != (priv->sidebar_height < ROOMY_HEIGHT) && priv->compact_source == 0)
    priv->compact_source = g_idle_add_once (update_compact_cb, self);
}

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *rightward_distance, gpointer user_data)
{
  int distance = g_variant_get_int32 (rightward_distance);

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    distance = -distance;
  return gtk_widget_activate_action (widget, "queens.step", "i", distance);
}

static void
qs_queens_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COMPACT)
    g_value_set_boolean (value, qs_queens_mode_is_compact (QS_QUEENS_MODE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_mode_dispose (GObject *object)
{
  QsQueensModePrivate *priv = qs_queens_mode_get_instance_private (QS_QUEENS_MODE (object));

  g_clear_handle_id (&priv->compact_source, g_source_remove);

  G_OBJECT_CLASS (qs_queens_mode_parent_class)->dispose (object);
}

static void
qs_queens_mode_class_init (QsQueensModeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_mode_get_property;
  object_class->dispose = qs_queens_mode_dispose;

  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_STEPPER);
}

static void
qs_queens_mode_init (QsQueensMode *self)
{
}

void
qs_queens_mode_follow_settings (GSettings *settings, QsChessView *board, GtkWidget *sidebar)
{
  g_return_if_fail (G_IS_SETTINGS (settings));
  g_return_if_fail (QS_IS_CHESS_VIEW (board));
  g_return_if_fail (GTK_IS_WIDGET (sidebar));

  qs_board_view_set_settings (QS_BOARD_VIEW (board), settings);
  g_settings_bind (settings, "show-coordinates", board, "show-coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-sidebar", sidebar, "visible", G_SETTINGS_BIND_GET);
}

void
qs_queens_mode_class_bind_arrows (QsQueensModeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, arrow_key_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, arrow_key_cb, "i", 1);
}

void
qs_queens_mode_follow_height (QsQueensMode *self, GtkScrolledWindow *sidebar)
{
  g_return_if_fail (QS_IS_QUEENS_MODE (self));
  g_return_if_fail (GTK_IS_SCROLLED_WINDOW (sidebar));

  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (sidebar), "notify::page-size",
                           G_CALLBACK (sidebar_resized_cb), self, G_CONNECT_SWAPPED);
}

gboolean
qs_queens_mode_is_compact (QsQueensMode *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODE (self), FALSE);

  QsQueensModePrivate *priv = qs_queens_mode_get_instance_private (self);

  return priv->compact;
}
