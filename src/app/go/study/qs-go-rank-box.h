/* The part of Study that uses the human network: the choice of a rank with its likely moves, and
 * the estimate of the players' strength. Without that network, it leads to the download. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_RANK_BOX (qs_go_rank_box_get_type ())
G_DECLARE_FINAL_TYPE (QsGoRankBox, qs_go_rank_box, QS, GO_RANK_BOX, GtkBox)

/* It shares @session. */
GtkWidget *qs_go_rank_box_new (QsGoSession *session);
