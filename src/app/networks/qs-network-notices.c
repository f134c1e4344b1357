#include "qs-network-notices.h"

#include "qs-network-choice.h"
#include "qs-network-monitor.h"

#include <glib/gi18n.h>

static void
loading_changed_cb (QsNoticeBar *notices)
{
  const char *words = qs_network_monitor_get_loading (qs_network_monitor_get_default ());

  if (words != NULL)
    qs_notice_bar_show (notices, QS_NOTICE_LOADING, words, _ ("Cancel"), "win.cancel-loading");
  else
    qs_notice_bar_hide (notices, QS_NOTICE_LOADING);
}

static void
network_failed_cb (QsNoticeBar *notices, const char *message)
{
  g_autofree char *words = g_utf8_make_valid (message, -1);

  qs_notice_bar_show (notices, QS_NOTICE_NETWORK, words, _ ("Networks"), "win.networks");
}

static void
networks_changed_cb (QsNoticeBar *notices)
{
  qs_notice_bar_hide (notices, QS_NOTICE_NETWORK);
}

static void
cancel_loading_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_network_choice_stop_loading ();
}

void
qs_network_notices_attach (QsNoticeBar *notices, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "cancel-loading", .activate = cancel_loading_cb },
  };

  g_return_if_fail (QS_IS_NOTICE_BAR (notices));

  QsNetworkMonitor *monitor = qs_network_monitor_get_default ();

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), NULL);
  g_signal_connect_object (monitor, "notify::loading", G_CALLBACK (loading_changed_cb), notices,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (monitor, "network-failed", G_CALLBACK (network_failed_cb), notices,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (monitor, "networks-changed", G_CALLBACK (networks_changed_cb), notices,
                           G_CONNECT_SWAPPED);
}

/* Returns: (transfer full) (nullable): words for the first download that is running */
static char *
describe_download (GListModel *items)
{
  for (guint i = 0; i < g_list_model_get_n_items (items); i++) {
    g_autoptr (QsNetworkItem) item = g_list_model_get_item (items, i);

    if (qs_network_item_get_state (item) == QS_NETWORK_DOWNLOADING)
      return g_strdup_printf (_ ("Downloading “%s”… %d%%"),
                              _ (qs_network_item_get_published (item)->title),
                              (int) (100 * qs_network_item_get_progress (item)));
  }
  return NULL;
}

/* The dialog that began a download may be closed by now. */
static void
download_progressed_cb (QsNoticeBar *notices, QsNetworkStore *store)
{
  g_autofree char *words = describe_download (G_LIST_MODEL (store));

  if (words != NULL)
    qs_notice_bar_show (notices, QS_NOTICE_DOWNLOADING, words, _ ("Networks"), "win.networks");
  else
    qs_notice_bar_hide (notices, QS_NOTICE_DOWNLOADING);
}

static void
download_failed_cb (QsNoticeBar *notices, QsNetworkItem *item)
{
  g_autofree char *words = g_strdup_printf (_ ("“%s” was not installed. %s."),
                                            _ (qs_network_item_get_published (item)->title),
                                            qs_network_item_get_trouble (item));

  network_failed_cb (notices, words);
}

void
qs_network_notices_follow_downloads (QsNoticeBar *notices, QsNetworkStore *store)
{
  g_return_if_fail (QS_IS_NOTICE_BAR (notices));
  g_return_if_fail (QS_IS_NETWORK_STORE (store));

  g_signal_handlers_disconnect_by_data (store, notices);
  g_signal_connect_object (store, "download-progressed", G_CALLBACK (download_progressed_cb),
                           notices, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "download-failed", G_CALLBACK (download_failed_cb), notices,
                           G_CONNECT_SWAPPED);
}
