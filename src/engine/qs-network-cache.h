/* The networks that are in memory, each loaded once and shared by all who use it. The small one
 * and the large one that were asked for last stay when nobody holds them, so that the next game
 * finds them there. Any thread may call these. */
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

/* Lets the network of @path go, or stops loading it, as soon as nobody holds it. */
void qs_network_cache_forget (const char *path);

/* Runs its self-test, unless it has passed before. It blocks. */
gboolean qs_cached_network_check (QsCachedNetwork *self, GCancellable *cancellable, GError **error);

/* Returns: (transfer full) (nullable): the path of a large network that is being loaded, and in
 * @fraction how far that has come */
char *qs_network_cache_find_loading (double *fraction);

/* Ends the loading of large networks. Those who wait for one get G_IO_ERROR_CANCELLED. */
void qs_network_cache_cancel_loading (void);

/* Returns: (transfer none) (nullable) */
const char *qs_cached_network_get_path (QsCachedNetwork *self);

/* Returns: (transfer none): the network, which lasts until @self is released. */
const QsBotNetwork *qs_cached_network_get (QsCachedNetwork *self);
void qs_cached_network_release (QsCachedNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsCachedNetwork, qs_cached_network_release)
