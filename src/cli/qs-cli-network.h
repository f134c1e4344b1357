/* What the commands that need the Go engine share. */
#pragma once

#include "qs-bot-installed.h"
#include "qs-bot-network.h"

#define QS_CLI_NETWORK_OPTION(path)                                                                \
  {                                                                                                \
    "network", 0, 0, G_OPTION_ARG_FILENAME, &(path), N_ ("Use this KataGo network"), "FILE"        \
  }

#define QS_CLI_DEFAULT_REVIEW_VISITS 100
#define QS_CLI_REVIEW_VISITS_OPTION(text)                                                          \
  {                                                                                                \
    "visits", 0, 0, G_OPTION_ARG_STRING, &(text),                                                  \
        N_ ("Look at V positions a move; the default is 100"), "V"                                 \
  }

/* With no @path, it takes the best network for @role that is installed or built in, and warns of
 * any that fails. An error names the file.
 * Returns: (transfer full): the network, or NULL on an error */
QsBotNetwork *qs_cli_load_network (const char *path, QsBotRole role, GError **error);
