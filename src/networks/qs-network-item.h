/* One network that is here or can be had, and the work on it. A QsNetworkStore owns it, and it
 * lives on until that work has ended.
 *
 * Properties:
 *   state       a QsNetworkState
 *   progress    how much of the file is here, from 0 to 1
 *   in-use
 *   speed       evaluations a second in one thread, as measured or else estimated; or 0
 *   trouble     why the last work failed, or NULL
 *
 * Signals:
 *   passed (gboolean is_new)    it has passed its self-test, and been installed if it was fetched
 *   removed ()                  or forgotten
 */
#pragma once

#include "qs-bot-catalogue.h"

#include <gio/gio.h>

typedef enum {
  QS_NETWORK_AVAILABLE,
  QS_NETWORK_PAUSED, /* A part of it is here. */
  QS_NETWORK_DOWNLOADING,
  QS_NETWORK_CHECKING,
  QS_NETWORK_INSTALLED,
} QsNetworkState;

#define QS_TYPE_NETWORK_ITEM (qs_network_item_get_type ())
G_DECLARE_FINAL_TYPE (QsNetworkItem, qs_network_item, QS, NETWORK_ITEM, GObject)

/* @path is where it is or would be, and NULL for the built-in network. It borrows @published, which
 * may be NULL. Speeds are kept in @settings. Returns: (transfer full). */
QsNetworkItem *qs_network_item_new (GSettings *settings, const char *path,
                                    const QsBotPublished *published);

/* These return (transfer none) (nullable). */
const char *qs_network_item_get_path (QsNetworkItem *self);
const QsBotPublished *qs_network_item_get_published (QsNetworkItem *self);
const char *qs_network_item_get_trouble (QsNetworkItem *self);

/* Returns: (transfer full) (nullable): where a download would come from */
char *qs_network_item_dup_address (QsNetworkItem *self);

QsNetworkState qs_network_item_get_state (QsNetworkItem *self);
double qs_network_item_get_progress (QsNetworkItem *self);
goffset qs_network_item_get_size (QsNetworkItem *self);
gboolean qs_network_item_is_human (QsNetworkItem *self);

/* Whether it is neither built in nor published. */
gboolean qs_network_item_is_own_file (QsNetworkItem *self);

double qs_network_item_get_speed (QsNetworkItem *self, gboolean *is_measured);

gboolean qs_network_item_is_in_use (QsNetworkItem *self);
void qs_network_item_set_in_use (QsNetworkItem *self, gboolean in_use);

/* Looks at its file again. */
void qs_network_item_refresh (QsNetworkItem *self);

/* Downloads it unless it is here, and checks it. */
void qs_network_item_prepare (QsNetworkItem *self);

/* The same for its speed alone: no signal follows. */
void qs_network_item_measure (QsNetworkItem *self);

/* What has been downloaded is kept, to go on from. */
void qs_network_item_cancel (QsNetworkItem *self);

/* Only files in the user's own folder of networks can be removed, and parts of downloads. */
gboolean qs_network_item_can_remove (QsNetworkItem *self);
void qs_network_item_remove (QsNetworkItem *self);

/* A file from elsewhere that the user chose is only struck from the list. */
gboolean qs_network_item_can_forget (QsNetworkItem *self);
void qs_network_item_forget (QsNetworkItem *self);
