/* The header bar of a narrow window. The main menu has all that it leaves out. */
#include "qs-window-private.h"

#define NARROW_WIDTH 640

static GtkWidgetClass *parent_class;

static void
surface_width_changed_cb (QsWindow *self, GParamSpec *pspec, GdkSurface *surface)
{
  gboolean narrow = gdk_surface_get_width (surface) < NARROW_WIDTH;

  if (self->narrow == narrow)
    return;
  self->narrow = narrow;

  gtk_stack_set_visible_child_name (self->new_game_buttons, narrow ? "narrow" : "wide");
  gtk_widget_set_visible (self->file_controls, !narrow);
  gtk_widget_set_visible (self->sidebar_button, !narrow);
  adw_view_switcher_set_policy (self->switcher, narrow ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                       : ADW_VIEW_SWITCHER_POLICY_WIDE);
}

/* The wide header bar is no reason to refuse a width at which it will have given way. */
static void
qs_window_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0) {
    parent_class->measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural,
                           minimum_baseline, natural_baseline);
    for_size = MAX (for_size, *minimum);
  }
  parent_class->measure (widget, orientation, for_size, minimum, natural, minimum_baseline,
                         natural_baseline);

  if (orientation == GTK_ORIENTATION_HORIZONTAL && !QS_WINDOW (widget)->narrow &&
      *minimum < NARROW_WIDTH)
    *minimum = 0;
}

static void
qs_window_realize (GtkWidget *widget)
{
  parent_class->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "notify::width",
                           G_CALLBACK (surface_width_changed_cb), widget, G_CONNECT_SWAPPED);
}

void
qs_window_class_add_narrowing (GtkWidgetClass *widget_class)
{
  parent_class = g_type_class_peek_parent (widget_class);
  widget_class->measure = qs_window_measure;
  widget_class->realize = qs_window_realize;
}
