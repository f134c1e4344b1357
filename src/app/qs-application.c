#include "qs-application.h"

#include "config.h"
#include "qs-go-library.h"
#include "qs-install.h"
#include "qs-modal.h"
#include "qs-network-store.h"
#include "qs-temporary.h"
#include "qs-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

struct _QsApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  QsNetworkStore *network_store;
  QsGoLibrary *library;
  guint suspend_inhibitor;

  /* At the start, drafts are recovered one by one, and only then are files opened. */
  GStrv drafts;
  guint n_recovered;
  GPtrArray *waiting_files;
};

G_DEFINE_FINAL_TYPE (QsApplication, qs_application, ADW_TYPE_APPLICATION)

enum {
  PROP_NETWORK_STORE = 1,
  PROP_LIBRARY,
};

static const char *const toggles[] = { "show-liberties", "show-coordinates", "show-move-numbers",
                                       "show-next-moves", "show-sidebar" };

static const struct {
  const char *action;
  const char *keys;
} accelerators[] = {
  { "app.quit", "<Control>q" },
  { "app.show-liberties", "<Control>l" },
  { "app.show-sidebar", "F9" },
  { "window.close", "<Control>w" },
  { "win.new-game", "<Control>n" },
  { "win.learn-rules", "<Control><Shift>l" },
  { "win.watch-capture", "<Control><Shift>w" },
  { "win.daily-problems", "<Control><Shift>d" },
  { "win.solve-problems", "<Control><Shift>o" },
  { "win.guess-moves", "<Control><Shift>g" },
  { "win.retry-mistakes", "<Control><Shift>r" },
  { "win.players", "<Control><Shift>p" },
  { "win.preferences", "<Control>comma" },
  { "win.help", "F1" },
  { "win.fullscreen", "F11" },
  { "win.shortcuts", "<Control>question" },
  { "win.show-page::go", "<Alt>1" },
  { "win.show-page::queens", "<Alt>2" },
  { "win.open", "<Control>o" },
  { "win.open-clipboard", "<Control><Shift>v" },
  { "win.save", "<Control>s" },
  { "win.save-as", "<Control><Shift>s" },
  { "win.export", "<Control><Shift>e" },
  { "win.print", "<Control>p" },
  { "win.game-info", "<Control>i" },
  { "win.games", "<Control>k" },
  { "win.copy-image", "<Control><Shift>c" },
  { "app.show-move-numbers", "<Control><Shift>n" },
};

/* Our own folder comes first: GLib searches neither the build folder nor an unusual prefix. */
static GSettings *
open_settings (const char *schema_dir)
{
  GSettingsSchemaSource *system_source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own_source =
      g_settings_schema_source_new_from_directory (schema_dir, system_source, FALSE, NULL);
  GSettingsSchemaSource *source = own_source != NULL ? own_source : system_source;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APPLICATION_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (user_data));

  if (window == NULL)
    return;

  const char *credit =
      _ ("KataGo’s g170 networks taught the built-in one, and the Flatpak includes "
         "one of them. Jane Street and David J. Wu have dedicated them to the "
         "public domain under CC0 1.0.");
  GtkWidget *about = qs_compat_new_about ("application-name", _ ("Queenstone"), "application-icon",
                                          APPLICATION_ID, "version", PACKAGE_VERSION,
                                          "developer-name", _ ("The Queenstone contributors"),
                                          "license-type", GTK_LICENSE_MIT_X11, "comments", credit,
                                          /* Translators: say who or what made this translation. */
                                          "translator-credits", _ ("translator-credits"), NULL);
  qs_modal_present (about, GTK_WIDGET (window));
}

/* Returns a window whose work is not safe, if there is one. */
static GtkWindow *
keep_drafts (GtkApplication *application)
{
  GtkWindow *unsafe = NULL;

  for (GList *each = gtk_application_get_windows (application); each != NULL; each = each->next)
    if (QS_IS_WINDOW (each->data) && !qs_window_keep_draft (each->data))
      unsafe = each->data;
  return unsafe;
}

/* It asks nothing, because the next start brings unsaved work back. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkApplication *application = user_data;
  GtkWindow *unsafe = keep_drafts (application);

  if (unsafe != NULL)
    gtk_window_present (unsafe);
  else
    g_application_quit (G_APPLICATION (application));
}

static gboolean
terminated_cb (gpointer user_data)
{
  GtkApplication *application = user_data;

  keep_drafts (application);
  g_application_quit (G_APPLICATION (application));
  return G_SOURCE_CONTINUE;
}

static void
add_actions (QsApplication *self)
{
  static const GActionEntry entries[] = {
    { .name = "about", .activate = about_cb },
    { .name = "quit", .activate = quit_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++) {
    g_autoptr (GAction) toggle = g_settings_create_action (self->settings, toggles[i]);

    g_action_map_add_action (G_ACTION_MAP (self), toggle);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           (const char *[]){ accelerators[i].keys, NULL });
}

static int
qs_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  QsApplication *self = QS_APPLICATION (application);
  g_autofree char *schema_dir = qs_install_dup_schema_dir ();

  if (g_variant_dict_contains (options, "version")) {
    g_print ("queenstone %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  self->settings = open_settings (schema_dir);
  if (self->settings == NULL) {
    g_printerr (_ ("Queenstone is not fully installed: %s has no compiled settings schema.\n"),
                schema_dir);
    return EXIT_FAILURE;
  }

  return G_APPLICATION_CLASS (qs_application_parent_class)
      ->handle_local_options (application, options);
}

static void
remove_temporary_files_in_thread (GTask *task, gpointer source, gpointer data,
                                  GCancellable *cancellable)
{
  qs_temporary_remove_abandoned ();
  g_task_return_boolean (task, TRUE);
}

/* They may be in any folder, however slow. */
static void
remove_temporary_files (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_source_tag (task, remove_temporary_files);
  g_task_run_in_thread (task, remove_temporary_files_in_thread);
}

static void
load_icons_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APPLICATION_ID));
}

/* The theme reads its folders when it is first asked, which can go on while the window is made. */
static void
load_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GTask) task = g_task_new (theme, NULL, NULL, NULL);

  g_task_set_source_tag (task, load_icons);
  g_task_run_in_thread (task, load_icons_in_thread);
}

/* A review may take all night. */
static void
review_state_changed_cb (QsApplication *self, GParamSpec *pspec, QsGoBatchReviewer *reviewer)
{
  GtkApplication *application = GTK_APPLICATION (self);

  if (self->suspend_inhibitor != 0)
    gtk_application_uninhibit (application, self->suspend_inhibitor);
  self->suspend_inhibitor = 0;
  if (qs_go_batch_reviewer_get_state (reviewer) == QS_GO_BATCH_RUNNING)
    self->suspend_inhibitor = gtk_application_inhibit (
        application, NULL, GTK_APPLICATION_INHIBIT_SUSPEND, _ ("Reviewing…"));
}

static void
add_library (QsApplication *self)
{
  self->library = qs_go_library_new (self->settings);

  QsGoBatchReviewer *reviewer = qs_go_library_get_reviewer (self->library);
  g_signal_connect_object (reviewer, "notify::state", G_CALLBACK (review_state_changed_cb), self,
                           G_CONNECT_SWAPPED);
  review_state_changed_cb (self, NULL, reviewer);
}

static void
qs_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (qs_application_parent_class)->startup (application);

  load_icons ();
  qs_compat_mend_accessibility ();
  add_library (QS_APPLICATION (application));
  add_actions (QS_APPLICATION (application));
  remove_temporary_files ();
  g_unix_signal_add (SIGTERM, terminated_cb, application);
  g_unix_signal_add (SIGINT, terminated_cb, application);
  g_unix_signal_add (SIGHUP, terminated_cb, application);
}

/* Starting and opening */

static QsWindow *
ensure_window (QsApplication *self)
{
  for (GList *each = gtk_application_get_windows (GTK_APPLICATION (self)); each != NULL;
       each = each->next)
    if (QS_IS_WINDOW (each->data))
      return each->data;

  QsWindow *window = qs_window_new (GTK_APPLICATION (self), self->settings);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void recover_or_open_next (QsApplication *self);

static void
recovered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsApplication *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QsGoDraft) draft = qs_go_draft_recover_finish (result, &error);

  if (draft != NULL)
    qs_window_open_draft (ensure_window (self), draft);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY))
    qs_window_report_unreadable_draft (ensure_window (self), error);

  self->n_recovered++;
  recover_or_open_next (self);
  g_application_release (G_APPLICATION (self));
}

static void
recover_or_open_next (QsApplication *self)
{
  if (self->drafts[self->n_recovered] != NULL) {
    g_application_hold (G_APPLICATION (self));
    qs_go_draft_recover_async (self->drafts[self->n_recovered], recovered_cb, self);
    return;
  }

  for (guint i = 0; i < self->waiting_files->len; i++)
    qs_window_open_file (ensure_window (self), g_ptr_array_index (self->waiting_files, i));
  g_ptr_array_set_size (self->waiting_files, 0);
}

static void
qs_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  QsApplication *self = QS_APPLICATION (application);
  gboolean recovering = self->drafts != NULL && self->drafts[self->n_recovered] != NULL;

  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (self->waiting_files, g_object_ref (files[i]));
  if (self->drafts == NULL)
    self->drafts = qs_go_draft_list ();

  gtk_window_present (GTK_WINDOW (ensure_window (self)));
  if (!recovering)
    recover_or_open_next (self);
}

static void
qs_application_activate (GApplication *application)
{
  qs_application_open (application, NULL, 0, "");
}

static void
qs_application_finalize (GObject *object)
{
  QsApplication *self = QS_APPLICATION (object);

  g_clear_object (&self->library);
  g_clear_object (&self->network_store);
  g_clear_object (&self->settings);
  g_strfreev (self->drafts);
  g_ptr_array_unref (self->waiting_files);

  G_OBJECT_CLASS (qs_application_parent_class)->finalize (object);
}

static void
qs_application_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsApplication *self = QS_APPLICATION (object);

  switch (id) {
  case PROP_NETWORK_STORE:
    if (self->network_store == NULL)
      self->network_store = qs_network_store_new (self->settings, qs_bot_list_published ());
    g_value_set_object (value, self->network_store);
    break;
  case PROP_LIBRARY:
    g_value_set_object (value, self->library);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_application_class_init (QsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_application_finalize;
  application_class->handle_local_options = qs_application_handle_local_options;
  application_class->startup = qs_application_startup;
  application_class->activate = qs_application_activate;
  application_class->open = qs_application_open;

  G_OBJECT_CLASS (klass)->get_property = qs_application_get_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_NETWORK_STORE,
                                   g_param_spec_object ("network-store", NULL, NULL,
                                                        QS_TYPE_NETWORK_STORE,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_LIBRARY,
                                   g_param_spec_object ("library", NULL, NULL, QS_TYPE_GO_LIBRARY,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
qs_application_init (QsApplication *self)
{
  self->waiting_files = g_ptr_array_new_with_free_func (g_object_unref);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version and exit"), NULL);
}

QsApplication *
qs_application_new (void)
{
  g_set_application_name (_ ("Queenstone"));
  return g_object_new (QS_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

GSettings *
qs_application_get_settings (QsApplication *self)
{
  g_return_val_if_fail (QS_IS_APPLICATION (self), NULL);

  return self->settings;
}
