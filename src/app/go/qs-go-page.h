/* The Go page: the board, the stepper and the sidebar of a session, which it shares. It owns
 * widgets and their actions, and no model.
 *
 * Properties:
 *   session
 */
#pragma once

#include "qs-go-session.h"

#include <adwaita.h>

#define QS_TYPE_GO_PAGE (qs_go_page_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPage, qs_go_page, QS, GO_PAGE, GtkBox)

/* Returns: (transfer floating). */
QsGoPage *qs_go_page_new (QsGoSession *session);

/* Puts the keyboard focus on the board or, outside Play mode, where the arrow keys browse. */
void qs_go_page_focus (QsGoPage *self);

/* Returns: (transfer none): the QsGoLearnPage, which is made on first use. */
GtkWidget *qs_go_page_get_learn_page (QsGoPage *self);

/* Floats @text over the board for a moment. */
void qs_go_page_say (QsGoPage *self, const char *text);
