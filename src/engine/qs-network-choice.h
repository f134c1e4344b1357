/* Which network does a job: the one that the user chose, or else the best that is installed and
 * works, or else the built-in one. A file that fails is reported to the QsNetworkMonitor once, and
 * then left aside until it changes. */
#pragma once

#include "qs-bot-installed.h"
#include "qs-network-cache.h"

/* In the settings, in place of a path. */
#define QS_NETWORK_BUILT_IN "built-in"

/* @chosen is a path, or empty for none. It blocks, and any thread may call it.
 * Returns: (transfer full) (nullable): NULL if it is cancelled, or if there is no human network */
QsCachedNetwork *qs_network_choice_acquire (const char *chosen, QsBotRole role,
                                            GCancellable *cancellable, GError **error);

/* Whether the file has failed, or is too large to load since the user stopped that. */
gboolean qs_network_choice_leaves_aside (const char *path, QsBotRole role);

/* Engines go on with a small network from now on. */
void qs_network_choice_stop_loading (void);

/* Undoes that, gives the files that were left aside another chance, and has the engines told that
 * the networks have changed. */
void qs_network_choice_start_afresh (void);
