/* Tells the main thread what happens to networks, whichever engine it happens in. There is one, and
 * it lasts as long as the program.
 *
 * Properties:
 *   loading    words for the large network that is being loaded, and how far that has come; or NULL
 *
 * Signals:
 *   network-failed (const char *message)
 *   networks-changed ()    one was installed, removed or chosen anew, so engines start afresh
 */
#pragma once

#include <glib-object.h>

#define QS_TYPE_NETWORK_MONITOR (qs_network_monitor_get_type ())
G_DECLARE_FINAL_TYPE (QsNetworkMonitor, qs_network_monitor, QS, NETWORK_MONITOR, GObject)

/* Both return (transfer none). */
QsNetworkMonitor *qs_network_monitor_get_default (void);
const char *qs_network_monitor_get_loading (QsNetworkMonitor *self);

void qs_network_monitor_emit_networks_changed (QsNetworkMonitor *self);

/* Any thread may call these. The first two go around a wait for a network to be loaded. */
void qs_network_monitor_begin_wait (void);
void qs_network_monitor_end_wait (void);
void qs_network_monitor_report_failure (const char *message);
