/* Asks for the opponent, the colour and the board of a game, and folds the rest of its terms away.
 *
 *   chosen ()    the user pressed Start; the dialog is hidden, and goes afterwards
 */
#pragma once

#include "qs-go-terms.h"

#include <adwaita.h>

#define QS_TYPE_NEW_GAME_DIALOG (qs_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsNewGameDialog, qs_new_game_dialog, QS, NEW_GAME_DIALOG, AdwWindow)

/* It copies @terms. Returns a dialog for qs_modal_present(). */
QsNewGameDialog *qs_new_game_dialog_new (GSettings *settings, const QsGoTerms *terms);

QsGoTerms qs_new_game_dialog_get_terms (QsNewGameDialog *self);
