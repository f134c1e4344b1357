/* What the window shows in Learn, in place of the game. */
#pragma once

#include "qs-go-session.h"

#include <adwaita.h>

#define QS_TYPE_GO_LEARN_PAGE (qs_go_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLearnPage, qs_go_learn_page, QS, GO_LEARN_PAGE, AdwBin)

/* Returns: (transfer floating). */
GtkWidget *qs_go_learn_page_new (QsGoSession *session);
