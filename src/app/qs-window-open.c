/* Opening records: from files, drafts, the clipboard and drops. */
#include "qs-compat.h"
#include "qs-file.h"
#include "qs-go-document-io.h"
#include "qs-go-game-branches.h"
#include "qs-recent.h"
#include "qs-sgf.h"
#include "qs-window-private.h"

#include <glib/gi18n.h>

typedef struct {
  QsWindow *window;
  char *name;             /* Of the file, or NULL for a text. */
  QsGoDocument *replaced; /* When reopening, with its count of edits. */
  guint64 n_edits;
} Load;

static void
free_load (Load *load)
{
  g_object_unref (load->window);
  g_clear_object (&load->replaced);
  g_free (load->name);
  g_free (load);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Load, free_load)

/* Choosing a window */

static gboolean
present_if_open (QsWindow *self, GFile *file)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  for (GList *each = gtk_application_get_windows (application); each != NULL && file != NULL;
       each = each->next) {
    GFile *open = QS_IS_WINDOW (each->data)
                      ? qs_go_document_get_origin (QS_WINDOW (each->data)->document)->file
                      : NULL;

    if (open != NULL && g_file_equal (open, file)) {
      g_action_group_activate_action (each->data, "show-page", g_variant_new_string ("go"));
      gtk_window_present (each->data);
      return TRUE;
    }
  }
  return FALSE;
}

static QsWindow *
show_somewhere (QsWindow *self, QsGoDraft *draft)
{
  QsWindow *window =
      qs_go_document_is_blank (self->document)
          ? self
          : qs_window_new (gtk_window_get_application (GTK_WINDOW (self)), self->settings);

  qs_window_set_draft (window, draft);
  qs_go_page_set_editing (window->go_page,
                          !qs_go_match_is_under_way (qs_go_document_get_match (window->document)));
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

void
qs_window_open_draft (QsWindow *self, QsGoDraft *draft)
{
  QsWindow *window = show_somewhere (self, draft);

  if (qs_go_match_is_under_way (qs_go_document_get_match (window->document)))
    qs_notice_bar_show (window->notices, QS_NOTICE_DRAFT, _ ("Your unfinished game is back."), NULL,
                        NULL);
  else
    qs_notice_bar_show (window->notices, QS_NOTICE_DRAFT,
                        _ ("Unsaved work from last time is back."), _ ("Save"), "win.save");
}

void
qs_window_show_warnings (QsWindow *self)
{
  g_autoptr (GPtrArray) sentences = qs_go_document_dup_warnings (self->document);
  g_autofree char *text = g_strjoinv (" ", (GStrv) sentences->pdata);

  if (sentences->len > 0)
    qs_notice_bar_show (self->notices, QS_NOTICE_REPAIRS, text, NULL, NULL);
  else
    qs_notice_bar_hide (self->notices, QS_NOTICE_REPAIRS);
}

/* Loading */

static void
replace_document (QsWindow *self, QsGoDocument *document)
{
  guint index = qs_go_document_get_index (self->document);
  guint depth = qs_go_game_get_depth (qs_go_document_get_game (self->document));

  if (index < g_list_model_get_n_items (G_LIST_MODEL (document)) &&
      qs_go_document_choose_game (document, index, NULL))
    qs_go_game_go_to_depth (qs_go_document_get_game (document), depth);
  qs_window_set_document (self, document);
  self->chosen_encoding = g_strdup (self->next_encoding);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Load) load = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QsGoDocument) document = qs_go_document_load_finish (result, &error);
  QsWindow *self = load->window;

  if (--self->n_opening == 0)
    qs_notice_bar_hide (self->notices, QS_NOTICE_OPENING);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (document == NULL) {
    if (load->name != NULL)
      qs_window_report (self, _ ("Could not open “%s”. %s."), load->name, error->message);
    else
      qs_window_report (self, _ ("Could not open the text. %s."), error->message);
    return;
  }

  GFile *file = qs_go_document_get_origin (document)->file;
  if (file != NULL)
    qs_recent_add (file);

  /* Edits made in the meantime were not given up, so then they keep their window. */
  if (load->replaced == self->document &&
      load->n_edits == qs_go_document_count_edits (self->document) && !self->saving) {
    replace_document (self, document);
  } else if (load->replaced != NULL || !present_if_open (self, file)) {
    g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);

    show_somewhere (self, draft);
  }
}

static Load *
begin_load (QsWindow *self, GFile *file, gboolean reopens)
{
  Load load = { g_object_ref (self), file != NULL ? qs_file_dup_name (file) : NULL,
                reopens ? g_object_ref (self->document) : NULL,
                qs_go_document_count_edits (self->document) };
  g_autofree char *words = load.name != NULL ? g_strdup_printf (_ ("Opening “%s”…"), load.name)
                                             : g_strdup (_ ("Opening…"));

  /* What the user tries next puts the last failure out of date. */
  if (self->n_opening++ == 0 && self->has_opened)
    qs_notice_bar_hide (self->notices, QS_NOTICE_FAILURE);
  self->has_opened = TRUE;
  qs_notice_bar_show (self->notices, QS_NOTICE_OPENING, words, _ ("Cancel"), "win.cancel-opening");
  return g_memdup2 (&load, sizeof load);
}

void
qs_window_open_file (QsWindow *self, GFile *file)
{
  if (!present_if_open (self, file))
    qs_go_document_load_async (file, NULL, self->opening, loaded_cb,
                               begin_load (self, file, FALSE));
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  g_cancellable_cancel (self->opening);
  g_object_unref (self->opening);
  self->opening = g_cancellable_new ();
}

/* Files */

static void
add_filter (GListStore *filters, const char *name, const char *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (char **suffix = list; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  if (list[0] == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  g_list_store_append (filters, filter);
}

GListModel *
qs_window_new_record_filters (gboolean for_saving)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  add_filter (filters, _ ("Go Records"), for_saving ? "sgf" : "sgf gib ngf mgt");
  add_filter (filters, _ ("All Files"), "");
  return G_LIST_MODEL (filters);
}

static void
file_chosen_cb (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    qs_window_open_file (QS_WINDOW (window), file);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;
  g_autoptr (GListModel) filters = qs_window_new_record_filters (FALSE);
  QsFileRequest request = { _ ("Open"), filters,
                            .beside = qs_go_document_get_origin (self->document)->file };

  qs_compat_choose_file (GTK_WINDOW (self), &request, file_chosen_cb);
}

static void
open_uri_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  qs_window_open_file (self, file);
}

static void
reopen_answered_cb (const char *answer, gpointer user_data)
{
  QsWindow *self = user_data;
  GFile *file = qs_go_document_get_origin (self->document)->file;

  if (g_str_equal (answer, "reopen") && file != NULL)
    qs_go_document_load_async (file, self->next_encoding[0] != '\0' ? self->next_encoding : NULL,
                               self->opening, loaded_cb, begin_load (self, file, TRUE));
}

/* The empty @encoding has it detected. */
static void
reopen_cb (GSimpleAction *action, GVariant *encoding, gpointer user_data)
{
  QsWindow *self = user_data;
  QsQuestion question = {
    _ ("Discard Your Changes?"),
    _ ("Reading the file again discards what you have not saved."),
    .answers = { { "reopen", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  g_free (self->next_encoding);
  self->next_encoding = g_variant_dup_string (encoding, NULL);
  if (qs_go_document_is_modified (self->document))
    qs_compat_ask (GTK_WIDGET (self), &question, reopen_answered_cb, self);
  else
    reopen_answered_cb ("reopen", self);
}

/* The clipboard and drops */

static gboolean
open_value (QsWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value)) {
    const char *text = g_value_get_string (value);

    qs_go_document_load_text_async (text != NULL ? text : "", self->opening, loaded_cb,
                                    begin_load (self, NULL, FALSE));
  } else {
    for (GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
      qs_window_open_file (self, file->data);
  }
  return TRUE;
}

static void
paste_value (QsWindow *self, const GValue *value)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL || !qs_sgf_is_branch (text))
    open_value (self, value);
  else if (qs_go_game_paste_branch (qs_go_document_get_game (self->document), text, &error))
    qs_go_page_set_editing (self->go_page, TRUE);
  else
    qs_go_page_say (self->go_page, error->message);
}

static const GValue *
finish_reading (QsWindow *self, GObject *clipboard, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    qs_window_report (self, _ ("The clipboard holds no record."));
  return value;
}

static void
read_to_open_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsWindow) self = user_data;
  const GValue *value = finish_reading (self, clipboard, result);

  if (value != NULL)
    open_value (self, value);
}

static void
read_to_paste_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsWindow) self = user_data;
  const GValue *value = finish_reading (self, clipboard, result);

  if (value != NULL)
    paste_value (self, value);
}

static void
clipboard_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_files = gdk_content_formats_contain_mime_type (formats, "text/uri-list");
  gboolean pastes = g_str_equal (g_action_get_name (G_ACTION (action)), "paste");

  /* Older GTK leaks a read that cannot succeed. */
  if (!has_files && !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)) {
    qs_window_report (self, _ ("The clipboard holds no record."));
    return;
  }
  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->opening,
                                  pastes ? read_to_paste_cb : read_to_open_cb, g_object_ref (self));
}

void
qs_window_init_opening (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "open", .activate = open_cb },
    { .name = "open-uri", .activate = open_uri_cb, .parameter_type = "s" },
    { .name = "open-clipboard", .activate = clipboard_cb },
    { .name = "paste", .activate = clipboard_cb },
    { .name = "reopen", .activate = reopen_cb, .parameter_type = "s", .state = "''" },
    { .name = "cancel-opening", .activate = cancel_cb },
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  self->opening = g_cancellable_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
