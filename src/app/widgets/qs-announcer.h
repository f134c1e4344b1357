/* What a screen reader says without being asked. */
#pragma once

#include <gtk/gtk.h>

/* The messages of one action are spoken together, and each once, so that none cuts another off. */
void qs_announce (gpointer widget, const char *message);

/* Takes back a message that was overtaken before it could be spoken. */
void qs_announce_retract (gpointer widget, const char *message);
