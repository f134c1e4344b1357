/* Where networks come from: a file that is named, the data directories, or the program itself. */
#pragma once

#include "qs-bot-network.h"

/* Looks for the largest gzip file of our model version in queenstone/networks of the data
 * directories.
 * Returns: (transfer full) (nullable): its path, or NULL if none is larger than the built-in one */
char *qs_bot_network_find (void);

/* Loads a file, compressed with gzip or not, and arranges its weights for @kernel. It blocks.
 * @path: (nullable): NULL for the built-in network
 * Returns: (transfer full): the network, or NULL on an error */
QsBotNetwork *qs_bot_network_load (const char *path, const QsBotKernel *kernel,
                                   GCancellable *cancellable, GError **error);

/* The same for the uncompressed content of a file.
 * Returns: (transfer full): the network, or NULL on an error */
QsBotNetwork *qs_bot_network_parse (const char *bytes, gsize length, const QsBotKernel *kernel,
                                    GError **error);
