/* Exact answers about a scene that is not open, in terms of the real board. They take the wall for
 * safe and closed. A proof borrows its intuition, which orders the moves, and it blocks. Only one
 * thread may call it at a time. */
#pragma once

#include "qs-life-intuition.h"
#include "qs-life-prover.h"

typedef struct _QsLifeProof QsLifeProof;

typedef enum {
  QS_LIFE_NO,
  QS_LIFE_YES,
  QS_LIFE_UNDECIDED, /* The budget ran out. */
} QsLifeAnswer;

/* Returns: (transfer full) */
QsLifeProof *qs_life_proof_new (const QsLifeScene *scene, const QsGoBoard *board,
                                QsLifeIntuition *intuition);
void qs_life_proof_free (QsLifeProof *self);

/* It holds for each later question. At first there is no limit. */
void qs_life_proof_set_budget (QsLifeProof *self, QsLifeBudget budget);

guint64 qs_life_proof_count_positions (const QsLifeProof *self);

/* The status after the best play. */
QsLifeStatus qs_life_proof_find_status (QsLifeProof *self, const QsLifePosition *position);

/* Whether @color gets @status or better after the side to move has played on @point, or passed. */
QsLifeAnswer qs_life_proof_reaches (QsLifeProof *self, const QsLifePosition *position,
                                    QsGoPoint point, QsGoColor color, QsLifeStatus status);

/* The most natural move that reaches @status for the side to move, or QS_GO_NO_POINT. */
QsGoPoint qs_life_proof_find_move (QsLifeProof *self, const QsLifePosition *position,
                                   QsLifeStatus status);

/* The most natural move that the opponent must answer to keep @status, or QS_GO_NO_POINT. */
QsGoPoint qs_life_proof_find_resistance (QsLifeProof *self, const QsLifePosition *position,
                                         QsLifeStatus status);

/* Whether the attacker gets @status even if the defender lives by getting through a gap. */
gboolean qs_life_proof_holds_with_gaps (QsLifeProof *self, const QsLifePosition *position,
                                        QsLifeStatus status);

/* The same, and the gaps are narrow, and the defender owes nothing to open space. */
gboolean qs_life_proof_is_enclosed (QsLifeProof *self, const QsLifePosition *position,
                                    QsLifeStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLifeProof, qs_life_proof_free)
