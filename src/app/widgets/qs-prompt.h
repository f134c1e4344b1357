/* Asks for one line of text. */
#pragma once

#include <gtk/gtk.h>

typedef void (*QsPromptFunc) (const char *text, gpointer user_data);

/* @given is not called if the user cancels or leaves the text as it is, or if the window goes away.
 * The text that it gets lasts for that call. */
void qs_prompt_for_text (GtkWidget *parent, const char *heading, const char *text,
                         QsPromptFunc given, gpointer user_data);
