#include "qs-go-opener.h"

#include "qs-action.h"
#include "qs-cancellable.h"
#include "qs-file.h"
#include "qs-go-document-io.h"
#include "qs-go-game-branches.h"
#include "qs-modal.h"
#include "qs-online-games.h"
#include "qs-recent.h"
#include "qs-record-filters.h"
#include "qs-sentence.h"
#include "qs-sgf.h"

#include <glib/gi18n.h>

struct _QsGoOpener {
  GObject parent_instance;

  QsGoContext context;
  QsGoSaver *saver;
  GSignalGroup *document_signals;
  GCancellable *cancellable;
  guint n_loads;
  char *wanted_encoding; /* For reading the file again; NULL to detect it. */
};

G_DEFINE_FINAL_TYPE (QsGoOpener, qs_go_opener, G_TYPE_OBJECT)

enum {
  PRESENT_FILE,
  OPENED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* It keeps the window alive, and so the opener. */
typedef struct {
  QsGoOpener *opener;
  char *name;             /* Of the file, or NULL for a text. */
  QsGoDocument *replaced; /* When reopening, with its count of edits. */
  guint64 n_edits;
} Load;

static void
free_load (Load *load)
{
  g_object_unref (load->opener->context.window);
  g_clear_object (&load->replaced);
  g_free (load->name);
  g_free (load);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Load, free_load)

static QsGoDocument *
get_document (QsGoOpener *self)
{
  return qs_go_session_get_document (self->context.session);
}

static GFile *
get_file (QsGoOpener *self)
{
  return qs_go_document_get_origin (get_document (self))->file;
}

static gboolean
present_file (QsGoOpener *self, GFile *file)
{
  gboolean is_presented = FALSE;

  if (file != NULL)
    g_signal_emit (self, signals[PRESENT_FILE], 0, file, &is_presented);
  return is_presented;
}

/* Loading */

static void
report_failure (const Load *load, const GError *error)
{
  QsNoticeBar *notices = load->opener->context.notices;

  if (load->name != NULL)
    qs_notice_bar_report (notices, QS_NOTICE_FAILURE, _ ("Could not open “%s”. %s."), load->name,
                          error->message);
  else
    qs_notice_bar_report (notices, QS_NOTICE_FAILURE, _ ("Could not open the text. %s."),
                          error->message);
}

/* Edits made during the load, or being made in a dialog, were not given up, and keep their window.
 */
static gboolean
may_replace (const Load *load)
{
  QsGoDocument *document = get_document (load->opener);

  return load->replaced == document && load->n_edits == qs_go_document_count_edits (document) &&
         !qs_go_saver_is_saving (load->opener->saver) &&
         !qs_go_session_is_interrupted (load->opener->context.session);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Load) load = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QsGoDocument) document = qs_go_document_load_finish (result, &error);
  QsGoOpener *self = load->opener;

  self->n_loads--;
  if (self->n_loads == 0)
    qs_notice_bar_hide (self->context.notices, QS_NOTICE_OPENING);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (document == NULL) {
    report_failure (load, error);
    return;
  }

  GFile *file = qs_go_document_get_origin (document)->file;
  if (file != NULL)
    qs_recent_add (file);

  if (may_replace (load))
    qs_go_session_reopen (self->context.session, document);
  else if (load->replaced != NULL || !present_file (self, file))
    g_signal_emit (self, signals[OPENED], 0, document);
}

/* @file is NULL for a text. */
static Load *
begin_load (QsGoOpener *self, GFile *file)
{
  Load *load = g_new0 (Load, 1);

  g_object_ref (self->context.window);
  load->opener = self;
  load->name = file != NULL ? qs_file_dup_name (file) : NULL;

  /* What the user tries next puts the last failure out of date. */
  if (self->n_loads == 0)
    qs_notice_bar_hide (self->context.notices, QS_NOTICE_FAILURE);
  self->n_loads++;

  g_autofree char *words =
      file != NULL ? g_strdup_printf (_ ("Opening “%s”…"), load->name) : g_strdup (_ ("Opening…"));
  qs_notice_bar_show (self->context.notices, QS_NOTICE_OPENING, words, _ ("Cancel"),
                      "win.cancel-opening");
  return load;
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_opener_cancel (QS_GO_OPENER (user_data));
}

/* Files */

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoOpener *self = user_data;
  g_autoptr (GListModel) files = qs_modal_choose_files_finish (result);

  if (files == NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    qs_go_opener_open_file (self, file);
  }
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoOpener *self = user_data;
  g_autoptr (GListModel) filters = qs_record_filters_new_for_opening ();
  QsFileRequest request = { .title = _ ("Open"), .filters = filters, .beside = get_file (self) };

  qs_modal_choose_files_async (self->context.window, &request, files_chosen_cb, self);
}

static void
open_folder_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoOpener *self = user_data;
  QsFileRequest request = { .title = _ ("Open Folder"),
                            .beside = get_file (self),
                            .wants_folder = TRUE };

  qs_modal_choose_files_async (self->context.window, &request, files_chosen_cb, self);
}

static void
open_uri_cb (GSimpleAction *action, GVariant *uri, gpointer user_data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  qs_go_opener_open_file (QS_GO_OPENER (user_data), file);
}

static void
reopen (QsGoOpener *self)
{
  GFile *file = get_file (self);
  if (file == NULL)
    return;

  Load *load = begin_load (self, file);
  load->replaced = g_object_ref (get_document (self));
  load->n_edits = qs_go_document_count_edits (load->replaced);
  qs_go_document_load_async (file, self->wanted_encoding, self->cancellable, loaded_cb, load);
}

static void
reopen_answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  if (g_strcmp0 (qs_modal_ask_finish (result), "reopen") == 0)
    reopen (QS_GO_OPENER (user_data));
}

static void
reopen_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoOpener *self = user_data;
  const char *encoding = g_variant_get_string (parameter, NULL);
  QsQuestion question = {
    .heading = _ ("Discard Your Changes?"),
    .body = _ ("Reading the file again discards what you have not saved."),
    .answers = { { .id = "reopen",
                   .label = _ ("_Discard"),
                   .appearance = ADW_RESPONSE_DESTRUCTIVE } },
  };

  g_free (self->wanted_encoding);
  self->wanted_encoding = encoding[0] != '\0' ? g_strdup (encoding) : NULL;
  if (qs_go_session_has_unsaved_work (self->context.session))
    qs_modal_ask_async (GTK_WIDGET (self->context.window), &question, reopen_answered_cb, self);
  else
    reopen (self);
}

/* Games of the library */

/* A game opens in this window only if nothing there would be lost or need a question first. */
static gboolean
may_take_window (QsGoOpener *self)
{
  QsGoSession *session = self->context.session;

  return qs_go_session_get_mode (session) == QS_GO_MODE_LIBRARY &&
         !qs_go_session_has_unsaved_work (session) && !qs_go_session_is_interrupted (session) &&
         !qs_go_saver_is_busy (self->saver) &&
         !qs_go_document_needs_keeping (qs_go_session_get_document (session)) &&
         !qs_go_match_is_under_way (qs_go_session_get_match (session));
}

static void
place_opened_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QsGoDocument) document = qs_go_keeper_open_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsGoOpener *self = user_data;

  if (document == NULL)
    qs_notice_bar_report (self->context.notices, QS_NOTICE_FAILURE,
                          _ ("Could not open the library. %s."), error->message);
  else if (may_take_window (self))
    qs_go_session_open (self->context.session, document);
  else
    g_signal_emit (self, signals[OPENED], 0, document);
}

static void
open_place_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoOpener *self = user_data;
  QsGoPlace place = { 0 };

  g_variant_get (parameter, "(xuy)", &place.game, &place.depth, &place.symmetry);
  qs_go_keeper_open_async (qs_go_session_get_keeper (self->context.session), place,
                           self->cancellable, place_opened_cb, self);
}

/* The clipboard and drops. A value holds a text or a list of files. */

/* Returns FALSE unless @text is a link that the library can fetch. */
static gboolean
offer_to_fetch (QsGoOpener *self, const char *text)
{
  if (!qs_online_games_is_link (text))
    return FALSE;
  return gtk_widget_activate_action (GTK_WIDGET (self->context.window), "win.fetch-online", "s",
                                     text);
}

static void
open_files (QsGoOpener *self, GSList *files)
{
  QsGoSession *session = self->context.session;
  gboolean is_for_library =
      qs_go_session_is_shown (session) && qs_go_session_get_mode (session) == QS_GO_MODE_LIBRARY;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (GSList *file = files; file != NULL; file = file->next) {
    g_autofree char *uri = g_file_get_uri (file->data);

    if (offer_to_fetch (self, uri))
      return;
    if (is_for_library)
      g_strv_builder_add (builder, uri);
    else
      qs_go_opener_open_file (self, file->data);
  }

  g_auto (GStrv) uris = g_strv_builder_end (builder);
  if (uris[0] != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->context.window), "win.add-uris", "^as", uris);
}

static void
open_value (QsGoOpener *self, const GValue *value)
{
  if (!G_VALUE_HOLDS_STRING (value)) {
    open_files (self, g_value_get_boxed (value));
    return;
  }

  const char *text = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
  if (!offer_to_fetch (self, text))
    qs_go_document_load_text_async (text, self->cancellable, loaded_cb, begin_load (self, NULL));
}

static void
paste_value (QsGoOpener *self, const GValue *value)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL || !qs_sgf_is_branch (text))
    open_value (self, value);
  else if (qs_go_game_paste_branch (qs_go_session_get_game (self->context.session), text, &error))
    qs_go_session_set_mode (self->context.session, QS_GO_MODE_STUDY);
  else
    qs_go_page_say (self->context.page, error->message);
}

static gboolean
dropped_cb (QsGoOpener *self, const GValue *value)
{
  open_value (self, value);
  return TRUE;
}

static void
report_empty_clipboard (QsGoOpener *self)
{
  qs_notice_bar_report (self->context.notices, QS_NOTICE_FAILURE,
                        _ ("The clipboard holds no record."));
}

/* Returns NULL if there is nothing to do. After a cancellation, @self may be gone. */
static const GValue *
finish_reading (QsGoOpener *self, GdkClipboard *clipboard, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (clipboard, result, &error);

  if (value == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report_empty_clipboard (self);
  return value;
}

static void
read_to_open_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoOpener *self = user_data;
  const GValue *value = finish_reading (self, GDK_CLIPBOARD (source), result);

  if (value != NULL)
    open_value (self, value);
}

static void
read_to_paste_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoOpener *self = user_data;
  const GValue *value = finish_reading (self, GDK_CLIPBOARD (source), result);

  if (value != NULL)
    paste_value (self, value);
}

static void
read_clipboard (QsGoOpener *self, GAsyncReadyCallback callback)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->context.window));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_files = gdk_content_formats_contain_mime_type (formats, "text/uri-list");

  /* Older GTK leaks a read that cannot succeed. */
  if (!has_files && !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)) {
    report_empty_clipboard (self);
    return;
  }
  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->cancellable, callback, self);
}

static void
open_clipboard_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  read_clipboard (QS_GO_OPENER (user_data), read_to_open_cb);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  read_clipboard (QS_GO_OPENER (user_data), read_to_paste_cb);
}

static void
accept_drops (QsGoOpener *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (dropped_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->context.window), GTK_EVENT_CONTROLLER (target));
}

/* The open document */

static void
update_actions (QsGoOpener *self)
{
  gboolean can_reopen = qs_go_session_is_shown (self->context.session) &&
                        !qs_go_saver_is_busy (self->saver) && get_file (self) != NULL;

  qs_action_set_enabled (self->context.actions, "reopen", can_reopen);
}

static void
show_warnings (QsGoOpener *self)
{
  g_autoptr (GPtrArray) sentences = qs_go_document_dup_warnings (get_document (self));
  g_autofree char *text = NULL;

  for (guint i = 0; i < sentences->len; i++) {
    g_autofree char *earlier = text;

    text = qs_sentence_join (earlier, sentences->pdata[i]);
  }
  if (sentences->len > 0)
    qs_notice_bar_show (self->context.notices, QS_NOTICE_REPAIRS, text, NULL, NULL);
  else
    qs_notice_bar_hide (self->context.notices, QS_NOTICE_REPAIRS);
}

static void
document_replaced_cb (QsGoOpener *self)
{
  const char *encoding =
      qs_collection_get_encoding (qs_go_document_get_collection (get_document (self)));

  qs_notice_bar_hide (self->context.notices, QS_NOTICE_DISK);
  qs_action_set_state (self->context.actions, "reopen", g_variant_new_string (encoding));
  update_actions (self);
}

static void
saved_cb (QsGoOpener *self)
{
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_DISK);
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_REPAIRS);
}

static void
changed_on_disk_cb (QsGoOpener *self)
{
  QsGoFileState state = qs_go_document_get_file_state (get_document (self));
  const char *encoding = qs_go_document_get_origin (get_document (self))->encoding;
  g_autofree char *reload = g_strconcat ("win.reopen::", encoding, NULL);

  if (qs_go_saver_is_saving (self->saver))
    return;
  if (state == QS_GO_FILE_UNCHANGED)
    qs_notice_bar_hide (self->context.notices, QS_NOTICE_DISK);
  else if (state == QS_GO_FILE_GONE)
    qs_notice_bar_show (self->context.notices, QS_NOTICE_DISK,
                        _ ("The file has been moved or deleted."), _ ("Save As…"), "win.save-as");
  else
    qs_notice_bar_show (self->context.notices, QS_NOTICE_DISK,
                        _ ("Another program has changed this file."), _ ("Reload"), reload);
}

static void
window_activated_cb (QsGoOpener *self)
{
  if (gtk_window_is_active (self->context.window) && !qs_go_saver_is_saving (self->saver))
    qs_go_document_check_file (get_document (self));
}

/* GObject */

static void
qs_go_opener_dispose (GObject *object)
{
  QsGoOpener *self = QS_GO_OPENER (object);

  qs_cancellable_clear (&self->cancellable);
  g_clear_object (&self->document_signals);
  g_clear_pointer (&self->wanted_encoding, g_free);

  G_OBJECT_CLASS (qs_go_opener_parent_class)->dispose (object);
}

static void
qs_go_opener_class_init (QsGoOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_opener_dispose;

  signals[PRESENT_FILE] =
      g_signal_new ("present-file", QS_TYPE_GO_OPENER, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_FILE);
  signals[OPENED] = g_signal_new ("opened", QS_TYPE_GO_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, QS_TYPE_GO_DOCUMENT);
}

static void
qs_go_opener_init (QsGoOpener *self)
{
  self->cancellable = g_cancellable_new ();
  self->document_signals = g_signal_group_new (QS_TYPE_GO_DOCUMENT);
  g_signal_connect_swapped (self->document_signals, "bind", G_CALLBACK (document_replaced_cb),
                            self);
  g_signal_group_connect_swapped (self->document_signals, "notify::file",
                                  G_CALLBACK (update_actions), self);
  g_signal_group_connect_swapped (self->document_signals, "saved", G_CALLBACK (saved_cb), self);
  g_signal_group_connect_swapped (self->document_signals, "changed-on-disk",
                                  G_CALLBACK (changed_on_disk_cb), self);
}

QsGoOpener *
qs_go_opener_new (const QsGoContext *context, QsGoSaver *saver)
{
  static const GActionEntry entries[] = {
    { .name = "open", .activate = open_cb },
    { .name = "open-folder", .activate = open_folder_cb },
    { .name = "open-uri", .activate = open_uri_cb, .parameter_type = "s" },
    { .name = "open-place", .activate = open_place_cb, .parameter_type = "(xuy)" },
    { .name = "open-clipboard", .activate = open_clipboard_cb },
    { .name = "paste", .activate = paste_cb },
    { .name = "reopen", .activate = reopen_cb, .parameter_type = "s", .state = "''" },
    { .name = "cancel-opening", .activate = cancel_cb },
  };

  g_return_val_if_fail (context != NULL, NULL);
  g_return_val_if_fail (QS_IS_GO_SAVER (saver), NULL);

  QsGoOpener *self = g_object_new (QS_TYPE_GO_OPENER, NULL);
  QsGoSession *session = context->session;

  self->context = *context;
  self->saver = saver;
  g_action_map_add_action_entries (context->actions, entries, G_N_ELEMENTS (entries), self);
  qs_action_bind_enabled (context->actions, "paste", G_OBJECT (session), "shown");
  accept_drops (self);

  g_object_bind_property (session, "document", self->document_signals, "target",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (show_warnings), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::shown", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context->window, "notify::is-active", G_CALLBACK (window_activated_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saver, "notify::busy", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
qs_go_opener_open_file (QsGoOpener *self, GFile *file)
{
  g_return_if_fail (QS_IS_GO_OPENER (self));
  g_return_if_fail (G_IS_FILE (file));

  if (!present_file (self, file))
    qs_go_document_load_async (file, NULL, self->cancellable, loaded_cb, begin_load (self, file));
}

void
qs_go_opener_cancel (QsGoOpener *self)
{
  g_return_if_fail (QS_IS_GO_OPENER (self));

  qs_cancellable_renew (&self->cancellable);
}
