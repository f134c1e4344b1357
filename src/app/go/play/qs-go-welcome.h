/* The sidebar beside the empty board until a first game is begun: three invitations. */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_GO_WELCOME (qs_go_welcome_get_type ())
G_DECLARE_FINAL_TYPE (QsGoWelcome, qs_go_welcome, QS, GO_WELCOME, GtkBox)

/* Returns: (transfer floating). */
GtkWidget *qs_go_welcome_new (void);
