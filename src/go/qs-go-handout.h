/* Turns the excerpts that a teacher has chosen into labelled figures: diagrams with their comments,
 * or problems with the answers at the end. Any thread may use a handout. */
#pragma once

#include "qs-go-excerpt.h"
#include "qs-go-figure.h"

typedef struct _QsGoHandout QsGoHandout;

/* It borrows @excerpts, of which there must be at least one.
 * @excerpts: (element-type QsGoExcerpt)
 * Returns: (transfer full) */
QsGoHandout *qs_go_handout_new (const GPtrArray *excerpts, QsGoFigureOptions options,
                                gboolean as_problems);

void qs_go_handout_free (QsGoHandout *self);

/* Makes the figures of one more excerpt, and only this reads the record. Returns FALSE if none was
 * left. */
gboolean qs_go_handout_add_next (QsGoHandout *self);

/* Call it once, at the end.
 * Returns: (transfer full) (element-type QsGoFigure) */
GPtrArray *qs_go_handout_take_figures (QsGoHandout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoHandout, qs_go_handout_free)
