#include "qs-life-solver.h"

/* When each part of the work must end, as a share of the time. */
#define END_OF_STATUS 0.55
#define END_OF_KEY_MOVE 0.7
#define END_OF_FIRST_OPINION 0.75
#define END_OF_PROOF 0.8
#define END_OF_CHOICE 0.86
#define END_OF_ALL 0.92

#define POSITIONS_FOR_A_DETAIL 50000 /* For each question that the verdict can do without. */
#define VISITS_FOR_A_CHOICE 150
#define MAX_VISITS 2000
#define WIDER_LINES 2
#define LONGEST_LINE 7

struct _QsLifeSolver {
  QsGoColor defender;
  QsLifeIntuition *intuition;
  QsLifeIntuition *wide_intuition; /* It sees the wall as it is, with its gaps and weaknesses. */
  QsLifeProof *proof;              /* NULL if the scene is open. */

  QsLifeLimits limits;
  gint64 start;
};

QsLifeSolver *
qs_life_solver_new (const QsBotNetwork *network, const QsLifeScene *scene, const QsGoBoard *board)
{
  g_return_val_if_fail (network != NULL && scene != NULL && board != NULL, NULL);

  QsLifeSolver *self = g_new0 (QsLifeSolver, 1);

  self->defender = scene->defender;
  self->intuition = qs_life_intuition_new (network, scene, board);

  QsLifeScene wide = *scene;
  qs_life_scene_widen (&wide, board, WIDER_LINES);
  self->wide_intuition = qs_life_intuition_new (network, &wide, board);
  if (!scene->is_open)
    self->proof = qs_life_proof_new (scene, board, self->intuition);
  return self;
}

void
qs_life_solver_free (QsLifeSolver *self)
{
  g_clear_pointer (&self->proof, qs_life_proof_free);
  qs_life_intuition_free (self->wide_intuition);
  qs_life_intuition_free (self->intuition);
  g_free (self);
}

static gint64
get_deadline (const QsLifeSolver *self, double share)
{
  return self->start + (gint64) (share * self->limits.seconds * G_USEC_PER_SEC);
}

static gboolean
has_time (const QsLifeSolver *self)
{
  gboolean is_small =
      self->proof != NULL && qs_life_proof_count_positions (self->proof) <= QS_LIFE_FREE_POSITIONS;

  return (is_small || g_get_monotonic_time () < get_deadline (self, END_OF_ALL)) &&
         !g_cancellable_is_cancelled (self->limits.cancellable);
}

static void
allow_proof (QsLifeSolver *self, double share, guint64 n_positions)
{
  QsLifeBudget budget = {
    .n_positions = n_positions,
    .deadline = get_deadline (self, share),
    .cancellable = self->limits.cancellable,
  };

  qs_life_proof_set_budget (self->proof, budget);
}

static QsLifeEffort
allow_search (const QsLifeSolver *self, double share, guint visits)
{
  gint64 time_left = get_deadline (self, share) - g_get_monotonic_time ();
  QsBotLimits limits = { .visits = visits,
                         .seconds = (double) MAX (time_left, 1) / G_USEC_PER_SEC };

  return (QsLifeEffort){
    .limits = limits,
    .n_threads = self->limits.n_threads,
    .cancellable = self->limits.cancellable,
  };
}

static gboolean
is_worst_for (const QsLifeSolver *self, QsGoColor color, QsLifeStatus status)
{
  return status == (color == self->defender ? QS_LIFE_DEAD : QS_LIFE_ALIVE);
}

static QsGoPoint
choose_move (QsLifeSolver *self, const QsLifePosition *position, QsLifeStatus status)
{
  if (is_worst_for (self, position->turn, status))
    return qs_life_proof_find_resistance (self->proof, position, status);
  return qs_life_proof_find_move (self->proof, position, status);
}

/* It goes on for as long as the loser has a threat, or until a ko is taken. */
static void
extend_line (QsLifeSolver *self, const QsLifePosition *start, QsLifeVerdict *verdict)
{
  QsLifePosition position = *start;
  QsGoSequence *line = &verdict->line;

  qs_life_position_play (&position, line->points[0]);
  while (has_time (self) &&
         !(qs_life_status_is_ko (verdict->status) && position.ko != QS_GO_NO_POINT)) {
    if (line->length >= LONGEST_LINE &&
        !is_worst_for (self, qs_go_opponent (position.turn), verdict->status))
      return;
    if (verdict->status == QS_LIFE_SEKI &&
        qs_life_proof_reaches (self->proof, &position, QS_GO_PASS, position.turn, QS_LIFE_SEKI) ==
            QS_LIFE_YES)
      return;

    QsGoPoint point = choose_move (self, &position, verdict->status);
    if (point == QS_GO_NO_POINT)
      return;
    line->points[line->length++] = point;
    qs_life_position_play (&position, point);
  }
}

static void
list_vital_points (QsLifeSolver *self, const QsLifePosition *position, QsLifeVerdict *verdict)
{
  g_autoptr (GArray) candidates = qs_life_intuition_list_moves (self->intuition, position, 0);

  verdict->vital_points[verdict->n_vital_points++] = verdict->line.points[0];
  for (guint i = 0; i < candidates->len && verdict->n_vital_points < QS_LIFE_MAX_VITAL_POINTS;
       i++) {
    QsGoPoint point = g_array_index (candidates, QsLifeCandidate, i).point;

    if (point != verdict->line.points[0] &&
        qs_life_proof_reaches (self->proof, position, point, position->turn, verdict->status) ==
            QS_LIFE_YES)
      verdict->vital_points[verdict->n_vital_points++] = point;
  }
}

/* Of several moves that work while the gaps are shut, only some may with those open. */
static void
drop_leaky_points (QsLifeSolver *self, const QsLifePosition *position, QsLifeVerdict *verdict)
{
  int n_kept = 0;

  for (int i = 0; i < verdict->n_vital_points; i++) {
    QsLifePosition after = *position;

    qs_life_position_play (&after, verdict->vital_points[i]);
    if (qs_life_proof_holds_with_gaps (self->proof, &after, verdict->status))
      verdict->vital_points[n_kept++] = verdict->vital_points[i];
  }
  if (n_kept == 0) {
    verdict->is_proved = FALSE;
    return;
  }
  verdict->n_vital_points = n_kept;
  verdict->line.points[0] = verdict->vital_points[0];
}

/* Returns FALSE if the network should be asked instead. */
static gboolean
read_out (QsLifeSolver *self, const QsLifePosition *position, QsLifeVerdict *verdict)
{
  allow_proof (self, END_OF_STATUS, G_MAXUINT64);
  verdict->status = qs_life_proof_find_status (self->proof, position);
  if (verdict->status == QS_LIFE_UNKNOWN)
    return FALSE;

  allow_proof (self, END_OF_KEY_MOVE, G_MAXUINT64);
  QsGoPoint key_move = choose_move (self, position, verdict->status);
  gboolean is_urgent = key_move != QS_GO_NO_POINT &&
                       qs_life_proof_reaches (self->proof, position, QS_GO_PASS, position->turn,
                                              verdict->status) != QS_LIFE_YES;

  allow_proof (self, END_OF_PROOF, 4 * POSITIONS_FOR_A_DETAIL);
  verdict->is_proved = qs_life_proof_is_enclosed (self->proof, position, verdict->status);

  /* A group that is lost whoever moves may owe that to the gaps that were taken for closed. */
  if (!verdict->is_proved && !is_urgent && verdict->status != QS_LIFE_ALIVE)
    return FALSE;
  verdict->is_read_out = TRUE;
  if (key_move == QS_GO_NO_POINT)
    return TRUE;

  allow_proof (self, END_OF_PROOF, POSITIONS_FOR_A_DETAIL);
  verdict->line.points[verdict->line.length++] = key_move;
  if (is_urgent)
    list_vital_points (self, position, verdict);
  if (verdict->n_vital_points > 1)
    drop_leaky_points (self, position, verdict);
  if (verdict->n_vital_points > 1 && has_time (self)) {
    verdict->line.points[0] =
        qs_life_intuition_prefer (self->intuition, position, verdict,
                                  allow_search (self, END_OF_CHOICE, VISITS_FOR_A_CHOICE));
  }
  allow_proof (self, END_OF_ALL, POSITIONS_FOR_A_DETAIL);
  extend_line (self, position, verdict);
  return TRUE;
}

/* A frame that fits the region gives the sharper opinion. If that leaves the defender no hope, the
 * frame itself may be why. */
static QsLifeVerdict
give_opinion (QsLifeSolver *self, const QsLifePosition *position, QsLifeStatus in_frame)
{
  if (self->proof == NULL || position->turn != self->defender)
    return qs_life_intuition_search (self->intuition, position,
                                     allow_search (self, END_OF_ALL, MAX_VISITS));

  if (in_frame == QS_LIFE_UNKNOWN) {
    QsLifeVerdict first = qs_life_intuition_search (
        self->intuition, position, allow_search (self, END_OF_FIRST_OPINION, MAX_VISITS));

    if (first.status != QS_LIFE_DEAD || !has_time (self))
      return first;
  }
  return qs_life_intuition_search (self->wide_intuition, position,
                                   allow_search (self, END_OF_ALL, MAX_VISITS));
}

QsLifeVerdict
qs_life_solver_solve (QsLifeSolver *self, const QsLifePosition *position, QsLifeLimits limits)
{
  g_return_val_if_fail (self != NULL && position != NULL, (QsLifeVerdict){ 0 });

  QsLifeVerdict verdict = { 0 };

  self->limits = limits;
  self->start = g_get_monotonic_time ();
  if (self->proof != NULL && read_out (self, position, &verdict))
    return verdict;
  if (g_cancellable_is_cancelled (limits.cancellable))
    return (QsLifeVerdict){ .status = QS_LIFE_UNKNOWN };

  return give_opinion (self, position, verdict.status);
}
