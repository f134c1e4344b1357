#include "qs-prompt.h"

#include "qs-modal.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* Pango would take long over a line that is much longer. */
#define MAX_LENGTH 2000

typedef struct {
  GtkEditable *entry;
  char *old_text;
  QsPromptFunc given;
  gpointer user_data;
} Prompt;

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Prompt *prompt = user_data;

  if (g_strcmp0 (qs_modal_ask_finish (result), "apply") == 0) {
    const char *text = gtk_editable_get_text (prompt->entry);

    if (!g_str_equal (text, prompt->old_text))
      prompt->given (text, prompt->user_data);
  }

  g_object_unref (prompt->entry);
  g_free (prompt->old_text);
  g_free (prompt);
}

void
qs_prompt_for_text (GtkWidget *parent, const char *heading, const char *text, QsPromptFunc given,
                    gpointer user_data)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));
  g_return_if_fail (text != NULL && given != NULL);

  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_LENGTH, "activates-default", TRUE, NULL);
  Prompt *prompt = g_new0 (Prompt, 1);
  QsQuestion question = {
    .heading = heading,
    .child = entry,
    .answers = { { .id = "apply", .label = _ ("_Apply"), .appearance = ADW_RESPONSE_SUGGESTED } },
  };

  prompt->entry = GTK_EDITABLE (g_object_ref_sink (entry));
  gtk_editable_set_text (prompt->entry, text);
  prompt->old_text = g_strdup (gtk_editable_get_text (prompt->entry));
  prompt->given = given;
  prompt->user_data = user_data;
  qs_widget_set_accessible_name (entry, heading);
  qs_modal_ask_async (parent, &question, answered_cb, prompt);
}
