#include "qs-engine-dialog.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-cancellable.h"
#include "qs-engine-settings.h"
#include "qs-gtp-command.h"
#include "qs-gtp-engine.h"
#include "qs-modal.h"
#include "qs-sandbox.h"

#include <glib/gi18n.h>

#define TEST_SIZE 19 /* Some engines play on no other. */
#define TEST_SECONDS 2

/* Where a file really is, which the Flatpak's portal tells from version 1.19 on. */
#define HOST_PATH_ATTRIBUTE "xattr::document-portal.host-path"

/* What the file that is being chosen is for. */
typedef enum {
  ROLE_PROGRAM,
  ROLE_NETWORK,
  ROLE_ARGUMENT,
} Role;

struct _QsEngineDialog {
  AdwWindow parent_instance;

  GSettings *settings;
  char *old_name;
  QsGoEngine *tested;
  GCancellable *testing;
  Role role;

  AdwActionRow *program_row;
  AdwActionRow *network_row;
  GtkWidget *file_button;
  GtkEditable *name;
  GtkEditable *command;
  GtkWidget *remove_button;
  GtkSpinner *spinner;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (QsEngineDialog, qs_engine_dialog, ADW_TYPE_WINDOW)

static void
say (QsEngineDialog *self, const char *text, const char *style)
{
  gtk_label_set_text (self->outcome, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->outcome), (const char *[]){ style, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), text[0] != '\0');
  gtk_spinner_set_spinning (self->spinner, self->tested != NULL);
  qs_announce (GTK_WIDGET (self), text);
}

static GStrv
read_command (QsEngineDialog *self)
{
  g_autoptr (GError) error = NULL;
  GStrv command = qs_gtp_command_parse (gtk_editable_get_text (self->command), &error);

  if (command == NULL)
    say (self, error->message, "error");
  return command;
}

/* Choosing files. The command is all the state that there is, and the rows show parts of it. */

/* It is empty while its text cannot be read. */
static GStrv
dup_command (QsEngineDialog *self)
{
  GStrv command = qs_gtp_command_parse (gtk_editable_get_text (self->command), NULL);

  return command != NULL ? command : g_new0 (char *, 1);
}

static void
set_command (QsEngineDialog *self, const char *const *command)
{
  g_autofree char *text = qs_gtp_command_format (command);

  gtk_editable_set_text (self->command, text);
}

static void
show_file (AdwActionRow *row, const char *path)
{
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

  adw_action_row_set_subtitle (row, name != NULL ? name : _ ("Not chosen"));
}

static void
show_files (QsEngineDialog *self)
{
  g_auto (GStrv) words = dup_command (self);
  const char *const *command = (const char *const *) words;

  show_file (self->program_row, qs_gtp_command_get_program (command));
  show_file (self->network_row, qs_gtp_command_get_network (command));
  gtk_widget_set_visible (GTK_WIDGET (self->network_row), qs_gtp_command_is_katago (command));
  gtk_widget_set_sensitive (self->file_button, command[0] != NULL);
}

static GStrv
place_file (const char *const *command, Role role, const char *path)
{
  if (role == ROLE_PROGRAM || command[0] == NULL)
    return qs_gtp_command_with_program (command, path, qs_sandbox_is_flatpak ());
  if (role == ROLE_NETWORK)
    return qs_gtp_command_with_network (command, path);
  return qs_gtp_command_with_argument (command, path);
}

static void
use_file (QsEngineDialog *self, const char *path)
{
  if (path == NULL || !g_utf8_validate (path, -1, NULL)) {
    say (self, _ ("A command cannot name that file. Move or rename it"), "error");
    return;
  }

  g_auto (GStrv) before = dup_command (self);
  g_auto (GStrv) after = place_file ((const char *const *) before, self->role, path);
  set_command (self, (const char *const *) after);
}

/* GIO writes each byte that is not plain ASCII, and a backslash, as \xNN. */
static char *
unescape_attribute (const char *value)
{
  g_autoptr (GString) text = g_string_new (value);

  g_string_replace (text, "%", "%25", 0);
  g_string_replace (text, "\\x00", "", 0);
  g_string_replace (text, "\\x", "%", 0);
  return g_uri_unescape_string (text->str, NULL);
}

static void
file_located_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsEngineDialog) self = user_data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (source), result, NULL);
  const char *escaped =
      info != NULL ? g_file_info_get_attribute_string (info, HOST_PATH_ATTRIBUTE) : NULL;
  g_autofree char *path = escaped != NULL && qs_sandbox_is_flatpak ()
                              ? unescape_attribute (escaped)
                              : g_file_get_path (G_FILE (source));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    use_file (self, path);
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = qs_modal_choose_file_finish (result);

  if (file != NULL)
    g_file_query_info_async (file, HOST_PATH_ATTRIBUTE, G_FILE_QUERY_INFO_NONE, G_PRIORITY_DEFAULT,
                             NULL, file_located_cb, g_object_ref (source));
}

static void
choose_file (QsEngineDialog *self, Role role, const char *title)
{
  QsFileRequest request = { .title = title };

  self->role = role;
  qs_modal_choose_files_async (GTK_WINDOW (self), &request, file_chosen_cb, NULL);
}

static void
choose_program_cb (QsEngineDialog *self)
{
  choose_file (self, ROLE_PROGRAM, _ ("Choose a Program"));
}

static void
choose_network_cb (QsEngineDialog *self)
{
  choose_file (self, ROLE_NETWORK, _ ("Choose a Network"));
}

static void
choose_argument_cb (QsEngineDialog *self)
{
  choose_file (self, ROLE_ARGUMENT, _ ("Add a File to the Command"));
}

/* Testing */

static void
stop_test (QsEngineDialog *self)
{
  qs_cancellable_clear (&self->testing);
  g_clear_object (&self->tested);
}

static void
tested_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoEngine *engine = QS_GO_ENGINE (source);
  QsEngineDialog *self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean works = qs_go_engine_think_finish (engine, result, &error) != NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_test (self);
  if (!works) {
    g_autofree char *message = g_strdup_printf (_ ("The test failed. %s."), error->message);
    g_autofree char *whole = qs_go_engine_explain (engine, message);

    say (self, whole, "error");
    return;
  }

  const char *name = qs_gtp_engine_get_name (QS_GTP_ENGINE (engine));
  g_autofree char *message = g_strdup_printf (_ ("It works: “%s” made a move."), name);
  if (gtk_editable_get_text (self->name)[0] == '\0')
    gtk_editable_set_text (self->name, name);
  say (self, message, "success");
}

static void
stalled_changed_cb (QsEngineDialog *self, GParamSpec *pspec, QsGoEngine *engine)
{
  if (!qs_go_engine_is_stalled (engine))
    return;

  g_autofree char *message =
      qs_go_engine_explain (engine, _ ("It has not answered yet, and may be stuck."));
  say (self, message, "warning");
}

static void
command_changed_cb (QsEngineDialog *self)
{
  stop_test (self);
  say (self, "", NULL);
  show_files (self);
}

static void
test_cb (QsEngineDialog *self)
{
  QsGoSetup setup = {
    .width = TEST_SIZE, .height = TEST_SIZE, .komi = 7.5, .rule_set = QS_GO_RULES_CHINESE
  };
  g_autoptr (QsGoPosition) position = qs_go_position_new (TEST_SIZE, TEST_SIZE, setup.rule_set);
  QsBotGame game = { .setup = setup, .position = position };
  QsGoRequest request = qs_go_request_within (game, TEST_SECONDS);

  stop_test (self);

  g_auto (GStrv) command = read_command (self);
  if (command == NULL)
    return;

  self->tested = qs_gtp_engine_new ((const char *const *) command);
  self->testing = g_cancellable_new ();
  qs_go_engine_set_patience (self->tested, qs_engine_settings_get_patience (self->settings));
  g_signal_connect_object (self->tested, "notify::stalled", G_CALLBACK (stalled_changed_cb), self,
                           G_CONNECT_SWAPPED);
  qs_go_engine_think_async (self->tested, &request, self->testing, tested_cb, self);
  say (self, _ ("Asking it for a move…"), "dim-label");
}

/* Saving */

static void
save_cb (QsEngineDialog *self)
{
  g_auto (GStrv) command = read_command (self);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));

  if (command == NULL)
    return;
  if (name[0] == '\0') {
    g_free (name);
    name = qs_gtp_command_dup_name ((const char *const *) command);
  }
  if (g_strcmp0 (name, self->old_name) != 0 && qs_engine_settings_is_added (self->settings, name)) {
    say (self, _ ("Another engine has that name"), "error");
    return;
  }

  qs_engine_settings_set_engine (self->settings, self->old_name, name,
                                 (const char *const *) command);
  gtk_window_close (GTK_WINDOW (self));
}

static void
remove_cb (QsEngineDialog *self)
{
  qs_engine_settings_set_engine (self->settings, self->old_name, NULL, NULL);
  gtk_window_close (GTK_WINDOW (self));
}

/* Something else may hold the dialog for a while, but the engine should end with it. */
static void
qs_engine_dialog_unmap (GtkWidget *widget)
{
  stop_test (QS_ENGINE_DIALOG (widget));

  GTK_WIDGET_CLASS (qs_engine_dialog_parent_class)->unmap (widget);
}

static void
qs_engine_dialog_finalize (GObject *object)
{
  g_object_unref (QS_ENGINE_DIALOG (object)->settings);
  g_free (QS_ENGINE_DIALOG (object)->old_name);

  G_OBJECT_CLASS (qs_engine_dialog_parent_class)->finalize (object);
}

static void
qs_engine_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_ENGINE_DIALOG);

  G_OBJECT_CLASS (qs_engine_dialog_parent_class)->dispose (object);
}

static void
qs_engine_dialog_class_init (QsEngineDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_engine_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = qs_engine_dialog_finalize;
  widget_class->unmap = qs_engine_dialog_unmap;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/engine-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, program_row);
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, network_row);
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, file_button);
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, name);
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, command);
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, remove_button);
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, QsEngineDialog, outcome);
  gtk_widget_class_bind_template_callback (widget_class, command_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_program_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_network_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_argument_cb);
  gtk_widget_class_bind_template_callback (widget_class, test_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
qs_engine_dialog_init (QsEngineDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_files (self);
}

GtkWidget *
qs_engine_dialog_new (GSettings *settings, const char *name)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsEngineDialog *self = g_object_new (QS_TYPE_ENGINE_DIALOG, NULL);
  g_auto (GStrv) command = name != NULL ? qs_engine_settings_dup_command (settings, name) : NULL;

  self->settings = g_object_ref (settings);
  self->old_name = g_strdup (name);
  if (command != NULL) {
    gtk_editable_set_text (self->name, name);
    set_command (self, (const char *const *) command);
    gtk_widget_set_visible (self->remove_button, qs_engine_settings_is_added (settings, name));
  }
  gtk_widget_grab_focus (GTK_WIDGET (self->command));
  return GTK_WIDGET (self);
}
