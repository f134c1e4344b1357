#include "qs-widget.h"

#define WANTED_POSITION_KEY "qs-wanted-position"

void
qs_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
qs_widget_set_accessible_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
qs_widget_toggle_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

gboolean
qs_widget_focus_child (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  return child != NULL && gtk_widget_child_focus (child, direction);
}

static void
make_menu_cb (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
qs_widget_defer_menu (GtkMenuButton *button, GMenuModel *menu)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));
  g_return_if_fail (G_IS_MENU_MODEL (menu));

  gtk_menu_button_set_create_popup_func (button, make_menu_cb, g_object_ref (menu), g_object_unref);
}

static gboolean
show_next_cb (GtkWidget *parent, GdkFrameClock *clock, gpointer user_data)
{
  GPtrArray *hidden = user_data;

  if (hidden->len == 0)
    return G_SOURCE_REMOVE;
  gtk_widget_set_visible (hidden->pdata[0], TRUE);
  g_ptr_array_remove_index (hidden, 0);
  return G_SOURCE_CONTINUE;
}

void
qs_widget_unfold (GtkWidget *parent, guint n_at_first)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  GPtrArray *hidden = g_ptr_array_new_with_free_func (g_object_unref);
  guint position = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child), position++) {
    if (position >= n_at_first && gtk_widget_get_visible (child)) {
      gtk_widget_set_visible (child, FALSE);
      g_ptr_array_add (hidden, g_object_ref (child));
    }
  }
  gtk_widget_add_tick_callback (parent, show_next_cb, hidden, (GDestroyNotify) g_ptr_array_unref);
}

static gboolean
scroll_once_sized_cb (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  guint position = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (view), WANTED_POSITION_KEY));

  if (gtk_widget_get_mapped (view) && gtk_widget_get_width (view) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_activate_action (view, "list.scroll-to-item", "u", position);
  return G_SOURCE_REMOVE;
}

void
qs_widget_scroll_to_item (GtkWidget *view, guint position)
{
  g_return_if_fail (GTK_IS_LIST_VIEW (view) || GTK_IS_GRID_VIEW (view));

  g_object_set_data (G_OBJECT (view), WANTED_POSITION_KEY, GUINT_TO_POINTER (position));
  if (scroll_once_sized_cb (view, NULL, NULL) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (view, scroll_once_sized_cb, NULL, NULL);
}

gboolean
qs_widget_focus_selected (GtkWidget *view)
{
  GtkWidget *item = gtk_widget_get_first_child (view);

  while (item != NULL && (gtk_widget_get_state_flags (item) & GTK_STATE_FLAG_SELECTED) == 0)
    item = gtk_widget_get_next_sibling (item);
  return item != NULL && gtk_widget_grab_focus (item);
}
