#include "qs-prompt.h"

#include "qs-compat.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *entry;
  char *old_text;
  QsPromptFunc given;
  gpointer user_data;
} Prompt;

static void
free_prompt (gpointer prompt)
{
  g_free (((Prompt *) prompt)->old_text);
  g_free (prompt);
}

static void
answered_cb (const char *answer, gpointer data)
{
  Prompt *prompt = data;
  const char *text = gtk_editable_get_text (GTK_EDITABLE (prompt->entry));

  if (g_str_equal (answer, "apply") && !g_str_equal (text, prompt->old_text))
    prompt->given (text, prompt->user_data);
}

void
qs_prompt_for_text (GtkWidget *parent, const char *heading, const char *text, QsPromptFunc given,
                    gpointer user_data)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
  Prompt *prompt =
      g_memdup2 (&(Prompt){ entry, g_strdup (text), given, user_data }, sizeof (Prompt));
  QsQuestion question = {
    .heading = heading,
    .child = entry,
    .answers = { { "apply", _ ("_Apply"), ADW_RESPONSE_SUGGESTED } },
  };

  g_object_set_data_full (G_OBJECT (entry), "prompt", prompt, free_prompt);
  qs_widget_set_accessible_name (entry, heading);
  qs_compat_ask (parent, &question, answered_cb, prompt);
}
