/* Encodes a position as the inputs of a network. docs/reference/engine.md lists them. */
#pragma once

#include "qs-bot-game.h"
#include "qs-bot-workspace.h"

/* Sets the planes and the globals, for the network with that @header. After two passes it shows no
 * past moves, which asks how things would stand if play went on. */
void qs_bot_inputs_fill (QsBotInputs *self, const QsBotHeader *header, const QsBotGame *game,
                         const QsBotLegality *legality);
