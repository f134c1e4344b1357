/* One drag of a tool that paints or clears: it changes each point that it crosses once, and all of
 * that is one step of undo. The first point decides between painting and clearing. A stroke borrows
 * its game, and does nothing more once something else has edited that or browsed in it. */
#pragma once

#include "qs-go-game-properties.h"

typedef struct _QsGoStroke QsGoStroke;

/* Each of these changes @start at once, and returns (transfer full). */
QsGoStroke *qs_go_stroke_new_for_stones (QsGoGame *game, QsGoPoint start, QsGoColor color);

/* With QS_GO_MARK_LABEL, each point gets the next free letter, or number if @numbers. */
QsGoStroke *qs_go_stroke_new_for_marks (QsGoGame *game, QsGoPoint start, QsGoMark mark,
                                        gboolean numbers);

/* It erases either markup or stones, whichever it meets first. */
QsGoStroke *qs_go_stroke_new_eraser (QsGoGame *game, QsGoPoint start);

void qs_go_stroke_free (QsGoStroke *self);

/* Goes on to @point in a straight line, since a quick pointer skips some. */
void qs_go_stroke_extend (QsGoStroke *self, QsGoPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoStroke, qs_go_stroke_free)
