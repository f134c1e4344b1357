/* The recursion stack of a QsQueensPlayback: a slot for each row, with the square that its call has
 * come to. */
#pragma once

#include "qs-queens-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_CALL_STACK (qs_queens_call_stack_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCallStack, qs_queens_call_stack, QS, QUEENS_CALL_STACK, GtkBox)

/* Call it once. It follows @playback, and holds no reference to it. */
void qs_queens_call_stack_set_playback (QsQueensCallStack *self, QsQueensPlayback *playback);
