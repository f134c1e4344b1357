/* A dialog with a long text to read and copy. */
#pragma once

#include <gtk/gtk.h>

/* Returns a dialog for qs_modal_present(). */
GtkWidget *qs_text_dialog_new (const char *title, const char *text);
