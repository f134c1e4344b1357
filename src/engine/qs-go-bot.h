/* The built-in opponent as an engine. It loads its network when it starts. */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-score.h"

#define QS_TYPE_GO_BOT (qs_go_bot_get_type ())
G_DECLARE_FINAL_TYPE (QsGoBot, qs_go_bot, QS, GO_BOT, QsGoEngine)

/* With the empty @network_path, it takes the best that is installed or built in. */
QsGoEngine *qs_go_bot_new (const char *network_path);

/* Fails on a board that is too large for it. */
gboolean qs_go_bot_check_board (const QsGoSetup *setup, GError **error);

/* The result is @known with the stones that it judges dead. Free it with g_free(). */
void qs_go_bot_find_dead_async (QsGoBot *self, const QsGoBoard *board, const QsGoDead *known,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer user_data);
QsGoDead *qs_go_bot_find_dead_finish (GAsyncResult *result, GError **error);
