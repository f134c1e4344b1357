/* What a network thinks of a scene, inside a frame. It borrows the network, copies the scene, and
 * blocks. Only one thread may call it at a time. */
#pragma once

#include "qs-bot-search.h"
#include "qs-life-position.h"
#include "qs-life-scene.h"
#include "qs-life-verdict.h"

typedef struct _QsLifeIntuition QsLifeIntuition;

/* A move, and how likely the network finds it among those in the region. */
typedef struct {
  QsGoPoint point;
  float chance;
} QsLifeCandidate;

typedef struct {
  QsBotLimits limits;
  guint n_threads;
  GCancellable *cancellable;
} QsLifeEffort;

/* If no frame holds the region, it knows nothing and takes all moves for equally likely.
 * Returns: (transfer full) */
QsLifeIntuition *qs_life_intuition_new (const QsBotNetwork *network, const QsLifeScene *scene,
                                        const QsGoBoard *board);
void qs_life_intuition_free (QsLifeIntuition *self);

/* Returns: (transfer full) (element-type QsLifeCandidate): the legal moves in the region, the
 * likeliest first, as seen in @n_symmetries symmetries */
GArray *qs_life_intuition_list_moves (QsLifeIntuition *self, const QsLifePosition *position,
                                      int n_symmetries);

/* Searches the region. The verdict is never proved, and has no vital points. */
QsLifeVerdict qs_life_intuition_search (QsLifeIntuition *self, const QsLifePosition *position,
                                        QsLifeEffort effort);

/* The best by a search of the vital points in @verdict, which all reach its status. */
QsGoPoint qs_life_intuition_prefer (QsLifeIntuition *self, const QsLifePosition *position,
                                    const QsLifeVerdict *verdict, QsLifeEffort effort);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLifeIntuition, qs_life_intuition_free)
