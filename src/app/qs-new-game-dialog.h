/* Asks for the size, handicap, komi and rules of a game.
 *
 *   chosen ()    the user pressed Start; the dialog closes afterwards
 */
#pragma once

#include "qs-go-setup.h"

#include <adwaita.h>

#define QS_TYPE_NEW_GAME_DIALOG (qs_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsNewGameDialog, qs_new_game_dialog, QS, NEW_GAME_DIALOG, AdwWindow)

QsNewGameDialog *qs_new_game_dialog_new (GtkWindow *parent, const QsGoSetup *setup);

QsGoSetup qs_new_game_dialog_get_setup (QsNewGameDialog *self);
