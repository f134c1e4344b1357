/* Tries a network on positions whose answers any trained network knows. One that we read or run
 * wrongly would otherwise give nonsense without a word. Both of these block. */
#pragma once

#include "qs-bot-network.h"

gboolean qs_bot_self_test (const QsBotNetwork *network, GCancellable *cancellable, GError **error);

/* Evaluations a second on 19×19, in one thread. */
double qs_bot_measure_speed (const QsBotNetwork *network);
