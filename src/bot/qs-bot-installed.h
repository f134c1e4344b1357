/* The networks in queenstone/networks of the data directories. Finding them reads only the start
 * and the end of each file. */
#pragma once

#include "qs-bot-network.h"

typedef enum {
  QS_BOT_ROLE_QUICK,     /* A small network, for what must be instant. */
  QS_BOT_ROLE_STRONGEST, /* Small or large. */
  QS_BOT_ROLE_HUMAN,
} QsBotRole;

/* Only the human network can imitate, and it can do nothing else. */
gboolean qs_bot_header_check_role (const QsBotHeader *header, QsBotRole role, GError **error);

/* Returns: (transfer full): where downloads go */
char *qs_bot_installed_dup_folder (void);

/* Whether a file of @size bytes is small enough for the quick role. */
gboolean qs_bot_installed_is_small (goffset size);

/* The gzip files that seem whole and of a known version, and that are better for @role than the
 * built-in network.
 * Returns: (transfer full): their paths, the best first */
GStrv qs_bot_installed_list (QsBotRole role);
