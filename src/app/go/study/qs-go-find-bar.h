/* Finds text in a game's comments, or the moves on a point such as Q16.
 *
 *   closed ()    the user is done with it
 */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_FIND_BAR (qs_go_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (QsGoFindBar, qs_go_find_bar, QS, GO_FIND_BAR, GtkBox)

/* It shares @session. Returns: (transfer floating). */
QsGoFindBar *qs_go_find_bar_new (QsGoSession *session);
void qs_go_find_bar_open (QsGoFindBar *self);
