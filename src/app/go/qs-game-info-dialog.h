/* Edits a game's players, event, result, rules and sources, as one step of undo. */
#pragma once

#include "qs-go-game.h"

#include <adwaita.h>

#define QS_TYPE_GAME_INFO_DIALOG (qs_game_info_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsGameInfoDialog, qs_game_info_dialog, QS, GAME_INFO_DIALOG, AdwWindow)

GtkWindow *qs_game_info_dialog_new (GtkWindow *parent, QsGoGame *game);
