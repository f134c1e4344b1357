/* The built-in opponent as an engine. It has a search tree of its own, and takes its network from
 * the network cache when it starts. */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-score.h"

#define QS_TYPE_GO_BOT (qs_go_bot_get_type ())
G_DECLARE_FINAL_TYPE (QsGoBot, qs_go_bot, QS, GO_BOT, QsGoEngine)

/* With the empty @network_path, it takes the best that is installed or built in.
 * Returns: (transfer full). */
QsGoEngine *qs_go_bot_new (const char *network_path);

/* Returns: (transfer full): another with the same network, which works in one thread */
QsGoEngine *qs_go_bot_new_helper (QsGoBot *self);

/* Fails on a board that is too large for it. */
gboolean qs_go_bot_check_board (const QsGoSetup *setup, GError **error);

/* It copies @board and @known. */
void qs_go_bot_find_dead_async (QsGoBot *self, const QsGoBoard *board, const QsGoDead *known,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer user_data);

/* Returns: (transfer none) (nullable): the known stones and those that it judges dead, which
 * @result owns. */
const QsGoDead *qs_go_bot_find_dead_finish (QsGoBot *self, GAsyncResult *result, GError **error);
