#pragma once

#include <gtk/gtk.h>

/* Shows @dialog, no larger than its parent if that is as narrow as a phone. */
void qs_dialog_present (gpointer dialog);
