#include "qs-application.h"

#include "config.h"
#include "qs-compat.h"
#include "qs-install.h"
#include "qs-window.h"

#include <glib/gi18n.h>
#include <stdlib.h>

struct _QsApplication {
  AdwApplication parent_instance;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (QsApplication, qs_application, ADW_TYPE_APPLICATION)

static const char *const toggles[] = { "show-liberties", "show-coordinates", "show-sidebar" };

static const struct {
  const char *action;
  const char *keys;
} accelerators[] = {
  { "app.quit", "<Control>q" },          { "app.show-liberties", "<Control>l" },
  { "app.show-sidebar", "F9" },          { "window.close", "<Control>w" },
  { "win.new-game", "<Control>n" },      { "win.show-page::go", "<Alt>1" },
  { "win.show-page::queens", "<Alt>2" },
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
  qs_compat_show_about (gtk_application_get_active_window (user_data), "application-name",
                        _ ("Queenstone"), "application-icon", APPLICATION_ID, "version",
                        PACKAGE_VERSION, "developer-name", _ ("The Queenstone contributors"),
                        "license-type", GTK_LICENSE_MIT_X11,
                        /* Translators: say who or what made this translation. */
                        "translator-credits", _ ("translator-credits"), NULL);
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_application_quit (user_data);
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
qs_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (qs_application_parent_class)->startup (application);

  add_actions (QS_APPLICATION (application));
}

static void
qs_application_activate (GApplication *application)
{
  QsApplication *self = QS_APPLICATION (application);
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  if (window == NULL)
    window = GTK_WINDOW (qs_window_new (GTK_APPLICATION (self), self->settings));
  gtk_window_present (window);
}

static void
qs_application_finalize (GObject *object)
{
  g_clear_object (&QS_APPLICATION (object)->settings);

  G_OBJECT_CLASS (qs_application_parent_class)->finalize (object);
}

static void
qs_application_class_init (QsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_application_finalize;
  application_class->handle_local_options = qs_application_handle_local_options;
  application_class->startup = qs_application_startup;
  application_class->activate = qs_application_activate;
}

static void
qs_application_init (QsApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version and exit"), NULL);
}

QsApplication *
qs_application_new (void)
{
  g_set_application_name (_ ("Queenstone"));
  return g_object_new (QS_TYPE_APPLICATION, "application-id", APPLICATION_ID, NULL);
}
