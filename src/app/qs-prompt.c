#include "qs-prompt.h"

#include "qs-compat.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *entry;
  QsPromptFunc given;
  gpointer user_data;
} Prompt;

static void
answered_cb (const char *answer, gpointer data)
{
  Prompt *prompt = data;

  if (g_str_equal (answer, "apply"))
    prompt->given (gtk_editable_get_text (GTK_EDITABLE (prompt->entry)), prompt->user_data);
}

void
qs_prompt_for_text (GtkWidget *parent, const char *heading, const char *text, QsPromptFunc given,
                    gpointer user_data)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
  Prompt *prompt = g_memdup2 (&(Prompt){ entry, given, user_data }, sizeof (Prompt));
  QsQuestion question = {
    .heading = heading,
    .entry = entry,
    .answers = { { "apply", _ ("_Apply"), ADW_RESPONSE_SUGGESTED } },
  };

  g_object_set_data_full (G_OBJECT (entry), "prompt", prompt, g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  qs_compat_ask (parent, &question, answered_cb, prompt);
}
