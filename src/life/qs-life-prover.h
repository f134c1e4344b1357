/* Decides who wins a fight, by depth-first proof-number search: it always works on the move that
 * needs the fewest further positions to be proved. A prover borrows its arena, and remembers what
 * it has found from one question to the next. Only one thread may call it at a time. */
#pragma once

#include "qs-life-arena.h"

#include <gio/gio.h>

typedef struct _QsLifeProver QsLifeProver;

/* No deadline holds for so many positions, so that a small fight comes out the same on any machine.
 */
#define QS_LIFE_FREE_POSITIONS 20000

/* A prover gives up at whichever comes first. */
typedef struct {
  guint64 n_positions;
  gint64 deadline; /* A monotonic time. */
  GCancellable *cancellable;
} QsLifeBudget;

/* Returns: (transfer full) */
QsLifeProver *qs_life_prover_new (const QsLifeArena *arena);
void qs_life_prover_free (QsLifeProver *self);

/* It tries these points before others. */
void qs_life_prover_set_likely_moves (QsLifeProver *self, QsLifeSet moves);

/* Returns the winner, or QS_LIFE_NOBODY if it gave up. */
QsLifeSide qs_life_prover_prove (QsLifeProver *self, const QsLifeState *state, QsLifeBudget budget);

/* How many positions it has looked into, for all questions together. */
guint64 qs_life_prover_count_positions (const QsLifeProver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLifeProver, qs_life_prover_free)
