/* Our records in the desktop's list of recent files. Neither function keeps its argument. */
#pragma once

#include <gtk/gtk.h>

void qs_recent_add (GFile *file);

/* The items use the action "win.open-uri". */
void qs_recent_fill_menu (GMenu *menu);
