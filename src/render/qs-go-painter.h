/* Draws a Go scene. A painter owns cached images of the board and the stones, which it keeps
 * between frames, and keeps nothing of the scene. */
#pragma once

#include "qs-go-scene.h"
#include "qs-paint.h"

typedef struct _QsGoPainter QsGoPainter;

/* Returns: (transfer full) */
QsGoPainter *qs_go_painter_new (void);

void qs_go_painter_free (QsGoPainter *self);

/* A unit of @cr is a device pixel. */
void qs_go_painter_draw (QsGoPainter *self, cairo_t *cr, const QsGoScene *scene,
                         const QsBoardLayout *layout, const QsBoardStyle *style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoPainter, qs_go_painter_free)
