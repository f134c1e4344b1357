/* All the steps of the plain capture for one move, the tree that they make, and how things stand
 * after some of them. */
#pragma once

#include "qs-call-tree.h"
#include "qs-go-plain-capture.h"

#define QS_GO_NO_DIRECTION (-1)

typedef struct {
  QsGoBoard board; /* The point of the move is empty. */
  QsGoMove move;
  gboolean lifts_early;
} QsGoCaptureStart;

typedef struct {
  QsGoCaptureStart start;
  GArray *steps;
  QsCallTree *tree; /* The search for liberties. */
} QsGoCaptureTrace;

typedef struct {
  guint8 entry;    /* The QsGoCaptureStepKind with which it began. */
  gint8 direction; /* That its loop has come to. */
  QsGoPoint point;
} QsGoCaptureCall;

/* A plain value. */
typedef struct {
  guint n_steps;
  QsGoCaptureStep last_step; /* Its depth is the number of calls. */
  QsGoBoard board;
  guint8 marked[QS_GO_N_CELLS];
  guint8 lifted[QS_GO_N_CELLS]; /* The QsGoColor of each stone that has come off. */
  QsGoColor mover;
  QsGoColor color; /* Of the group that is searched or lifted. */
  QsGoCaptureCall calls[QS_GO_N_CELLS];
} QsGoCaptureReplay;

/* Returns: (transfer full) */
QsGoCaptureTrace *qs_go_capture_trace_new (const QsGoCaptureStart *start);
void qs_go_capture_trace_free (QsGoCaptureTrace *self);

static inline const QsGoCaptureStep *
qs_go_capture_trace_get_step (const QsGoCaptureTrace *self, guint index)
{
  return &g_array_index (self->steps, QsGoCaptureStep, index);
}

/* Brings @replay, which is all zero or comes from this trace, to where it stands after @n_steps. */
void qs_go_capture_trace_seek (const QsGoCaptureTrace *self, QsGoCaptureReplay *replay,
                               guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoCaptureTrace, qs_go_capture_trace_free)
