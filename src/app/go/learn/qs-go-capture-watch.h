/* "Watch a Capture": the rule being decided, for a ready example or for a move of a game. */
#pragma once

#include "qs-go-game.h"

#include <adwaita.h>

#define QS_TYPE_GO_CAPTURE_WATCH (qs_go_capture_watch_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCaptureWatch, qs_go_capture_watch, QS, GO_CAPTURE_WATCH, AdwBin)

/* It copies the position of @game. If that has stones, it is offered beside the examples.
 * Returns: (transfer floating) */
GtkWidget *qs_go_capture_watch_new (GSettings *settings, QsGoGame *game, gboolean begins_with_game);
