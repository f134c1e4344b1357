/* A playback's arrays, and under them its calls that are under way, the innermost first. */
#pragma once

#include "qs-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_STACK_VIEW (qs_stack_view_get_type ())
G_DECLARE_FINAL_TYPE (QsStackView, qs_stack_view, QS, STACK_VIEW, GtkBox)

/* Call it once. It holds a reference to @playback. */
void qs_stack_view_set_playback (QsStackView *self, QsPlayback *playback);
