/* One side of a match: its stone, name, prisoners and clock, and whether it is to move. */
#pragma once

#include "qs-go-match.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_PLAYER_CARD (qs_go_player_card_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPlayerCard, qs_go_player_card, QS, GO_PLAYER_CARD, GtkBox)

/* It shares @match. A running clock keeps itself up to date; for all else, call this again. */
void qs_go_player_card_show (QsGoPlayerCard *self, QsGoMatch *match, QsGoColor color);
