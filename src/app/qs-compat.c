#include "qs-compat.h"

double
qs_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;

  if (surface != NULL)
    return gdk_surface_get_scale (surface);
#endif
  return gtk_widget_get_scale_factor (widget);
}

void
qs_compat_announce (GtkWidget *widget, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

void
qs_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  GObject *about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, properties);
  adw_dialog_present (ADW_DIALOG (about), GTK_WIDGET (parent));
#else
  GObject *about = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, properties);
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
#endif
  va_end (properties);
}

void
qs_compat_name_list_item (GtkListItem *item, const char *name)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label (item, name);
#else
  GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (item));

  if (row != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
#endif
}
