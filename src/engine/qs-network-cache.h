/* The networks that are in memory, each loaded once and shared by all who use it. The one that was
 * asked for last stays when nobody holds it, so that the next game finds it there. Any thread may
 * call these. */
#pragma once

#include "qs-bot-network.h"

typedef struct _QsCachedNetwork QsCachedNetwork;

/* Blocks until the network in the file @path is loaded; a NULL @path is the built-in one. A file
 * that has changed since is loaded anew. Cancelling ends the wait at once. The loading goes on for
 * the next caller, until another network is asked for.
 *
 * Returns: (transfer full) (nullable): give it back with qs_cached_network_release(). */
QsCachedNetwork *qs_network_cache_acquire (const char *path, GCancellable *cancellable,
                                           GError **error);

/* Returns: (transfer none): the network, which lasts until @self is released. */
const QsBotNetwork *qs_cached_network_get (QsCachedNetwork *self);
void qs_cached_network_release (QsCachedNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsCachedNetwork, qs_cached_network_release)
