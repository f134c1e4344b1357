/* The card in Study that answers "Can This Group Live?". */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_LIFE_CARD (qs_go_life_card_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLifeCard, qs_go_life_card, QS, GO_LIFE_CARD, GtkBox)

void qs_go_life_card_show (QsGoLifeCard *self, QsGoSession *session);
