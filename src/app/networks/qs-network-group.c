#include "qs-network-group.h"

#include "config.h"
#include "qs-modal.h"
#include "qs-network-row.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsNetworkGroup {
  AdwPreferencesGroup parent_instance;

  QsNetworkStore *store;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (QsNetworkGroup, qs_network_group, ADW_TYPE_PREFERENCES_GROUP)

static GtkWidget *
new_row_cb (gpointer item, gpointer user_data)
{
  return qs_network_row_new (item);
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsNetworkStore) store = user_data;
  g_autoptr (GFile) file = qs_modal_choose_file_finish (result);

  if (file == NULL)
    return;

  g_autofree char *path =
      g_file_peek_path (file) != NULL ? g_file_get_path (file) : g_file_get_uri (file);
  qs_network_store_try_file (store, path);
}

static void
choose_file_cb (QsNetworkGroup *self)
{
  QsFileRequest request = { .title = _ ("Choose a Network") };

  qs_modal_choose_files_async (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), &request,
                               file_chosen_cb, g_object_ref (self->store));
}

static void
qs_network_group_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_NETWORK_GROUP);
  g_clear_object (&QS_NETWORK_GROUP (object)->store);

  G_OBJECT_CLASS (qs_network_group_parent_class)->dispose (object);
}

static void
qs_network_group_class_init (QsNetworkGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_network_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/networks/network-group.ui");
  gtk_widget_class_bind_template_child (widget_class, QsNetworkGroup, list);
  gtk_widget_class_bind_template_callback (widget_class, choose_file_cb);
}

static void
qs_network_group_init (QsNetworkGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qs_network_group_set_store (QsNetworkGroup *self, QsNetworkStore *store)
{
  g_return_if_fail (QS_IS_NETWORK_GROUP (self));
  g_return_if_fail (QS_IS_NETWORK_STORE (store));

  self->store = g_object_ref (store);
  qs_network_store_refresh (store);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (store), new_row_cb, NULL, NULL);
  qs_widget_unfold (GTK_WIDGET (self->list), 1);
}

static gboolean
may_be_human_cb (gpointer item, gpointer user_data)
{
  return qs_network_item_is_human (item) || qs_network_item_is_own_file (item);
}

void
qs_network_group_keep_to_human (QsNetworkGroup *self)
{
  g_return_if_fail (QS_IS_NETWORK_GROUP (self));

  GtkFilter *filter = GTK_FILTER (gtk_custom_filter_new (may_be_human_cb, NULL, NULL));
  g_autoptr (GtkFilterListModel) items =
      gtk_filter_list_model_new (g_object_ref (G_LIST_MODEL (self->store)), filter);

  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (self),
      _ ("Ranks need this network. Download it, or choose its file if you have it."));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (items), new_row_cb, NULL, NULL);
}
