/* A position as a network sees it. docs/engine.md lists the inputs. */
#pragma once

#include "qs-bot-game.h"
#include "qs-bot-network.h"

/* After two passes it shows no past moves, which asks how things would stand if play went on. */
void qs_bot_inputs_fill (QsBotInputs *self, const QsBotGame *game);
