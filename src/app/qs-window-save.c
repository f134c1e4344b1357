/* Saving, and the questions that keep work from being lost. */
#include "qs-compat.h"
#include "qs-file.h"
#include "qs-go-document-io.h"
#include "qs-recent.h"
#include "qs-window-private.h"

#include <glib/gi18n.h>

typedef struct {
  QsWindow *window;
  GFile *file;
} Save;

static void save_to (QsWindow *self, GFile *file, gboolean overwrite);

/* Returns what was to be done before. */
static QsWindowFunc
plan (QsWindow *self, QsWindowFunc after_saving)
{
  QsWindowFunc before = self->after_saving;

  self->after_saving = after_saving;
  qs_window_update_actions (self);
  return before;
}

static void
target_chosen_cb (GtkWindow *window, GFile *file)
{
  /* The chooser has asked about replacing. */
  if (file != NULL)
    save_to (QS_WINDOW (window), file, TRUE);
  else
    plan (QS_WINDOW (window), NULL);
}

static void
save_as (QsWindow *self)
{
  g_autoptr (GListModel) filters = qs_window_new_record_filters (TRUE);
  g_autofree char *name = qs_go_document_suggest_name (self->document, "sgf");
  QsFileRequest request = { _ ("Save As"), filters,
                            qs_go_document_get_origin (self->document)->file, name };

  qs_window_stop_clocks (self);
  qs_compat_choose_file (GTK_WINDOW (self), &request, target_chosen_cb);
}

static void
save (QsWindow *self)
{
  const QsGoOrigin *origin = qs_go_document_get_origin (self->document);

  if (origin->file == NULL || origin->converted)
    save_as (self);
  else
    save_to (self, origin->file, FALSE);
}

static void
conflict_answered_cb (const char *answer, gpointer user_data)
{
  QsWindow *self = user_data;
  GFile *file = qs_go_document_get_origin (self->document)->file;

  if (g_str_equal (answer, "replace") && file != NULL)
    save_to (self, file, TRUE);
  else if (g_str_equal (answer, "save-as"))
    save_as (self);
  else
    plan (self, NULL);
}

static void
ask_about_conflict (QsWindow *self)
{
  g_autofree char *name = qs_go_document_dup_name (self->document);
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Replacing it discards those changes."), name);
  QsQuestion question = {
    _ ("The File Has Changed"),
    body,
    .answers = { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                 { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED } },
  };

  qs_compat_ask (GTK_WIDGET (self), &question, conflict_answered_cb, self);
}

static void
report_failure (QsWindow *self, GFile *file, const GError *error)
{
  g_autofree char *name = qs_file_dup_name (file);
  g_autofree char *words = g_strdup_printf (
      _ ("Could not save “%s”. %s. Your game is still open here."), name, error->message);

  plan (self, NULL);
  qs_notice_bar_show (self->notices, QS_NOTICE_NO_SAVE, words, _ ("Save As…"), "win.save-as");
}

static void
saved_cb (GObject *document, GAsyncResult *result, gpointer user_data)
{
  g_autofree Save *done = user_data;
  g_autoptr (QsWindow) self = done->window;
  g_autoptr (GFile) file = done->file;
  g_autoptr (GError) error = NULL;

  self->saving = FALSE;
  qs_notice_bar_hide (self->notices, QS_NOTICE_SAVING);
  qs_window_update_actions (self);

  if (qs_go_document_save_finish (QS_GO_DOCUMENT (document), result, &error)) {
    for (QsNotice topic = QS_NOTICE_NO_SAVE; topic <= QS_NOTICE_REPAIRS; topic++)
      qs_notice_bar_hide (self->notices, topic);
    g_clear_pointer (&self->chosen_encoding, g_free);
    qs_recent_add (file);
    qs_go_draft_flush (self->draft, NULL);
    qs_go_page_say (self->go_page, _ ("Saved"));
    if (self->after_saving != NULL)
      qs_window_settle (self, plan (self, NULL));
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_about_conflict (self);
  } else {
    report_failure (self, file, error);
  }
}

static void
save_to (QsWindow *self, GFile *file, gboolean overwrite)
{
  Save started = { g_object_ref (self), g_object_ref (file) };

  qs_go_page_stop_review (self->go_page);
  self->saving = TRUE;
  qs_window_update_actions (self);
  qs_notice_bar_show (self->notices, QS_NOTICE_SAVING, _ ("Saving…"), NULL, NULL);
  qs_go_document_save_async (self->document, file, overwrite, saved_cb,
                             g_memdup2 (&started, sizeof started));
}

static void
settled_cb (const char *answer, gpointer user_data)
{
  QsWindow *self = user_data;

  if (g_str_equal (answer, "save"))
    save (self);
  else if (g_str_equal (answer, "discard"))
    plan (self, NULL) (self);
  else
    plan (self, NULL);
}

void
qs_window_settle (QsWindow *self, QsWindowFunc then)
{
  qs_go_page_stop_review (self->go_page);
  if (!self->saving && self->after_saving == NULL && !qs_go_document_is_modified (self->document)) {
    then (self);
    return;
  }

  if (plan (self, then) != NULL || self->saving)
    return;

  g_autofree char *name = qs_go_document_dup_name (self->document);
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), name);
  QsQuestion question = {
    _ ("Save This Game?"),
    body,
    .answers = { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                 { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } },
  };
  qs_window_stop_clocks (self);
  qs_compat_ask (GTK_WIDGET (self), &question, settled_cb, self);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as (self);
}

void
qs_window_init_saving (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "save", .activate = save_cb },
    { .name = "save-as", .activate = save_as_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
