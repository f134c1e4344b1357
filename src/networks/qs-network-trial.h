/* The work that makes a network fit for use, in a thread: fetching it if it is not here, loading
 * it, its self-test, and measuring its speed. */
#pragma once

#include "qs-download.h"

/* @path is NULL for the built-in network. With a @download, the file is fetched to that one's own
 * path, and moved to @path only once it has passed. It copies the texts, and keeps @source alive,
 * which must own the download's progress. */
void qs_network_trial_run_async (GObject *source, const char *path, const QsDownload *download,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer user_data);

/* @speed is in evaluations a second on 19×19, in one thread. */
gboolean qs_network_trial_run_finish (GAsyncResult *result, double *speed, GError **error);
