/* The networks that a user can choose from, as a GListModel of QsNetworkItem: their own files that
 * are installed or were chosen, the built-in one, and the published ones. An item that passes its
 * self-test is put to use. The application owns the store, so downloads outlast any dialog.
 *
 * Signals:
 *   download-progressed ()    one has begun, gone on or ended
 *   download-failed (QsNetworkItem *item)
 */
#pragma once

#include "qs-network-item.h"

#define QS_TYPE_NETWORK_STORE (qs_network_store_get_type ())
G_DECLARE_FINAL_TYPE (QsNetworkStore, qs_network_store, QS, NETWORK_STORE, GObject)

/* It borrows @published, which ends with one that has no file name. Returns: (transfer full). */
QsNetworkStore *qs_network_store_new (GSettings *settings, const QsBotPublished *published);

/* Looks at the files again, and measures the small networks whose speed is not known. */
void qs_network_store_refresh (QsNetworkStore *self);

/* Lists a file of the user's, and puts it to use if it passes. */
void qs_network_store_try_file (QsNetworkStore *self, const char *path);

/* Returns: (transfer none) (nullable): the item of the file at @path, or of the built-in network */
QsNetworkItem *qs_network_store_find (QsNetworkStore *self, const char *path);
