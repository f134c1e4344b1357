#include "qs-preferences.h"

#include "config.h"
#include "qs-analyser-list.h"
#include "qs-engine-dialog.h"
#include "qs-engine-settings.h"
#include "qs-gtp-command.h"
#include "qs-modal.h"
#include "qs-network-group.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsPreferences {
  AdwWindow parent_instance;

  GSettings *settings;
  QsAnalyserList *analysers; /* While it is on screen. */

  AdwComboRow *wood_row;
  AdwComboRow *stones_row;
  AdwComboRow *confirm_row;
  GtkSwitch *sound_switch;
  GtkWidget *boards;
  GtkWidget *engines;
  GtkWidget *analysis;
  QsNetworkGroup *networks;
  GtkListBox *engine_list;
  GtkStringList *engine_names;
  AdwComboRow *analyst_row;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (QsPreferences, qs_preferences, ADW_TYPE_WINDOW)

/* The boards */

static void
choice_made_cb (AdwComboRow *row, GParamSpec *pspec, const char *key)
{
  QsPreferences *self = QS_PREFERENCES (gtk_widget_get_root (GTK_WIDGET (row)));

  if (self != NULL && self->settings != NULL)
    g_settings_set_enum (self->settings, key, (int) adw_combo_row_get_selected (row));
}

/* The row lists the key's values in their order. */
static void
offer_choice (QsPreferences *self, AdwComboRow *row, const char *key)
{
  adw_combo_row_set_selected (row, g_settings_get_enum (self->settings, key));
  g_signal_connect (row, "notify::selected", G_CALLBACK (choice_made_cb), (gpointer) key);
}

/* The engines */

static GtkWidget *
new_engine_row_cb (gpointer item, gpointer user_data)
{
  GSettings *settings = user_data;
  const char *name = gtk_string_object_get_string (item);
  g_auto (GStrv) command = qs_engine_settings_dup_command (settings, name);
  g_autofree char *text =
      command != NULL ? qs_gtp_command_format ((const char *const *) command) : NULL;
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "subtitle-lines", 2, NULL);

  g_object_set (row, "title", name, "subtitle", text, NULL);
  qs_widget_set_accessible_name (GTK_WIDGET (row), name);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  return GTK_WIDGET (row);
}

static void
analyst_chosen_cb (QsPreferences *self)
{
  guint index = adw_combo_row_get_selected (self->analyst_row);

  if (self->filling || index == GTK_INVALID_LIST_POSITION)
    return;

  GtkStringList *choices = GTK_STRING_LIST (adw_combo_row_get_model (self->analyst_row));
  g_settings_set_string (self->settings, "analysis-engine",
                         index > 0 ? gtk_string_list_get_string (choices, index) : "");
}

static void
show_analysers (QsPreferences *self)
{
  const char *const *names = qs_analyser_list_get_names (self->analysers);
  g_autoptr (GtkStringList) choices =
      gtk_string_list_new ((const char *[]){ _ ("Built-In"), NULL });
  g_autofree char *chosen = g_settings_get_string (self->settings, "analysis-engine");

  self->filling = TRUE;
  gtk_string_list_splice (choices, 1, 0, names);
  adw_combo_row_set_model (self->analyst_row, G_LIST_MODEL (choices));
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], chosen))
      adw_combo_row_set_selected (self->analyst_row, i + 1);
  self->filling = FALSE;
}

static void
show_asking (QsPreferences *self)
{
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->analyst_row),
                               qs_analyser_list_is_asking (self->analysers)
                                   ? _ ("Waiting for an engine to say whether it can analyse…")
                                   : _ ("Only engines that can analyse are offered"));
}

static void
show_engines (QsPreferences *self)
{
  g_auto (GStrv) names = qs_engine_settings_list_engines (self->settings);

  gtk_string_list_splice (self->engine_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->engine_names)),
                          (const char *const *) names);
  gtk_widget_set_visible (GTK_WIDGET (self->engine_list), names[0] != NULL);
}

static void
engine_activated_cb (QsPreferences *self, AdwPreferencesRow *row)
{
  qs_modal_present (qs_engine_dialog_new (self->settings, adw_preferences_row_get_title (row)),
                    GTK_WIDGET (self));
}

static void
add_engine_cb (QsPreferences *self)
{
  qs_modal_present (qs_engine_dialog_new (self->settings, NULL), GTK_WIDGET (self));
}

/* GtkWidget */

static void
qs_preferences_map (GtkWidget *widget)
{
  QsPreferences *self = QS_PREFERENCES (widget);

  self->analysers = qs_analyser_list_new (self->settings);
  g_signal_connect_swapped (self->analysers, "notify::names", G_CALLBACK (show_analysers), self);
  g_signal_connect_swapped (self->analysers, "notify::asking", G_CALLBACK (show_asking), self);
  show_analysers (self);
  show_asking (self);

  GTK_WIDGET_CLASS (qs_preferences_parent_class)->map (widget);
}

/* Something else may hold the dialog for a while, but the engines that it asks should end now. */
static void
qs_preferences_unmap (GtkWidget *widget)
{
  g_clear_object (&QS_PREFERENCES (widget)->analysers);

  GTK_WIDGET_CLASS (qs_preferences_parent_class)->unmap (widget);
}

/* GObject */

static void
qs_preferences_dispose (GObject *object)
{
  QsPreferences *self = QS_PREFERENCES (object);

  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_PREFERENCES);

  G_OBJECT_CLASS (qs_preferences_parent_class)->dispose (object);
}

static void
qs_preferences_class_init (QsPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_preferences_dispose;
  widget_class->map = qs_preferences_map;
  widget_class->unmap = qs_preferences_unmap;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (QS_TYPE_NETWORK_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, wood_row);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, stones_row);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, confirm_row);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, sound_switch);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, boards);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, engines);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, analysis);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, networks);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, engine_list);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, engine_names);
  gtk_widget_class_bind_template_child (widget_class, QsPreferences, analyst_row);
  gtk_widget_class_bind_template_callback (widget_class, analyst_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, engine_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_engine_cb);
}

static void
qs_preferences_init (QsPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_preferences_new (GSettings *settings, QsNetworkStore *networks)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsPreferences *self = g_object_new (QS_TYPE_PREFERENCES, NULL);

  self->settings = g_object_ref (settings);
  gtk_list_box_bind_model (self->engine_list, G_LIST_MODEL (self->engine_names), new_engine_row_cb,
                           settings, NULL);
  g_signal_connect_object (settings, "changed::engines", G_CALLBACK (show_engines), self,
                           G_CONNECT_SWAPPED);
  offer_choice (self, self->wood_row, "go-wood");
  offer_choice (self, self->stones_row, "go-stones");
  offer_choice (self, self->confirm_row, "confirm-moves");
  g_settings_bind (settings, "sound", self->sound_switch, "active", G_SETTINGS_BIND_DEFAULT);
  qs_network_group_set_store (self->networks, networks);
  show_engines (self);
  return GTK_WIDGET (self);
}

void
qs_preferences_show_networks (QsPreferences *self)
{
  g_return_if_fail (QS_IS_PREFERENCES (self));

  gtk_window_set_title (GTK_WINDOW (self), _ ("Networks"));
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self->networks), "");
  gtk_widget_set_visible (self->boards, FALSE);
  gtk_widget_set_visible (self->engines, FALSE);
  gtk_widget_set_visible (self->analysis, FALSE);
}

void
qs_preferences_show_human_network (QsPreferences *self)
{
  g_return_if_fail (QS_IS_PREFERENCES (self));

  qs_preferences_show_networks (self);
  qs_network_group_keep_to_human (self->networks);
}
