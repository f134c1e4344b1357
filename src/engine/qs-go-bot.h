/* The built-in opponent as an engine. It has a search tree of its own, and takes its networks from
 * the network cache when it starts. It always has a quick one, and may have another for its role.
 */
#pragma once

#include "qs-bot-imitation.h"
#include "qs-bot-installed.h"
#include "qs-go-engine.h"
#include "qs-go-score.h"

#define QS_TYPE_GO_BOT (qs_go_bot_get_type ())
G_DECLARE_FINAL_TYPE (QsGoBot, qs_go_bot, QS, GO_BOT, QsGoEngine)

/* The paths are those that the user chose, or empty.
 * Returns: (transfer full). */
QsGoEngine *qs_go_bot_new (QsBotRole role, const char *network_path, const char *human_path);

/* Call it only after the engine has started.
 * Returns: (transfer none) (nullable): the path of its large network, if it has one */
const char *qs_go_bot_get_large_path (QsGoBot *self);

/* Returns: (transfer full): another with the same quick network, which works in one thread */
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

/* Asks the human network about @count profiles. It copies them and @game. */
void qs_go_bot_predict_async (QsGoBot *self, const QsBotGame *game, const QsBotProfile *profiles,
                              int count, GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);

/* Returns: (transfer none) (nullable): a policy for each profile, which @result owns. */
const QsBotPolicy *qs_go_bot_predict_finish (QsGoBot *self, GAsyncResult *result, GError **error);
