/* Says what the current move lost and what was better. While a line is previewed or a region is
 * chosen, it speaks of that, and has its buttons. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_MOVE_CARD (qs_go_move_card_get_type ())
G_DECLARE_FINAL_TYPE (QsGoMoveCard, qs_go_move_card, QS, GO_MOVE_CARD, GtkBox)

void qs_go_move_card_show (QsGoMoveCard *self, QsGoSession *session);
