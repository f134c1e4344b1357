/* Tells a screen reader what happens in a session, beyond the notes on the board: moves, captures,
 * results and pauses. The Go page owns it. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_NARRATOR (qs_go_narrator_get_type ())
G_DECLARE_FINAL_TYPE (QsGoNarrator, qs_go_narrator, QS, GO_NARRATOR, GObject)

/* It speaks through @widget. That and @session must outlive it. Returns: (transfer full). */
QsGoNarrator *qs_go_narrator_new (QsGoSession *session, GtkWidget *widget);
