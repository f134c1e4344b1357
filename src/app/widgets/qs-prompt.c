#include "qs-prompt.h"

#include "qs-label.h"
#include "qs-modal.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* Pango would take long over a line that is much longer. */
#define MAX_LENGTH 2000
#define SPACING 9

typedef struct {
  QsPrompt prompt; /* Its strings are gone. */
  char *old_text;
  GtkEditable *entry;
  GtkLabel *objection;
} Asking;

/* @objection may be NULL. */
static void
show_objection (Asking *asking, const char *objection)
{
  gtk_widget_set_visible (GTK_WIDGET (asking->objection), objection != NULL);
  qs_widget_toggle_css_class (GTK_WIDGET (asking->entry), "error", objection != NULL);
  if (objection != NULL)
    qs_label_set_and_announce (asking->objection, objection);
}

static void
check_text (Asking *asking)
{
  const char *text = gtk_editable_get_text (asking->entry);
  g_autoptr (GError) error = NULL;
  gboolean is_good = asking->prompt.check (text, asking->prompt.user_data, &error);

  show_objection (asking, is_good || text[0] == '\0' ? NULL : error->message);
  qs_compat_enable_answer (GTK_WIDGET (asking->entry), "apply",
                           is_good && !g_str_equal (text, asking->old_text));
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Asking *asking = user_data;

  g_signal_handlers_disconnect_by_data (asking->entry, asking);
  if (g_strcmp0 (qs_modal_ask_finish (result), "apply") == 0) {
    const char *text = gtk_editable_get_text (asking->entry);

    if (!g_str_equal (text, asking->old_text))
      asking->prompt.given (text, asking->prompt.user_data);
  }

  g_object_unref (asking->entry);
  g_free (asking->old_text);
  g_free (asking);
}

void
qs_prompt_present (const QsPrompt *prompt, GtkWidget *parent)
{
  g_return_if_fail (prompt != NULL && prompt->text != NULL && prompt->given != NULL);
  g_return_if_fail (GTK_IS_WIDGET (parent));

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_LENGTH, "activates-default", TRUE, NULL);
  Asking *asking = g_new0 (Asking, 1);
  QsQuestion question = {
    .heading = prompt->heading,
    .body = prompt->body,
    .child = box,
    .answers = { { .id = "apply", .label = prompt->verb, .appearance = ADW_RESPONSE_SUGGESTED } },
  };

  asking->prompt = *prompt;
  asking->entry = GTK_EDITABLE (g_object_ref_sink (entry));
  gtk_editable_set_text (asking->entry, prompt->text);
  asking->old_text = g_strdup (gtk_editable_get_text (asking->entry));
  asking->objection =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "justify",
                    GTK_JUSTIFY_CENTER, "css-classes", (const char *[]){ "error", NULL }, NULL);
  qs_widget_set_accessible_name (entry, prompt->heading);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (asking->objection));

  qs_modal_ask_async (parent, &question, answered_cb, asking);
  gtk_widget_grab_focus (entry);
  if (prompt->check != NULL) {
    g_signal_connect_swapped (entry, "changed", G_CALLBACK (check_text), asking);
    check_text (asking);
  }
  show_objection (asking, prompt->objection);
}

void
qs_prompt_for_text (GtkWidget *parent, const char *heading, const char *text, QsPromptFunc given,
                    gpointer user_data)
{
  QsPrompt prompt = {
    .heading = heading, .verb = _ ("_Apply"), .text = text, .given = given, .user_data = user_data
  };

  qs_prompt_present (&prompt, parent);
}
