/* Asks for one line of text. */
#pragma once

#include <gtk/gtk.h>

typedef void (*QsPromptFunc) (const char *text, gpointer user_data);

/* The strings need only last for the call. */
typedef struct {
  const char *heading;
  const char *body; /* Optional. */
  const char *verb; /* For the button, with a mnemonic. */
  const char *text;
  const char *objection; /* Optional; it is shown until the text changes. */

  /* Optional. While this fails its error is shown, and the text cannot be given. */
  gboolean (*check) (const char *text, gpointer user_data, GError **error);

  /* It is not called if the user cancels or leaves the text as it is, or if the window goes away.
   * The text that it gets lasts for that call. */
  QsPromptFunc given;
  gpointer user_data;
} QsPrompt;

void qs_prompt_present (const QsPrompt *prompt, GtkWidget *parent);

/* A prompt to edit any text, and apply it. */
void qs_prompt_for_text (GtkWidget *parent, const char *heading, const char *text,
                         QsPromptFunc given, gpointer user_data);
