/* The two players in one row or, in its place while a variation is shown, the way back to the game.
 */
#pragma once

#include "qs-go-game.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_PLAYERS_STRIP (qs_go_players_strip_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPlayersStrip, qs_go_players_strip, QS, GO_PLAYERS_STRIP, GtkBox)

void qs_go_players_strip_show (QsGoPlayersStrip *self, QsGoGame *game);
