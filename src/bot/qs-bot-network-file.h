/* The parser of KataGo's network files. The format has no specification; docs/engine.md describes
 * it. Use qs_bot_network_load() or qs_bot_network_parse() rather than this. */
#pragma once

#include "qs-bot-network.h"

/* Reads the weights in uncompressed @bytes into a new, empty @network, and checks that all shapes
 * fit. After a failure, @network is only fit to be freed. */
gboolean qs_bot_network_file_read (const char *bytes, gsize length, QsBotNetwork *network,
                                   GError **error);

/* Whether a file is of the model version that we can run. Its first two words are enough. */
gboolean qs_bot_network_file_is_supported (const char *start, gsize length);
