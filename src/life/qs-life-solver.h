/* Answers whether a group can live: exactly where it can, and otherwise by a network's opinion. A
 * solver borrows its network, copies its scene, and builds on its earlier answers. It blocks, and
 * only one thread may call it at a time. */
#pragma once

#include "qs-life-proof.h"

typedef struct _QsLifeSolver QsLifeSolver;

/* For one call. */
typedef struct {
  double seconds;
  guint n_threads; /* For the network's search. */
  GCancellable *cancellable;
} QsLifeLimits;

/* Returns: (transfer full) */
QsLifeSolver *qs_life_solver_new (const QsBotNetwork *network, const QsLifeScene *scene,
                                  const QsGoBoard *board);
void qs_life_solver_free (QsLifeSolver *self);

/* To refute a move, solve the position after it. */
QsLifeVerdict qs_life_solver_solve (QsLifeSolver *self, const QsLifePosition *position,
                                    QsLifeLimits limits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLifeSolver, qs_life_solver_free)
