#include "qs-life-proof.h"

#define N_THREATS 3 /* Enough for a ko in two steps, and too few to keep a double ko going. */
#define LIKELY_CHANCE 0.03F
#define N_SYMMETRIES 4
#define WIDEST_GAP 3

struct _QsLifeProof {
  QsLifeArena arena;
  QsLifeProver *prover;
  QsLifeIntuition *intuition;
  QsLifeBudget budget;
};

/* For each status, the terms on which the defender wins if it gets that or better. */
static const QsLifeTerms terms_of_status[] = {
  [QS_LIFE_BAD_KO] = { .threats[QS_LIFE_DEFENDER] = N_THREATS },
  [QS_LIFE_GOOD_KO] = { .needs_eyes = FALSE },
  [QS_LIFE_SEKI] = { .threats[QS_LIFE_ATTACKER] = N_THREATS },
  [QS_LIFE_ALIVE] = { .threats[QS_LIFE_ATTACKER] = N_THREATS, .needs_eyes = TRUE },
};

QsLifeProof *
qs_life_proof_new (const QsLifeScene *scene, const QsGoBoard *board, QsLifeIntuition *intuition)
{
  g_return_val_if_fail (scene != NULL && !scene->is_open && intuition != NULL, NULL);

  QsLifeProof *self = g_new (QsLifeProof, 1);

  qs_life_arena_init (&self->arena, scene, board);
  self->prover = qs_life_prover_new (&self->arena);
  self->intuition = intuition;
  self->budget = (QsLifeBudget){ .n_positions = G_MAXUINT64, .deadline = G_MAXINT64 };
  return self;
}

void
qs_life_proof_free (QsLifeProof *self)
{
  qs_life_prover_free (self->prover);
  g_free (self);
}

void
qs_life_proof_set_budget (QsLifeProof *self, QsLifeBudget budget)
{
  self->budget = budget;
}

guint64
qs_life_proof_count_positions (const QsLifeProof *self)
{
  return qs_life_prover_count_positions (self->prover);
}

static QsLifeSide
get_side (const QsLifeProof *self, QsGoColor color)
{
  return color == self->arena.defender ? QS_LIFE_DEFENDER : QS_LIFE_ATTACKER;
}

/* Whether @side gets @status or better. */
static QsLifeAnswer
ask (QsLifeProof *self, const QsLifePosition *position, QsLifeSide side, QsLifeStatus status,
     gboolean gaps_lead_out)
{
  if (status == (side == QS_LIFE_DEFENDER ? QS_LIFE_DEAD : QS_LIFE_ALIVE))
    return QS_LIFE_YES;

  QsLifeTerms terms = terms_of_status[side == QS_LIFE_DEFENDER ? status : status + 1];
  terms.gaps_lead_out = gaps_lead_out;

  QsLifeState state = qs_life_arena_read (&self->arena, position, terms);
  QsLifeSide winner = qs_life_prover_prove (self->prover, &state, self->budget);
  if (winner == QS_LIFE_NOBODY)
    return QS_LIFE_UNDECIDED;
  return winner == side ? QS_LIFE_YES : QS_LIFE_NO;
}

static void
note_likely_moves (QsLifeProof *self, const QsLifePosition *position)
{
  g_autoptr (GArray) candidates = qs_life_intuition_list_moves (self->intuition, position, 1);
  QsLifeSet likely = 0;

  for (guint i = 0; i < candidates->len; i++) {
    const QsLifeCandidate *candidate = &g_array_index (candidates, QsLifeCandidate, i);

    for (int index = 0; index < self->arena.n_points; index++)
      if (self->arena.points[index] == candidate->point && candidate->chance >= LIKELY_CHANCE)
        likely |= qs_life_bit (index);
  }
  qs_life_prover_set_likely_moves (self->prover, likely);
}

QsLifeStatus
qs_life_proof_find_status (QsLifeProof *self, const QsLifePosition *position)
{
  g_return_val_if_fail (self != NULL && position != NULL, QS_LIFE_UNKNOWN);

  /* From what the side to move would like best, since one move that works is the quicker proof. */
  QsLifeSide side = get_side (self, position->turn);
  QsLifeStatus status = side == QS_LIFE_DEFENDER ? QS_LIFE_ALIVE : QS_LIFE_DEAD;

  note_likely_moves (self, position);
  while (TRUE) {
    QsLifeAnswer answer = ask (self, position, side, status, FALSE);

    if (answer != QS_LIFE_NO)
      return answer == QS_LIFE_YES ? status : QS_LIFE_UNKNOWN;
    status = side == QS_LIFE_DEFENDER ? status - 1 : status + 1;
  }
}

QsLifeAnswer
qs_life_proof_reaches (QsLifeProof *self, const QsLifePosition *position, QsGoPoint point,
                       QsGoColor color, QsLifeStatus status)
{
  g_return_val_if_fail (self != NULL && status != QS_LIFE_UNKNOWN, QS_LIFE_UNDECIDED);

  QsLifePosition after = *position;

  qs_life_position_play (&after, point);
  return ask (self, &after, get_side (self, color), status, FALSE);
}

QsGoPoint
qs_life_proof_find_move (QsLifeProof *self, const QsLifePosition *position, QsLifeStatus status)
{
  g_return_val_if_fail (self != NULL && position != NULL, QS_GO_NO_POINT);

  g_autoptr (GArray) candidates =
      qs_life_intuition_list_moves (self->intuition, position, N_SYMMETRIES);

  for (guint i = 0; i < candidates->len; i++) {
    QsGoPoint point = g_array_index (candidates, QsLifeCandidate, i).point;

    if (qs_life_proof_reaches (self, position, point, position->turn, status) == QS_LIFE_YES)
      return point;
  }
  return QS_GO_NO_POINT;
}

QsGoPoint
qs_life_proof_find_resistance (QsLifeProof *self, const QsLifePosition *position,
                               QsLifeStatus status)
{
  g_return_val_if_fail (self != NULL && position != NULL, QS_GO_NO_POINT);

  g_autoptr (GArray) candidates = qs_life_intuition_list_moves (self->intuition, position, 1);

  for (guint i = 0; i < candidates->len; i++) {
    QsGoPoint point = g_array_index (candidates, QsLifeCandidate, i).point;
    QsLifePosition after = *position;

    qs_life_position_play (&after, point);
    if (qs_life_proof_reaches (self, &after, QS_GO_PASS, after.turn, status) == QS_LIFE_NO)
      return point;
  }
  return QS_GO_NO_POINT;
}

static gboolean
has_wide_gap (const QsLifeArena *arena)
{
  for (QsLifeSet rest = arena->gaps; rest != 0;) {
    QsLifeSet gap = 0;

    /* The rim of an open side runs slantwise as often as straight. */
    for (QsLifeSet fresh = qs_life_bit (qs_life_set_get_first (rest)); fresh != 0;) {
      int index = qs_life_set_get_first (fresh);

      gap |= qs_life_bit (index);
      fresh |= qs_life_arena_get_neighbours (arena, gap) | arena->diagonals[index];
      fresh &= rest & ~gap;
    }
    if (qs_life_set_count (gap) > WIDEST_GAP)
      return TRUE;
    rest &= ~gap;
  }
  return FALSE;
}

gboolean
qs_life_proof_holds_with_gaps (QsLifeProof *self, const QsLifePosition *position,
                               QsLifeStatus status)
{
  g_return_val_if_fail (self != NULL && status != QS_LIFE_UNKNOWN, FALSE);

  return self->arena.gaps == 0 ||
         ask (self, position, QS_LIFE_ATTACKER, status, TRUE) == QS_LIFE_YES;
}

gboolean
qs_life_proof_is_enclosed (QsLifeProof *self, const QsLifePosition *position, QsLifeStatus status)
{
  g_return_val_if_fail (self != NULL && status != QS_LIFE_UNKNOWN, FALSE);

  /* To get out toward its friends is not yet to live. */
  if (self->arena.ways_out != 0 && status != QS_LIFE_DEAD)
    return FALSE;
  return !has_wide_gap (&self->arena) && qs_life_proof_holds_with_gaps (self, position, status);
}
