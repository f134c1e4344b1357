/* Goes through the solutions of a QsQueensModel on a timer, and round again after the last. It
 * holds a reference to the model, and stops when the model's list is replaced.
 *
 * Properties:
 *
 *   running
 */
#pragma once

#include "qs-queens-model.h"

#define QS_TYPE_QUEENS_SLIDE_SHOW (qs_queens_slide_show_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensSlideShow, qs_queens_slide_show, QS, QUEENS_SLIDE_SHOW, GObject)

/* Returns: (transfer full) */
QsQueensSlideShow *qs_queens_slide_show_new (QsQueensModel *model);

/* Starting goes to the next solution at once. An empty list does not start. */
gboolean qs_queens_slide_show_is_running (QsQueensSlideShow *self);
void qs_queens_slide_show_set_running (QsQueensSlideShow *self, gboolean running);
