/* Opens the files of networks, compressed with gzip or not. All of these block. */
#pragma once

#include "qs-bot-network.h"

/* All of it may be zero. */
typedef struct {
  const QsBotKernel *kernel; /* Otherwise the fastest. */
  GCancellable *cancellable;
  void (*progressed) (double fraction, gpointer user_data);
  gpointer user_data;
} QsBotLoading;

/* @path: (nullable): NULL for the built-in network
 * Returns: (transfer full): the network, or NULL on an error */
QsBotNetwork *qs_bot_network_load (const char *path, QsBotLoading loading, GError **error);

/* The same for the content of a file.
 * Returns: (transfer full): the network, or NULL on an error */
QsBotNetwork *qs_bot_network_parse (const char *bytes, gsize length, const QsBotKernel *kernel,
                                    GError **error);

/* Reads only the start of a file, which is quick. */
gboolean qs_bot_header_load (const char *path, QsBotHeader *header, GError **error);

/* The size of the built-in network's file. */
gsize qs_bot_network_measure_built_in (void);
