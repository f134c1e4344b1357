/* The bar under a board: first, previous, next and last, a slider, a caption, and the page's own
 * "extras". It takes two rows where one is too narrow. It only asks for a move; the page answers
 * with qs_stepper_show().
 *
 *   index-requested (guint index)
 */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_STEPPER (qs_stepper_get_type ())
G_DECLARE_FINAL_TYPE (QsStepper, qs_stepper, QS, STEPPER, GtkWidget)

/* Room is kept for @longest_caption, so that the slider holds still while it is dragged. */
void qs_stepper_show (QsStepper *self, guint index, guint last_index, const char *caption,
                      const char *longest_caption);

/* Asks for the index @distance away, or the nearest that exists. */
void qs_stepper_step (QsStepper *self, int distance);

/* Fails if there is nowhere to step to. */
gboolean qs_stepper_focus_slider (QsStepper *self);
