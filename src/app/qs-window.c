#include "config.h"
#include "qs-collection-dialog.h"
#include "qs-dialog.h"
#include "qs-game-info-dialog.h"
#include "qs-help-window.h"
#include "qs-recent.h"
#include "qs-shortcuts-window.h"
#include "qs-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (QsWindow, qs_window, ADW_TYPE_APPLICATION_WINDOW)

gboolean
qs_window_shows_go (QsWindow *self)
{
  return adw_view_stack_get_visible_child (self->stack) == GTK_WIDGET (self->go_bin);
}

/* The document */

void
qs_window_update_actions (QsWindow *self)
{
  gboolean go = qs_window_shows_go (self);
  gboolean settled = !self->saving && self->after_saving == NULL;
  const struct {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "save", go && settled },
    { "save-as", go && settled },
    { "reopen", go && settled && qs_go_document_get_origin (self->document)->file != NULL },
    { "export", !go || self->sheet == NULL },
    { "export-text", !go },
    { "games", go && g_list_model_get_n_items (G_LIST_MODEL (self->document)) > 1 },
    { "new-game", settled },
    { "play-level", settled },
    { "game-info", go },
    { "print", go },
    { "paste", go },
    { "copy-record", go },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), states[i].name)),
        states[i].enabled);
}

static void
document_changed_cb (QsWindow *self)
{
  g_autofree char *name = qs_go_document_dup_name (self->document);
  g_autofree char *title =
      g_strconcat (qs_go_document_is_modified (self->document) ? "• " : "", name, NULL);
  gboolean blank = qs_go_document_is_blank (self->document);
  const char *window_title = blank ? _ ("Queenstone") : title;

  /* A screen reader would speak it again after each move. */
  if (g_strcmp0 (window_title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), window_title);
  gtk_label_set_text (self->file_name, blank ? "" : title);
  qs_window_update_actions (self);
}

static void
changed_on_disk_cb (QsWindow *self, gboolean gone)
{
  g_autofree char *reload = g_strconcat ("win.reopen::", self->chosen_encoding, NULL);

  if (self->saving)
    return;
  if (gone)
    qs_notice_bar_show (self->notices, QS_NOTICE_DISK, _ ("The file has been moved or deleted."),
                        _ ("Save As…"), "win.save-as");
  else
    qs_notice_bar_show (self->notices, QS_NOTICE_DISK, _ ("Another program has changed this file."),
                        _ ("Reload"), reload);
}

static void
draft_mended_cb (QsWindow *self)
{
  qs_notice_bar_hide (self->notices, QS_NOTICE_NO_DRAFT);
}

static void
draft_failed_cb (QsWindow *self, const char *cause)
{
  g_autofree char *words =
      g_strdup_printf (_ ("Could not keep a draft of this game. %s. Save it to be safe."), cause);

  qs_notice_bar_show (self->notices, QS_NOTICE_NO_DRAFT, words, _ ("Save"), "win.save");
}

static void
release_draft (QsWindow *self)
{
  if (self->draft == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->draft);
}

static void
hold_draft (QsWindow *self, QsGoDraft *draft)
{
  GAction *reopen = g_action_map_lookup_action (G_ACTION_MAP (self), "reopen");

  release_draft (self);
  self->draft = g_object_ref (draft);
  self->document = qs_go_draft_get_document (draft);
  g_signal_connect_swapped (draft, "failed", G_CALLBACK (draft_failed_cb), self);
  g_signal_connect_swapped (draft, "mended", G_CALLBACK (draft_mended_cb), self);
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (document_changed_cb), self);
  g_signal_connect_swapped (self->document, "changed-on-disk", G_CALLBACK (changed_on_disk_cb),
                            self);
  g_signal_connect_swapped (self->document, "game-changed", G_CALLBACK (qs_window_show_warnings),
                            self);
  g_signal_connect_swapped (self->document, "game-changed", G_CALLBACK (qs_window_follow_match),
                            self);
  qs_window_follow_match (self);

  g_simple_action_set_state (
      G_SIMPLE_ACTION (reopen),
      g_variant_new_string (qs_go_document_get_collection (self->document)->encoding));
  document_changed_cb (self);
}

void
qs_window_set_draft (QsWindow *self, QsGoDraft *draft)
{
  qs_go_draft_discard (self->draft);
  hold_draft (self, draft);
  qs_go_page_set_document (self->go_page, self->document);
  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (self->go_bin));

  g_clear_pointer (&self->chosen_encoding, g_free);
  for (QsNotice topic = QS_NOTICE_NO_SAVE; topic <= QS_NOTICE_DRAFT; topic++)
    qs_notice_bar_hide (self->notices, topic);
  qs_window_show_warnings (self);
}

void
qs_window_set_document (QsWindow *self, QsGoDocument *document)
{
  g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);

  qs_window_set_draft (self, draft);
}

/* Actions */

static void
game_info_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_dialog_present (
      qs_game_info_dialog_new (self, qs_go_document_get_game (QS_WINDOW (self)->document)));
}

static void
games_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_dialog_present (qs_collection_dialog_new (self, QS_WINDOW (self)->document));
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *mode = g_settings_get_string (QS_WINDOW (self)->settings, "queens-mode");
  const char *queens_page = g_str_equal (mode, "solve") ? "puzzles.md" : "queens.md";

  qs_window_stop_clocks (self);
  qs_help_window_show (self, qs_window_shows_go (self) ? "go.md" : queens_page);
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_window_stop_clocks (self);
  qs_dialog_present (qs_shortcuts_window_new (self));
}

static void
show_page_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  QsWindow *self = user_data;
  GtkWidget *page =
      adw_view_stack_get_child_by_name (self->stack, g_variant_get_string (name, NULL));

  if (page != NULL)
    adw_view_stack_set_visible_child (self->stack, page);
}

/* The frame */

static void
page_changed_cb (QsWindow *self)
{
  /* Also called while the template is built and torn down. */
  if (adw_view_stack_get_visible_child (self->stack) == NULL || self->settings == NULL)
    return;

  g_autofree char *last_page = g_settings_get_string (self->settings, "page");
  if (!g_str_equal (last_page, adw_view_stack_get_visible_child_name (self->stack)))
    g_settings_set_string (self->settings, "page",
                           adw_view_stack_get_visible_child_name (self->stack));

  gtk_widget_set_visible (self->go_controls, qs_window_shows_go (self));
  qs_window_update_actions (self);
  if (qs_window_shows_go (self)) {
    qs_go_page_focus (self->go_page);
    return;
  }

  qs_window_stop_clocks (self);
  qs_notice_bar_hide (self->notices, QS_NOTICE_DRAFT);

  /* Made on first use, to keep it out of the start-up time. */
  if (adw_bin_get_child (self->queens_bin) == NULL)
    adw_bin_set_child (self->queens_bin, qs_queens_page_new (self->settings));
  gtk_widget_grab_focus (adw_bin_get_child (self->queens_bin));
}

/* Made on first use too. */
static void
make_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  QsWindow *self = user_data;

  qs_recent_fill_menu (self->recent_menu);
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, self->main_menu);

  /* GTK would leave the focus in the closed menu, where no key works. */
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (page_changed_cb), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
close_for_good (QsWindow *self)
{
  g_cancellable_cancel (self->opening);
  qs_go_draft_discard (self->draft);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
is_last_window (QsWindow *self)
{
  for (GList *each = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       each != NULL; each = each->next)
    if (QS_IS_WINDOW (each->data) && each->data != self)
      return FALSE;
  return TRUE;
}

static gboolean
qs_window_close_request (GtkWindow *window)
{
  QsWindow *self = QS_WINDOW (window);

  /* libadwaita closes a dialog of its own that is open, rather than the window. */
  if (GTK_WINDOW_CLASS (qs_window_parent_class)->close_request (window))
    return TRUE;

  /* An unfinished match is adjourned until the next start. */
  if (qs_go_match_is_under_way (qs_go_document_get_match (self->document)) &&
      is_last_window (self) && !self->saving && self->after_saving == NULL &&
      qs_window_keep_draft (self))
    gtk_window_destroy (window);
  else
    qs_window_settle (self, close_for_good);
  return TRUE;
}

static void
qs_window_dispose (GObject *object)
{
  QsWindow *self = QS_WINDOW (object);

  /* The page's models speak once more as it goes, when the notices have gone already. */
  if (self->draft != NULL) {
    g_signal_handlers_disconnect_by_data (qs_go_page_get_teacher (self->go_page), self);
    g_signal_handlers_disconnect_by_data (qs_go_page_get_adviser (self->go_page), self);
  }
  g_clear_object (&self->match_signals);
  release_draft (self);
  g_clear_object (&self->settings);
  g_clear_object (&self->opening);
  g_clear_pointer (&self->next_encoding, g_free);
  g_clear_pointer (&self->chosen_encoding, g_free);
  g_clear_pointer (&self->sheet, qs_go_sheet_free);

  G_OBJECT_CLASS (qs_window_parent_class)->dispose (object);
}

static void
qs_window_class_init (QsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = qs_window_close_request;
  qs_window_class_add_narrowing (widget_class);

  g_type_ensure (QS_TYPE_NOTICE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, QsWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, go_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, queens_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, go_controls);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, new_game_buttons);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, file_controls);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, file_name);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, recent_menu);
  gtk_widget_class_bind_template_callback (widget_class, page_changed_cb);
}

static void
qs_window_init (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "game-info", .activate = game_info_cb },
    { .name = "games", .activate = games_cb },
    { .name = "help", .activate = help_cb },
    { .name = "shortcuts", .activate = shortcuts_cb },
    { .name = "show-page", .activate = show_page_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  qs_window_init_match (self);
  qs_window_init_learning (self);
  qs_window_init_opening (self);
  qs_window_init_saving (self);
  qs_window_init_diagrams (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu_cb, self, NULL);
}

/* Each starts as the last was left, and the others do not follow its changes. */
static void
recall_state (QsWindow *self)
{
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET |
                             G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY;

  g_settings_bind (self->settings, "window-width", self, "default-width", flags);
  g_settings_bind (self->settings, "window-height", self, "default-height", flags);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", flags);

  g_autofree char *page = g_settings_get_string (self->settings, "page");
  adw_view_stack_set_visible_child_name (self->stack, page);
}

QsWindow *
qs_window_new (GtkApplication *application, GSettings *settings)
{
  QsWindow *self = g_object_new (QS_TYPE_WINDOW, "application", application, NULL);
  QsGoTerms terms = qs_go_terms_recall (settings);
  g_autoptr (QsGoDocument) document = qs_go_document_new (&(QsGoTerms){ .setup = terms.setup });
  g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A dialog should block only its own window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->settings = g_object_ref (settings);
  self->next_terms = terms;
  hold_draft (self, draft);
  self->go_page = qs_go_page_new (settings, document);
  qs_window_follow_adviser (self);
  g_signal_connect_object (qs_go_page_get_teacher (self->go_page), "changed",
                           G_CALLBACK (qs_window_show_objection), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->go_bin, GTK_WIDGET (self->go_page));
  recall_state (self);
  page_changed_cb (self);
  return self;
}

void
qs_window_report (QsWindow *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *printable = g_utf8_make_valid (message, -1);
  qs_notice_bar_show (self->notices, QS_NOTICE_FAILURE, printable, NULL, NULL);
}

gboolean
qs_window_keep_draft (QsWindow *self)
{
  g_autoptr (GError) error = NULL;

  qs_go_page_stop_review (self->go_page);
  if (qs_go_draft_flush (self->draft, &error))
    return TRUE;
  draft_failed_cb (self, error->message);
  return FALSE;
}
