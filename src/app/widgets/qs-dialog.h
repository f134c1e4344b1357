#pragma once

#include <gtk/gtk.h>

/* Shows @dialog, no larger than its parent, which may fill a small screen. */
void qs_dialog_present (gpointer dialog);
