/* The bar under a board: first, previous, next and last, a slider, a caption, and the page's own
 * controls. It takes two rows where one is too narrow. It never changes its own index: it asks for
 * one, and the page answers by setting the properties.
 *
 * Properties:
 *   index              from 0 to last-index
 *   last-index
 *   caption            such as "Move 12 of 250"
 *   longest-caption    room is kept for it, so that the slider holds still while it is dragged
 *   extras             the page's controls; set it once, and the stepper becomes their parent
 *
 * Signals:
 *   index-requested (guint index)
 */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_STEPPER (qs_stepper_get_type ())
G_DECLARE_FINAL_TYPE (QsStepper, qs_stepper, QS, STEPPER, GtkWidget)

/* Sets four properties at once. The texts are copied. */
void qs_stepper_show (QsStepper *self, guint index, guint last_index, const char *caption,
                      const char *longest_caption);

/* Asks for the index @distance away, or the nearest that exists. */
void qs_stepper_step (QsStepper *self, int distance);

/* Returns FALSE if there is nowhere to step to. */
gboolean qs_stepper_focus_slider (QsStepper *self);
