/* Draws a Go scene. A painter keeps images of the board and the stones between frames. */
#pragma once

#include "qs-go-board.h"
#include "qs-paint.h"

/* Everything but the board is optional, and absent when zero. */
typedef struct {
  const QsGoBoard *board;
  QsGoPoint last_move;
  QsGoMove ghost;
  QsGoPoint refused;

  const QsGoCapture *fading;
  double fading_opacity;

  const QsGoPoints *in_atari;
  const QsGoGroup *outlined; /* Its first stone carries the count of liberties. */
} QsGoScene;

typedef struct _QsGoPainter QsGoPainter;

QsGoPainter *qs_go_painter_new (void);
void qs_go_painter_free (QsGoPainter *self);

/* A unit of @cr is a device pixel. */
void qs_go_painter_draw (QsGoPainter *self, cairo_t *cr, const QsGoScene *scene,
                         const QsBoardLayout *layout, const QsBoardStyle *style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoPainter, qs_go_painter_free)
