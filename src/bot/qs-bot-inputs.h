/* Encodes a position as the inputs of a network. docs/engine.md lists them. */
#pragma once

#include "qs-bot-game.h"
#include "qs-bot-workspace.h"

/* After two passes it shows no past moves, which asks how things would stand if play went on. */
void qs_bot_inputs_fill (QsBotInputs *self, const QsBotGame *game);

/* The same, for a caller that has the result of qs_bot_game_check_moves() already. */
void qs_bot_inputs_fill_with_legality (QsBotInputs *self, const QsBotGame *game,
                                       const QsBotLegality *legality);
