/* Keeps each game once, whichever way round its copies show the board. */
#pragma once

#include "qs-library-game.h"

/* As qs_library_game_store() for a new game. If the library has it already, that copy gets what
 * @game adds, and is restored if it was removed. Returns whether there is one game more. */
gboolean qs_library_store_once (QsLibrary *library, QsLibraryGame *game);
