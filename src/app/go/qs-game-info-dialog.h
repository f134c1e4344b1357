/* Edits a game's players, event, result, rules and sources, as one step of undo. It writes only the
 * fields that the user changed, since the game may go on meanwhile. */
#pragma once

#include "qs-go-game.h"

#include <adwaita.h>

#define QS_TYPE_GAME_INFO_DIALOG (qs_game_info_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsGameInfoDialog, qs_game_info_dialog, QS, GAME_INFO_DIALOG, AdwWindow)

/* It shares @game. Returns a dialog for qs_modal_present(). */
GtkWidget *qs_game_info_dialog_new (QsGoGame *game);
