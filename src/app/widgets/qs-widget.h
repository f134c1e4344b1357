/* Short forms of calls that many widgets make. */
#pragma once

#include <gtk/gtk.h>

/* What a screen reader calls the widget. */
void qs_widget_set_accessible_name (GtkWidget *widget, const char *name);

/* What a screen reader says after the name. */
void qs_widget_set_accessible_description (GtkWidget *widget, const char *description);

/* Adds @css_class if @present, and otherwise removes it. */
void qs_widget_toggle_css_class (GtkWidget *widget, const char *css_class, gboolean present);

/* The focus method for an AdwBin that overrides grab_focus. GTK's own would call that on the way
 * in and on the way back, so Tab would skip controls and Shift+Tab would go round in circles. */
gboolean qs_widget_focus_child (GtkWidget *widget, GtkDirectionType direction);

/* Gives @button its @menu when it is first pressed, since making a menu takes milliseconds. */
void qs_widget_defer_menu (GtkMenuButton *button, GMenuModel *menu);

/* Hides the children of @parent after the first @n_at_first, and brings one back with each frame.
 * It is for a long column, whose texts would take several frames' time to lay out. */
void qs_widget_unfold (GtkWidget *parent, guint n_at_first);

/* Brings an item of a list or grid view into sight. If @view is on show and has no size yet, that
 * waits for it, since GTK would scroll to where there are no items. */
void qs_widget_scroll_to_item (GtkWidget *view, guint position);

/* Gives the focus to the first selected item of a list or grid view. Returns FALSE if none of them
 * has a widget now. */
gboolean qs_widget_focus_selected (GtkWidget *view);
