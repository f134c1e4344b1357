/* Wires a QsGoGame to its board and its controls. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_GO_PAGE (qs_go_page_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPage, qs_go_page, QS, GO_PAGE, AdwBin)

GtkWidget *qs_go_page_new (GSettings *settings);

void qs_go_page_offer_new_game (QsGoPage *self);

/* Puts the keyboard focus on the board. */
void qs_go_page_focus (QsGoPage *self);
