#include "qs-go-library-controller.h"

#include "qs-go-selection.h"
#include "qs-go-transfer.h"
#include "qs-modal.h"
#include "qs-prompt.h"
#include "qs-record-filters.h"
#include "qs-sentence.h"
#include "qs-text-dialog.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define MAX_LINK_LENGTH 200

struct _QsGoLibraryController {
  GObject parent_instance;

  QsGoContext context;
  QsGoTransfer *transfer;
  gboolean shows_failure;
  char *unreadable; /* A paragraph for each file that the last import could not read. */
};

G_DEFINE_FINAL_TYPE (QsGoLibraryController, qs_go_library_controller, G_TYPE_OBJECT)

static QsGoLibrary *
get_library (QsGoLibraryController *self)
{
  return qs_go_session_get_library (self->context.session);
}

/* Adding files */

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  g_autoptr (GListModel) chosen = qs_modal_choose_files_finish (result);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (chosen == NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));
  qs_go_transfer_add_files (self->transfer, files);
}

static void
add_files_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  g_autoptr (GListModel) filters = qs_record_filters_new_for_opening ();
  QsFileRequest request = { .title = _ ("Add Games"), .filters = filters };

  qs_modal_choose_files_async (self->context.window, &request, files_chosen_cb, self);
}

static void
add_folder_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  QsFileRequest request = { .title = _ ("Add Games"), .wants_folder = TRUE };

  qs_modal_choose_files_async (self->context.window, &request, files_chosen_cb, self);
}

static void
add_uris_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  g_autofree const char **uris = g_variant_get_strv (parameter, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char **uri = uris; *uri != NULL; uri++)
    g_ptr_array_add (files, g_file_new_for_uri (*uri));
  qs_go_transfer_add_files (self->transfer, files);
}

static void
add_document_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  QsGoDocument *document = qs_go_session_get_document (self->context.session);
  const QsGoOrigin *origin = qs_go_document_get_origin (document);
  g_autofree char *name = origin->file != NULL ? g_file_get_parse_name (origin->file)
                                               : qs_go_document_dup_name (document);

  if (origin->is_played || origin->link.id != 0)
    qs_go_session_keep_async (self->context.session, NULL, NULL);
  else
    qs_go_transfer_add_collection (self->transfer, qs_go_document_get_collection (document), name);
}

/* Fetching */

static void
fetch_archive_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_transfer_fetch_archive (QS_GO_LIBRARY_CONTROLLER (user_data)->transfer);
}

/* It holds the box, which the question lets go of before it is answered. */
typedef struct {
  QsGoLibraryController *controller;
  GtkBox *box;
  GtkEditable *entry;
  GtkCheckButton *is_own_name;
} OnlineForm;

static void
online_answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree OnlineForm *form = user_data;
  g_autofree char *wanted = g_strstrip (g_strdup (gtk_editable_get_text (form->entry)));

  if (g_strcmp0 (qs_modal_ask_finish (result), "fetch") == 0 && wanted[0] != '\0') {
    qs_go_session_set_mode (form->controller->context.session, QS_GO_MODE_LIBRARY);
    qs_go_session_set_shown (form->controller->context.session, TRUE);
    qs_go_transfer_fetch_online (form->controller->transfer, wanted,
                                 gtk_check_button_get_active (form->is_own_name));
  }
  g_object_unref (form->box);
}

static void
fetch_online_cb (GSimpleAction *action, GVariant *link, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  OnlineForm *form = g_new (OnlineForm, 1);
  g_autofree char *text = g_strstrip (g_variant_dup_string (link, NULL));
  g_auto (GStrv) own_names =
      g_settings_get_strv (qs_go_library_get_settings (get_library (self)), "library-names");

  form->controller = self;
  form->box = g_object_ref_sink (
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9, NULL));
  form->entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_LINK_LENGTH, "activates-default",
                              TRUE, "text", text, NULL);
  form->is_own_name =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("The user name is _mine"), "use-underline",
                    TRUE, "active", own_names[0] == NULL, "visible", text[0] == '\0', NULL);
  qs_widget_set_accessible_name (GTK_WIDGET (form->entry), _ ("User Name or Link"));
  gtk_box_append (form->box, GTK_WIDGET (form->entry));
  gtk_box_append (form->box, GTK_WIDGET (form->is_own_name));

  QsQuestion question = {
    .heading = _ ("Games from online-go.com"),
    .body = _ ("Give a user name, or the link of a finished game."),
    .child = GTK_WIDGET (form->box),
    .answers = { { .id = "fetch", .label = _ ("_Fetch"), .appearance = ADW_RESPONSE_SUGGESTED } },
  };
  qs_modal_ask_async (GTK_WIDGET (self->context.window), &question, online_answered_cb, form);
  gtk_widget_grab_focus (GTK_WIDGET (form->entry));
}

/* Exporting */

static void
folder_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) folder = qs_modal_choose_file_finish (result);

  if (folder != NULL)
    qs_go_transfer_export (QS_GO_LIBRARY_CONTROLLER (user_data)->transfer, folder);
}

static void
export_library_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  QsFileRequest request = { .title = _ ("Export All Games"), .wants_folder = TRUE };

  qs_modal_choose_files_async (self->context.window, &request, folder_chosen_cb, self);
}

/* Progress and outcome */

static void
cancel_transfer_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_transfer_cancel (QS_GO_LIBRARY_CONTROLLER (user_data)->transfer);
}

static void
show_status (QsGoLibraryController *self)
{
  g_autofree char *status = NULL;

  g_object_get (self->transfer, "status", &status, NULL);
  if (status == NULL) {
    qs_notice_bar_hide (self->context.notices, QS_NOTICE_TRANSFERRING);
    return;
  }
  qs_notice_bar_show (self->context.notices, QS_NOTICE_TRANSFERRING, status, _ ("Cancel"),
                      "win.cancel-transfer");
}

static char *
describe_outcome (const QsGoTransferOutcome *outcome)
{
  const QsLibraryTally *tally = &outcome->tally;
  GString *words = g_string_new (NULL);

  if (outcome->is_export)
    g_string_printf (words, _ ("Games exported: %d"), outcome->n_exported);
  else
    g_string_printf (words, _ ("Games added: %d"), tally->n_added);
  if (tally->n_known > 0)
    g_string_append_printf (g_string_append (words, " · "), _ ("already there: %d"),
                            tally->n_known);
  if (tally->n_failures > 0)
    g_string_append_printf (g_string_append (words, " · "), _ ("unreadable: %d"),
                            tally->n_failures);
  return g_string_free (words, FALSE);
}

static void
report_failure (QsNoticeBar *notices, const QsGoTransferOutcome *outcome)
{
  const char *cause = outcome->error->message;

  if (outcome->is_export)
    qs_notice_bar_report (notices, QS_NOTICE_FAILURE, _ ("Could not export all games. %s."), cause);
  else if (outcome->tally.n_added > 0)
    qs_notice_bar_report (notices, QS_NOTICE_FAILURE, _ ("Could not add all games. %s."), cause);
  else
    qs_notice_bar_report (notices, QS_NOTICE_FAILURE, _ ("No games were added. %s."), cause);
}

static void
finished_cb (QsGoLibraryController *self, const QsGoTransferOutcome *outcome)
{
  QsNoticeBar *notices = self->context.notices;
  const QsLibraryTally *tally = &outcome->tally;
  gboolean has_failed =
      outcome->error != NULL && !g_error_matches (outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_autofree char *words = describe_outcome (outcome);
  GString *unreadable = g_string_new (NULL);

  for (guint i = 0; i < tally->failures->len; i++) {
    g_autofree char *sentence = qs_sentence_end (tally->failures->pdata[i]);

    g_string_append_printf (unreadable, "%s%s", i > 0 ? "\n\n" : "", sentence);
  }
  g_free (self->unreadable);
  self->unreadable = g_string_free (unreadable, FALSE);

  qs_notice_bar_hide (notices, QS_NOTICE_FAILURE);
  qs_notice_bar_hide (notices, QS_NOTICE_LIBRARY);
  self->shows_failure = has_failed;
  if (has_failed)
    report_failure (notices, outcome);
  if (!has_failed || tally->n_added + tally->n_failures + outcome->n_exported > 0)
    qs_notice_bar_show (notices, QS_NOTICE_LIBRARY, words, _ ("Show Why"),
                        tally->n_failures > 0 ? "win.show-unreadable" : NULL);
}

/* An outcome has been seen by the time that the user turns to something else. */
static void
mode_changed_cb (QsGoLibraryController *self)
{
  if (qs_go_session_get_mode (self->context.session) == QS_GO_MODE_LIBRARY &&
      qs_go_session_is_shown (self->context.session))
    return;
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_LIBRARY);
  if (self->shows_failure)
    qs_notice_bar_hide (self->context.notices, QS_NOTICE_FAILURE);
  self->shows_failure = FALSE;
}

static void
show_unreadable_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoLibraryController *self = user_data;

  qs_modal_present (qs_text_dialog_new (_ ("Unreadable Files"), self->unreadable),
                    GTK_WIDGET (self->context.window));
}

/* The user's own games */

static void
names_given_cb (const char *text, gpointer user_data)
{
  g_auto (GStrv) names = g_regex_split_simple ("\\s*[,，、]\\s*", text, 0, 0);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    if (g_strstrip (*name)[0] != '\0')
      g_strv_builder_add (builder, *name);

  g_auto (GStrv) kept = g_strv_builder_end (builder);
  g_settings_set_strv (qs_go_library_get_settings (get_library (user_data)), "library-names",
                       (const char *const *) kept);
}

static void
my_names_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoLibraryController *self = user_data;
  g_auto (GStrv) names = qs_go_library_dup_names (get_library (self));
  g_autofree char *text = g_strjoinv (", ", names);

  qs_prompt_for_text (GTK_WIDGET (self->context.window), _ ("Your Names, with Commas Between"),
                      text, names_given_cb, self);
}

static void
review_my_games_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_selection_review_own_games (get_library (user_data));
}

/* GObject */

static void
qs_go_library_controller_dispose (GObject *object)
{
  QsGoLibraryController *self = QS_GO_LIBRARY_CONTROLLER (object);

  if (self->transfer != NULL)
    qs_go_transfer_cancel (self->transfer);
  g_clear_object (&self->transfer);
  g_clear_pointer (&self->unreadable, g_free);

  G_OBJECT_CLASS (qs_go_library_controller_parent_class)->dispose (object);
}

static void
qs_go_library_controller_class_init (QsGoLibraryControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_library_controller_dispose;
}

static void
qs_go_library_controller_init (QsGoLibraryController *self)
{
  self->unreadable = g_strdup ("");
}

QsGoLibraryController *
qs_go_library_controller_new (const QsGoContext *context)
{
  static const GActionEntry entries[] = {
    { .name = "add-files", .activate = add_files_cb },
    { .name = "add-folder", .activate = add_folder_cb },
    { .name = "add-uris", .activate = add_uris_cb, .parameter_type = "as" },
    { .name = "add-document", .activate = add_document_cb },
    { .name = "fetch-archive", .activate = fetch_archive_cb },
    { .name = "fetch-online", .activate = fetch_online_cb, .parameter_type = "s" },
    { .name = "export-library", .activate = export_library_cb },
    { .name = "cancel-transfer", .activate = cancel_transfer_cb },
    { .name = "show-unreadable", .activate = show_unreadable_cb },
    { .name = "my-names", .activate = my_names_cb },
    { .name = "review-my-games", .activate = review_my_games_cb },
  };

  g_return_val_if_fail (context != NULL, NULL);

  QsGoLibraryController *self = g_object_new (QS_TYPE_GO_LIBRARY_CONTROLLER, NULL);

  self->context = *context;
  self->transfer = qs_go_transfer_new (get_library (self));
  g_action_map_add_action_entries (context->actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->transfer, "notify::status", G_CALLBACK (show_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->transfer, "finished", G_CALLBACK (finished_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context->session, "notify::mode", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context->session, "notify::shown", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
