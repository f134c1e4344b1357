/* What a screen reader says without being asked. Each window keeps a copy of its messages until
 * the main loop is next idle. */
#pragma once

#include <gtk/gtk.h>

/* Has @message spoken for the window of @widget, if it is in one. The messages of one action are
 * spoken together, and each once, so that none cuts another off. */
void qs_announce (GtkWidget *widget, const char *message);

/* Takes back a message that was overtaken before it could be spoken. */
void qs_announce_retract (GtkWidget *widget, const char *message);
