#include "qs-window.h"

#include "config.h"
#include "qs-action.h"
#include "qs-collection-dialog.h"
#include "qs-exporter.h"
#include "qs-game-info-dialog.h"
#include "qs-go-exercise-launcher.h"
#include "qs-go-library-controller.h"
#include "qs-go-match-controller.h"
#include "qs-go-opener.h"
#include "qs-help-window.h"
#include "qs-modal.h"
#include "qs-narrow-bin.h"
#include "qs-network-notices.h"
#include "qs-notice-dock.h"
#include "qs-notifier.h"
#include "qs-preferences.h"
#include "qs-recent.h"
#include "qs-shortcuts-window.h"

#include <glib/gi18n.h>

struct _QsWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  QsGoSession *session;

  QsGoSaver *saver;
  QsGoOpener *opener;
  QsGoMatchController *match_controller;
  QsGoExerciseLauncher *exercise_launcher;
  QsGoLibraryController *library_controller;
  QsExporter *exporter;

  QsNarrowBin *narrow_bin;
  AdwViewStack *stack;
  AdwBin *go_bin;
  AdwBin *queens_bin;
  QsNoticeBar *notices;
  GtkMenuButton *menu_button;
  AdwBin *header_modes;
  AdwBin *bottom_modes;
  GtkStack *modes; /* As wide for either page, so that the switch beside them holds still. */
  GMenuModel *go_menu;
  GMenuModel *queens_menu;
  GMenu *recent_menu;
};

static void modal_host_init (QsModalHostInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QsWindow, qs_window, ADW_TYPE_APPLICATION_WINDOW,
                               G_IMPLEMENT_INTERFACE (QS_TYPE_MODAL_HOST, modal_host_init))

enum {
  PROP_SESSION = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static GList *
list_windows (QsWindow *self)
{
  return gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
}

/* QsModalHost */

static void
qs_window_modal_opened (QsModalHost *host)
{
  qs_go_session_begin_interruption (QS_WINDOW (host)->session);
}

static void
qs_window_modal_closed (QsModalHost *host)
{
  qs_go_session_end_interruption (QS_WINDOW (host)->session);
}

static void
modal_host_init (QsModalHostInterface *iface)
{
  iface->modal_opened = qs_window_modal_opened;
  iface->modal_closed = qs_window_modal_closed;
}

/* Choosing a window for a document */

static gboolean
has_file (QsWindow *self, GFile *file)
{
  GFile *own = qs_go_document_get_origin (qs_go_session_get_document (self->session))->file;

  return own != NULL && g_file_equal (own, file);
}

static gboolean
present_file_cb (QsWindow *self, GFile *file)
{
  for (GList *each = list_windows (self); each != NULL; each = each->next) {
    if (QS_IS_WINDOW (each->data) && has_file (QS_WINDOW (each->data), file)) {
      qs_go_session_set_shown (QS_WINDOW (each->data)->session, TRUE);
      gtk_window_present (GTK_WINDOW (each->data));
      return TRUE;
    }
  }
  return FALSE;
}

static QsWindow *
find_blank_window (QsWindow *self)
{
  if (qs_go_session_is_blank (self->session))
    return self;

  /* A window starts on the page that was shown last, and this one is for a record. */
  g_settings_set_string (self->settings, "page", "go");
  return qs_window_new (gtk_window_get_application (GTK_WINDOW (self)), self->settings);
}

static void
opened_cb (QsWindow *self, QsGoDocument *document)
{
  QsWindow *window = find_blank_window (self);

  qs_go_session_open (window->session, document);
  gtk_window_present (GTK_WINDOW (window));
}

/* The pages */

static void
focus_page (QsWindow *self)
{
  if (qs_go_session_is_shown (self->session))
    qs_go_page_focus (QS_GO_PAGE (adw_bin_get_child (self->go_bin)));
  else
    gtk_widget_grab_focus (adw_bin_get_child (self->queens_bin));
}

static void
add_property_action (QsWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

/* Made on first use, to keep it out of the start-up time. */
static void
ensure_queens_page (QsWindow *self)
{
  if (adw_bin_get_child (self->queens_bin) != NULL)
    return;

  GtkWidget *page = qs_queens_page_new (self->settings);
  adw_bin_set_child (self->queens_bin, page);
  add_property_action (self, "queens-mode", page, "mode");
  qs_exporter_set_queens_page (self->exporter, QS_QUEENS_PAGE (page));
}

static void
page_changed_cb (QsWindow *self)
{
  const char *page = adw_view_stack_get_visible_child_name (self->stack);
  gboolean shows_go = g_str_equal (page, "go");
  g_autofree char *last_page = g_settings_get_string (self->settings, "page");

  if (!g_str_equal (last_page, page))
    g_settings_set_string (self->settings, "page", page);
  if (!shows_go) {
    qs_notice_bar_hide (self->notices, QS_NOTICE_DRAFT);
    ensure_queens_page (self);
  }
  qs_action_set_state (G_ACTION_MAP (self), "show-page", g_variant_new_string (page));
  gtk_stack_set_visible_child_name (self->modes, page);
  qs_go_session_set_shown (self->session, shows_go);
  focus_page (self);
}

static void
session_shown_cb (QsWindow *self)
{
  adw_view_stack_set_visible_child_name (self->stack,
                                         qs_go_session_is_shown (self->session) ? "go" : "queens");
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

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_object_set (user_data, "fullscreened", !gtk_window_is_fullscreen (user_data), NULL);
}

/* Dialogs */

static void
game_info_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  qs_modal_present (qs_game_info_dialog_new (qs_go_session_get_game (self->session)),
                    GTK_WIDGET (self));
}

static void
games_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  qs_modal_present (qs_collection_dialog_new (qs_go_session_get_document (self->session)),
                    GTK_WIDGET (self));
}

static void
update_games_action (QsWindow *self)
{
  GListModel *games = G_LIST_MODEL (qs_go_session_get_document (self->session));

  qs_action_set_enabled (G_ACTION_MAP (self), "games",
                         qs_go_session_is_shown (self->session) &&
                             g_list_model_get_n_items (games) > 1);
}

static GtkWidget *
new_preferences (QsWindow *self)
{
  g_autoptr (QsNetworkStore) networks = NULL;

  g_object_get (gtk_window_get_application (GTK_WINDOW (self)), "network-store", &networks, NULL);
  qs_network_notices_follow_downloads (self->notices, networks);
  return qs_preferences_new (self->settings, networks);
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  qs_modal_present (new_preferences (self), GTK_WIDGET (self));
}

static void
networks_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;
  GtkWidget *dialog = new_preferences (self);

  qs_preferences_show_networks (QS_PREFERENCES (dialog));
  qs_modal_present (dialog, GTK_WIDGET (self));
}

static void
human_network_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;
  GtkWidget *dialog = new_preferences (self);

  qs_preferences_show_human_network (QS_PREFERENCES (dialog));
  qs_modal_present (dialog, GTK_WIDGET (self));
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_modal_present (qs_shortcuts_window_new (), GTK_WIDGET (user_data));
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;
  g_autofree char *queens_mode = g_settings_get_string (self->settings, "queens-mode");
  gboolean is_in_library = qs_go_session_get_mode (self->session) == QS_GO_MODE_LIBRARY;

  if (qs_go_session_is_shown (self->session))
    qs_help_window_show (GTK_WINDOW (self), is_in_library ? "library.md" : "go.md");
  else if (g_str_equal (queens_mode, "solve"))
    qs_help_window_show (GTK_WINDOW (self), "puzzles.md");
  else
    qs_help_window_show (GTK_WINDOW (self), "queens.md");
}

/* The header bar */

static char *
format_file_name (QsWindow *self, const char *name, gboolean modified, gboolean blank)
{
  if (blank)
    return g_strdup ("");
  return g_strconcat (modified ? "• " : "", name, NULL);
}

/* Older GTK cannot undo a template's binding of the window's own title. */
static void
file_name_changed_cb (QsWindow *self, GParamSpec *pspec, GtkLabel *label)
{
  const char *name = gtk_label_get_text (label);

  gtk_window_set_title (GTK_WINDOW (self), name[0] != '\0' ? name : _ ("Queenstone"));
}

static gboolean
shows_record (QsWindow *self, gboolean shows_go, QsGoMode mode)
{
  return shows_go && qs_go_mode_shows_game (mode);
}

static char *
choose_new_game_button (QsWindow *self, gboolean narrow)
{
  return g_strdup (narrow ? "narrow" : "wide");
}

/* Each page's menu is made on first use too. */
static void
make_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  QsWindow *self = user_data;
  GMenuModel *menu = qs_go_session_is_shown (self->session) ? self->go_menu : self->queens_menu;

  qs_recent_fill_menu (self->recent_menu);
  if (gtk_menu_button_get_menu_model (button) == menu)
    return;
  gtk_menu_button_set_menu_model (button, menu);

  /* GTK would leave the focus in the closed menu, where no key works. */
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (focus_page),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
place_modes (QsWindow *self)
{
  gboolean narrow = qs_narrow_bin_is_narrow (self->narrow_bin);
  AdwBin *place = narrow ? self->bottom_modes : self->header_modes;
  AdwBin *other = narrow ? self->header_modes : self->bottom_modes;

  adw_bin_set_child (other, NULL);
  adw_bin_set_child (place, GTK_WIDGET (self->modes));
  gtk_widget_set_visible (GTK_WIDGET (other), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (place), TRUE);
}

static void
surface_state_changed_cb (QsWindow *self, GParamSpec *pspec, GdkToplevel *surface)
{
  qs_go_session_set_minimized (self->session, qs_compat_is_out_of_sight (surface));
}

static void
qs_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_window_parent_class)->realize (widget);

  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (widget));
  g_signal_connect_object (surface, "notify::state", G_CALLBACK (surface_state_changed_cb), widget,
                           G_CONNECT_SWAPPED);
}

/* Closing */

static gboolean
is_last_window (QsWindow *self)
{
  for (GList *each = list_windows (self); each != NULL; each = each->next)
    if (QS_IS_WINDOW (each->data) && each->data != self)
      return FALSE;
  return TRUE;
}

static void
close_window (QsWindow *self)
{
  qs_go_opener_cancel (self->opener);
  qs_go_session_close (self->session);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
discard_confirmed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsWindow *self = user_data;

  if (!qs_go_saver_confirm_discard_finish (QS_GO_SAVER (source), result))
    return;
  qs_go_draft_discard (qs_go_session_get_draft (self->session));
  close_window (self);
}

/* The last window's unfinished match waits in its draft for the next start. */
static gboolean
adjourn_match (QsWindow *self)
{
  return qs_go_match_is_under_way (qs_go_session_get_match (self->session)) &&
         is_last_window (self) && !qs_go_saver_is_busy (self->saver) &&
         qs_go_saver_keep_draft (self->saver);
}

static gboolean
qs_window_close_request (GtkWindow *window)
{
  QsWindow *self = QS_WINDOW (window);

  /* libadwaita closes a dialog of its own that is open, rather than the window. */
  if (GTK_WINDOW_CLASS (qs_window_parent_class)->close_request (window))
    return TRUE;

  if (adjourn_match (self))
    close_window (self);
  else
    qs_go_saver_confirm_discard_async (self->saver, discard_confirmed_cb, self);
  return TRUE;
}

/* GObject */

static void
qs_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsWindow *self = QS_WINDOW (object);

  if (id == PROP_SESSION)
    g_value_set_object (value, self->session);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_window_dispose (GObject *object)
{
  QsWindow *self = QS_WINDOW (object);

  /* The stack would turn to another page as each is removed. */
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);

  g_action_map_remove_action (G_ACTION_MAP (self), "queens-mode");
  g_clear_object (&self->exporter);
  g_clear_object (&self->library_controller);
  g_clear_object (&self->exercise_launcher);
  g_clear_object (&self->match_controller);
  g_clear_object (&self->opener);
  g_clear_object (&self->saver);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_WINDOW);
  qs_notice_dock_set_notices (GTK_WINDOW (self), NULL);
  g_clear_object (&self->notices);

  G_OBJECT_CLASS (qs_window_parent_class)->dispose (object);
}

static void
qs_window_finalize (GObject *object)
{
  QsWindow *self = QS_WINDOW (object);

  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_window_parent_class)->finalize (object);
}

static void
qs_window_class_init (QsWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_window_get_property;
  object_class->dispose = qs_window_dispose;
  object_class->finalize = qs_window_finalize;
  widget_class->realize = qs_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = qs_window_close_request;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, QS_TYPE_GO_SESSION, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_GO_DOCUMENT);
  g_type_ensure (QS_TYPE_NARROW_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, QsWindow, narrow_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, go_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, queens_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, header_modes);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, bottom_modes);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, go_menu);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, queens_menu);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, recent_menu);
  gtk_widget_class_bind_template_callback (widget_class, format_file_name);
  gtk_widget_class_bind_template_callback (widget_class, file_name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_new_game_button);
  gtk_widget_class_bind_template_callback (widget_class, shows_record);
  gtk_widget_class_bind_template_callback (widget_class, place_modes);
}

static void
qs_window_init (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "game-info", .activate = game_info_cb },
    { .name = "games", .activate = games_cb },
    { .name = "preferences", .activate = preferences_cb },
    { .name = "networks", .activate = networks_cb },
    { .name = "human-network", .activate = human_network_cb },
    { .name = "help", .activate = help_cb },
    { .name = "shortcuts", .activate = shortcuts_cb },
    { .name = "show-page", .activate = show_page_cb, .parameter_type = "s", .state = "'go'" },
    { .name = "fullscreen", .activate = fullscreen_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->notices = g_object_ref_sink (g_object_new (QS_TYPE_NOTICE_BAR, NULL));
  qs_notice_dock_set_notices (GTK_WINDOW (self), self->notices);
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu_cb, self, NULL);
}

static void
add_session (QsWindow *self)
{
  g_autoptr (QsGoLibrary) library = NULL;

  g_object_get (gtk_window_get_application (GTK_WINDOW (self)), "library", &library, NULL);
  self->session = qs_go_session_new (library);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  add_property_action (self, "go-mode", self->session, "mode");

  QsGoContext context = {
    .window = GTK_WINDOW (self),
    .actions = G_ACTION_MAP (self),
    .notices = self->notices,
    .page = qs_go_page_new (self->session),
    .session = self->session,
  };
  self->saver = qs_go_saver_new (&context);
  self->opener = qs_go_opener_new (&context, self->saver);
  self->match_controller = qs_go_match_controller_new (&context, self->saver);
  self->exercise_launcher = qs_go_exercise_launcher_new (&context);
  self->library_controller = qs_go_library_controller_new (&context);
  self->exporter = qs_exporter_new (&context);
  qs_network_notices_attach (self->notices, context.actions);
  adw_bin_set_child (self->go_bin, GTK_WIDGET (context.page));

  g_signal_connect_swapped (self->opener, "present-file", G_CALLBACK (present_file_cb), self);
  g_signal_connect_swapped (self->opener, "opened", G_CALLBACK (opened_cb), self);
  g_signal_connect_object (self->session, "notify::shown", G_CALLBACK (session_shown_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::shown", G_CALLBACK (update_games_action), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::document", G_CALLBACK (update_games_action),
                           self, G_CONNECT_SWAPPED);
  qs_action_bind_enabled (context.actions, "game-info", G_OBJECT (self->session), "shown");
  update_games_action (self);
}

/* Each starts as the last was left, and the others do not follow its changes. */
static void
recall_state (QsWindow *self)
{
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET |
                             G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_NO_SENSITIVITY;
  g_autofree char *page = g_settings_get_string (self->settings, "page");

  g_settings_bind (self->settings, "window-width", self, "default-width", flags);
  g_settings_bind (self->settings, "window-height", self, "default-height", flags);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", flags);

  adw_view_stack_set_visible_child_name (self->stack, page);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (page_changed_cb),
                            self);
  page_changed_cb (self);
}

QsWindow *
qs_window_new (GtkApplication *application, GSettings *settings)
{
  g_return_val_if_fail (GTK_IS_APPLICATION (application), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsWindow *self = g_object_new (QS_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A dialog should block only its own window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->settings = g_object_ref (settings);
  add_session (self);
  recall_state (self);
  return self;
}

void
qs_window_open_file (QsWindow *self, GFile *file)
{
  g_return_if_fail (QS_IS_WINDOW (self));

  qs_go_opener_open_file (self->opener, file);
}

void
qs_window_open_draft (QsWindow *self, QsGoDraft *draft)
{
  g_return_if_fail (QS_IS_WINDOW (self));
  g_return_if_fail (QS_IS_GO_DRAFT (draft));

  QsWindow *window = find_blank_window (self);

  qs_go_session_restore (window->session, draft);
  gtk_window_present (GTK_WINDOW (window));

  if (qs_go_match_is_under_way (qs_go_session_get_match (window->session)))
    qs_notice_bar_show (window->notices, QS_NOTICE_DRAFT, _ ("Your unfinished game is back."), NULL,
                        NULL);
  else
    qs_notice_bar_show (window->notices, QS_NOTICE_DRAFT,
                        _ ("Unsaved work from last time is back."), _ ("Save"), "win.save");
}

void
qs_window_report_unreadable_draft (QsWindow *self, const GError *error)
{
  g_return_if_fail (QS_IS_WINDOW (self));

  qs_notice_bar_report (self->notices, QS_NOTICE_UNREADABLE_DRAFT,
                        _ ("Could not bring back a draft, and left it where it is. %s."),
                        error->message);
}

gboolean
qs_window_keep_draft (QsWindow *self)
{
  g_return_val_if_fail (QS_IS_WINDOW (self), FALSE);

  return qs_go_saver_keep_draft (self->saver);
}
