/* Everything that differs between the GTK and libadwaita versions that we build on. */
#pragma once

#include <adwaita.h>

/* Device pixels to a logical one; a fraction where GTK supports that. */
double qs_compat_get_scale (GtkWidget *widget);

/* Has a screen reader speak @message, where GTK can. */
void qs_compat_announce (GtkWidget *widget, const char *message);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share. */
void qs_compat_show_about (GtkWindow *parent, const char *first_property,
                           ...) G_GNUC_NULL_TERMINATED;

/* Gives a list's row or tile its accessible name. Its child must be set. */
void qs_compat_name_list_item (GtkListItem *item, const char *name);
