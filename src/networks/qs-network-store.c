#include "qs-network-store.h"

#include "qs-engine-settings.h"
#include "qs-network-choice.h"
#include "qs-network-monitor.h"

struct _QsNetworkStore {
  GObject parent_instance;

  GSettings *settings;
  GListStore *items;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QsNetworkStore, qs_network_store, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum {
  DOWNLOAD_PROGRESSED,
  DOWNLOAD_FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The roles for which the user can choose a network. */
static const QsBotRole roles[] = { QS_BOT_ROLE_STRONGEST, QS_BOT_ROLE_HUMAN };

/* GListModel */

static GType
qs_network_store_get_item_type (GListModel *list)
{
  return QS_TYPE_NETWORK_ITEM;
}

static guint
qs_network_store_get_n_items (GListModel *list)
{
  return g_list_model_get_n_items (G_LIST_MODEL (QS_NETWORK_STORE (list)->items));
}

static gpointer
qs_network_store_get_item (GListModel *list, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (QS_NETWORK_STORE (list)->items), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = qs_network_store_get_item_type;
  iface->get_n_items = qs_network_store_get_n_items;
  iface->get_item = qs_network_store_get_item;
}

static guint
count_items (QsNetworkStore *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self));
}

/* Returns: (transfer none) */
static QsNetworkItem *
get_item (QsNetworkStore *self, guint position)
{
  QsNetworkItem *item = g_list_model_get_item (G_LIST_MODEL (self), position);

  g_object_unref (item);
  return item;
}

/* Which are in use */

static QsBotRole
get_role (QsNetworkItem *item)
{
  return qs_network_item_is_human (item) ? QS_BOT_ROLE_HUMAN : QS_BOT_ROLE_STRONGEST;
}

/* As an engine would choose, short of loading it. NULL stands for the built-in one, or for none. */
static char *
find_path_in_use (QsNetworkStore *self, QsBotRole role)
{
  g_autofree char *chosen = qs_engine_settings_dup_network (self->settings, role);

  if (g_str_equal (chosen, QS_NETWORK_BUILT_IN))
    return NULL;
  if (g_file_test (chosen, G_FILE_TEST_IS_REGULAR) &&
      !qs_network_choice_leaves_aside (chosen, role))
    return g_steal_pointer (&chosen);

  g_auto (GStrv) installed = qs_bot_installed_list (role);
  char **path = installed;
  while (*path != NULL && qs_network_choice_leaves_aside (*path, role))
    path++;
  return g_strdup (*path);
}

static void
mark_in_use (QsNetworkStore *self)
{
  g_autofree char *strongest = find_path_in_use (self, QS_BOT_ROLE_STRONGEST);
  g_autofree char *human = find_path_in_use (self, QS_BOT_ROLE_HUMAN);

  for (guint i = 0; i < count_items (self); i++) {
    QsNetworkItem *item = get_item (self, i);
    const char *wanted = qs_network_item_is_human (item) ? human : strongest;

    qs_network_item_set_in_use (item, g_strcmp0 (qs_network_item_get_path (item), wanted) == 0);
  }
}

/* A network whose loading was stopped is no longer in use. */
static void
loading_changed_cb (QsNetworkStore *self)
{
  if (qs_network_monitor_get_loading (qs_network_monitor_get_default ()) == NULL)
    mark_in_use (self);
}

static gboolean
is_small (QsNetworkItem *item)
{
  return !qs_network_item_is_human (item) &&
         qs_bot_installed_is_small (qs_network_item_get_size (item));
}

/* A small network that is downloaded beside a large one does the quick work, and displaces none. */
static gboolean
should_be_chosen (QsNetworkStore *self, QsNetworkItem *item, gboolean is_new)
{
  g_autofree char *path = find_path_in_use (self, QS_BOT_ROLE_STRONGEST);
  QsNetworkItem *in_use = qs_network_store_find (self, path);

  return !is_new || !is_small (item) || in_use == NULL || is_small (in_use);
}

static void
passed_cb (QsNetworkStore *self, gboolean is_new, QsNetworkItem *item)
{
  const char *path = qs_network_item_get_path (item);

  if (should_be_chosen (self, item, is_new))
    qs_engine_settings_set_network (self->settings, get_role (item),
                                    path != NULL ? path : QS_NETWORK_BUILT_IN);
  qs_network_choice_start_afresh ();
}

static void
removed_cb (QsNetworkStore *self, QsNetworkItem *item)
{
  g_autofree char *path = g_strdup (qs_network_item_get_path (item));

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++) {
    g_autofree char *chosen = qs_engine_settings_dup_network (self->settings, roles[i]);

    if (g_str_equal (chosen, path))
      qs_engine_settings_set_network (self->settings, roles[i], "");
  }
  qs_network_cache_forget (path);
  qs_network_choice_start_afresh ();
}

/* The list */

static void
item_changed_cb (QsNetworkStore *self, GParamSpec *pspec, QsNetworkItem *item)
{
  if (qs_network_item_get_published (item) == NULL)
    return;

  g_signal_emit (self, signals[DOWNLOAD_PROGRESSED], 0);
  if (g_str_equal (pspec->name, "trouble") && qs_network_item_get_trouble (item) != NULL &&
      qs_network_item_get_state (item) != QS_NETWORK_INSTALLED)
    g_signal_emit (self, signals[DOWNLOAD_FAILED], 0, item);
}

static QsNetworkItem *
add_item (QsNetworkStore *self, const char *path, const QsBotPublished *published)
{
  g_autoptr (QsNetworkItem) item = qs_network_item_new (self->settings, path, published);

  g_signal_connect_object (item, "passed", G_CALLBACK (passed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "removed", G_CALLBACK (removed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify", G_CALLBACK (item_changed_cb), self, G_CONNECT_SWAPPED);
  g_list_store_insert (self->items, qs_network_item_is_own_file (item) ? 0 : count_items (self),
                       item);
  return item;
}

static QsNetworkItem *
ensure_item (QsNetworkStore *self, const char *path)
{
  QsNetworkItem *item = qs_network_store_find (self, path);

  return item != NULL ? item : add_item (self, path, NULL);
}

/* Returns: (transfer full): the paths of those that are installed or chosen */
static GStrv
list_files (QsNetworkStore *self)
{
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++) {
    g_auto (GStrv) installed = qs_bot_installed_list (roles[i]);
    g_autofree char *chosen = qs_engine_settings_dup_network (self->settings, roles[i]);

    g_strv_builder_addv (files, (const char **) installed);
    if (chosen[0] != '\0' && !g_str_equal (chosen, QS_NETWORK_BUILT_IN))
      g_strv_builder_add (files, chosen);
  }
  return g_strv_builder_end (files);
}

static void
list_anew (QsNetworkStore *self)
{
  g_auto (GStrv) files = list_files (self);

  for (guint i = count_items (self); i-- > 0;) {
    QsNetworkItem *item = get_item (self, i);

    qs_network_item_refresh (item);
    if (qs_network_item_is_own_file (item) &&
        qs_network_item_get_state (item) != QS_NETWORK_CHECKING &&
        !g_strv_contains ((const char *const *) files, qs_network_item_get_path (item)))
      g_list_store_remove (self->items, i);
  }
  for (char **path = files; *path != NULL; path++)
    ensure_item (self, *path);
  mark_in_use (self);
}

/* Returns its path among @files, since it may be installed for all users, as in the Flatpak; or
 * else the path that a download would get. */
static char *
locate (const QsBotPublished *published, char **files)
{
  g_autofree char *folder = qs_bot_installed_dup_folder ();

  for (char **path = files; *path != NULL; path++) {
    g_autofree char *name = g_path_get_basename (*path);

    if (g_str_equal (name, published->file_name))
      return g_strdup (*path);
  }
  return g_build_filename (folder, published->file_name, NULL);
}

/* GObject */

static void
qs_network_store_finalize (GObject *object)
{
  QsNetworkStore *self = QS_NETWORK_STORE (object);

  for (guint i = 0; i < count_items (self); i++)
    qs_network_item_cancel (get_item (self, i));
  g_object_unref (self->items);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qs_network_store_parent_class)->finalize (object);
}

static void
qs_network_store_class_init (QsNetworkStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_network_store_finalize;

  signals[DOWNLOAD_PROGRESSED] =
      g_signal_new ("download-progressed", QS_TYPE_NETWORK_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
  signals[DOWNLOAD_FAILED] =
      g_signal_new ("download-failed", QS_TYPE_NETWORK_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, QS_TYPE_NETWORK_ITEM);
}

static void
qs_network_store_init (QsNetworkStore *self)
{
  self->items = g_list_store_new (QS_TYPE_NETWORK_ITEM);
  g_signal_connect_swapped (self->items, "items-changed", G_CALLBACK (g_list_model_items_changed),
                            self);
}

QsNetworkStore *
qs_network_store_new (GSettings *settings, const QsBotPublished *published)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (published != NULL, NULL);

  QsNetworkStore *self = g_object_new (QS_TYPE_NETWORK_STORE, NULL);

  self->settings = g_object_ref (settings);
  add_item (self, NULL, NULL);
  for (; published->file_name != NULL; published++) {
    g_auto (GStrv) files =
        qs_bot_installed_list (published->is_human ? QS_BOT_ROLE_HUMAN : QS_BOT_ROLE_STRONGEST);
    g_autofree char *path = locate (published, files);

    add_item (self, path, published);
  }
  qs_engine_settings_follow_networks (settings, G_CALLBACK (list_anew), self);
  g_signal_connect_object (qs_network_monitor_get_default (), "network-failed",
                           G_CALLBACK (mark_in_use), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_network_monitor_get_default (), "notify::loading",
                           G_CALLBACK (loading_changed_cb), self, G_CONNECT_SWAPPED);
  list_anew (self);
  return self;
}

void
qs_network_store_refresh (QsNetworkStore *self)
{
  g_return_if_fail (QS_IS_NETWORK_STORE (self));

  list_anew (self);
  for (guint i = 0; i < count_items (self); i++) {
    QsNetworkItem *item = get_item (self, i);
    gboolean is_measured = FALSE;

    qs_network_item_get_speed (item, &is_measured);
    if (!is_measured && is_small (item))
      qs_network_item_measure (item);
  }
}

void
qs_network_store_try_file (QsNetworkStore *self, const char *path)
{
  g_return_if_fail (QS_IS_NETWORK_STORE (self));
  g_return_if_fail (path != NULL);

  list_anew (self);
  qs_network_item_prepare (ensure_item (self, path));
}

QsNetworkItem *
qs_network_store_find (QsNetworkStore *self, const char *path)
{
  g_return_val_if_fail (QS_IS_NETWORK_STORE (self), NULL);

  for (guint i = 0; i < count_items (self); i++)
    if (g_strcmp0 (qs_network_item_get_path (get_item (self, i)), path) == 0)
      return get_item (self, i);
  return NULL;
}
