#include "qs-narrow-bin.h"

#define NARROW_WIDTH 780

struct _QsNarrowBin {
  AdwBin parent_instance;

  gboolean narrow;
  guint widen_source;
};

G_DEFINE_FINAL_TYPE (QsNarrowBin, qs_narrow_bin, ADW_TYPE_BIN)

enum {
  PROP_NARROW = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
set_narrow (QsNarrowBin *self, gboolean narrow)
{
  if (self->narrow == narrow)
    return;
  self->narrow = narrow;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
}

static void
widen_cb (gpointer user_data)
{
  QsNarrowBin *self = user_data;

  self->widen_source = 0;
  set_narrow (self, FALSE);
}

/* This can come in the middle of a frame, too late for GTK to measure a widget with the padding
 * that it has in the header bar. So the wide form comes after the frame. */
static void
surface_width_changed_cb (QsNarrowBin *self, GParamSpec *pspec, GdkSurface *surface)
{
  g_clear_handle_id (&self->widen_source, g_source_remove);
  if (gdk_surface_get_width (surface) < NARROW_WIDTH)
    set_narrow (self, TRUE);
  else if (self->narrow)
    self->widen_source = g_idle_add_once (widen_cb, self);
}

static int
measure_least_width (GtkWidget *child)
{
  int width = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static GtkSizeRequestMode
qs_narrow_bin_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The wide form is no reason to refuse a width at which it will have given way. */
static void
qs_narrow_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    for_size = MAX (for_size, measure_least_width (child));
  gtk_widget_measure (child, orientation, for_size, minimum, natural, NULL, NULL);

  if (orientation == GTK_ORIENTATION_HORIZONTAL && !QS_NARROW_BIN (widget)->narrow &&
      *minimum < NARROW_WIDTH)
    *minimum = 0;
}

/* The window may be narrower than the wide form for a frame. That then runs over the edge, since
 * GTK warns if a widget gets less than its minimum. */
static void
qs_narrow_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  gtk_widget_allocate (child, MAX (width, measure_least_width (child)), height, baseline, NULL);
}

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
qs_narrow_bin_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_narrow_bin_parent_class)->realize (widget);

  g_signal_connect_swapped (get_surface (widget), "notify::width",
                            G_CALLBACK (surface_width_changed_cb), widget);

  /* A surface is one pixel wide until it is laid out. */
  if (gdk_surface_get_width (get_surface (widget)) > 1)
    surface_width_changed_cb (QS_NARROW_BIN (widget), NULL, get_surface (widget));
}

static void
qs_narrow_bin_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (get_surface (widget), widget);
  g_clear_handle_id (&QS_NARROW_BIN (widget)->widen_source, g_source_remove);

  GTK_WIDGET_CLASS (qs_narrow_bin_parent_class)->unrealize (widget);
}

static void
qs_narrow_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NARROW)
    g_value_set_boolean (value, QS_NARROW_BIN (object)->narrow);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_narrow_bin_class_init (QsNarrowBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_narrow_bin_get_property;
  widget_class->get_request_mode = qs_narrow_bin_get_request_mode;
  widget_class->measure = qs_narrow_bin_measure;
  widget_class->size_allocate = qs_narrow_bin_size_allocate;
  widget_class->realize = qs_narrow_bin_realize;
  widget_class->unrealize = qs_narrow_bin_unrealize;

  properties[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_narrow_bin_init (QsNarrowBin *self)
{
  /* A layout manager would take the place of the functions above. */
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

gboolean
qs_narrow_bin_is_narrow (QsNarrowBin *self)
{
  g_return_val_if_fail (QS_IS_NARROW_BIN (self), FALSE);

  return self->narrow;
}
