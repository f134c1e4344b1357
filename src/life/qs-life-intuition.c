#include "qs-life-intuition.h"

#include "qs-life-frame.h"

#include <string.h>

#define CLEAR_OWNERSHIP 0.3F
#define LONGEST_LINE 7 /* Further on, too few visits stand behind it. */

struct _QsLifeIntuition {
  const QsBotNetwork *network;
  QsBotWorkspace *workspace;
  QsLifeScene scene;
  gboolean has_frame;
  QsLifeFrame frame;
};

QsLifeIntuition *
qs_life_intuition_new (const QsBotNetwork *network, const QsLifeScene *scene,
                       const QsGoBoard *board)
{
  g_return_val_if_fail (network != NULL && scene != NULL, NULL);

  QsLifeIntuition *self = g_new (QsLifeIntuition, 1);

  self->network = network;
  self->workspace = qs_bot_workspace_new (network);
  self->scene = *scene;
  self->has_frame = qs_life_frame_init (&self->frame, scene, board);
  return self;
}

void
qs_life_intuition_free (QsLifeIntuition *self)
{
  qs_bot_workspace_free (self->workspace);
  g_free (self);
}

/* The policy, without a search */

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const QsLifeCandidate *first = a;
  const QsLifeCandidate *second = b;

  return (first->chance < second->chance) - (first->chance > second->chance);
}

static void
add_policy (QsLifeIntuition *self, const QsLifePosition *position, int symmetry, GArray *candidates)
{
  QsBotGame game = qs_life_frame_make_game (&self->frame, position);
  G_GNUC_UNUSED g_autoptr (QsGoPosition) framed = game.position;
  QsBotEvaluation evaluation;

  qs_bot_evaluate (self->workspace, &game, symmetry, &evaluation);
  for (guint i = 0; i < candidates->len; i++) {
    QsLifeCandidate *candidate = &g_array_index (candidates, QsLifeCandidate, i);

    candidate->chance +=
        MAX (evaluation.policy[qs_life_frame_get_index (&self->frame, candidate->point)], 0);
  }
}

GArray *
qs_life_intuition_list_moves (QsLifeIntuition *self, const QsLifePosition *position,
                              int n_symmetries)
{
  g_return_val_if_fail (self != NULL && n_symmetries <= QS_BOT_N_SYMMETRIES, NULL);

  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (QsLifeCandidate));
  float sum = 0;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (&position->board); point++) {
    QsLifeCandidate candidate = { .point = point, .chance = G_MINFLOAT };

    if (self->scene.roles[point] == QS_LIFE_REGION && qs_life_position_allows (position, point))
      g_array_append_val (candidates, candidate);
  }
  for (int symmetry = 0; symmetry < n_symmetries && self->has_frame; symmetry++)
    add_policy (self, position, symmetry, candidates);

  for (guint i = 0; i < candidates->len; i++)
    sum += g_array_index (candidates, QsLifeCandidate, i).chance;
  for (guint i = 0; i < candidates->len; i++)
    g_array_index (candidates, QsLifeCandidate, i).chance /= sum;
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* A search */

static GArray *
restrict_to_region (const QsLifeIntuition *self, const QsLifePosition *position)
{
  GArray *restrictions = g_array_new (FALSE, FALSE, sizeof (QsBotRestriction));
  QsBotRestriction allowed = { .kind = QS_BOT_ALLOW, .depth = G_MAXINT };
  QsBotRestriction first = { .kind = QS_BOT_AVOID, .color = position->turn, .depth = 1 };

  for (int i = 0; i < self->frame.region.length; i++)
    allowed.listed[qs_life_frame_get_index (&self->frame, self->frame.region.items[i])] = TRUE;
  allowed.listed[qs_life_frame_get_index (&self->frame, QS_GO_PASS)] = TRUE;
  QS_GO_FOREACH_PLAYER (color) {
    allowed.color = color;
    g_array_append_val (restrictions, allowed);
  }

  first.listed[qs_life_frame_get_index (&self->frame, QS_GO_PASS)] = TRUE;
  if (self->scene.roles[position->ko] == QS_LIFE_REGION)
    first.listed[qs_life_frame_get_index (&self->frame, position->ko)] = TRUE;
  g_array_append_val (restrictions, first);
  return restrictions;
}

/* From -1 if every target is lost to 1 if one is sure to live. */
static float
measure_life (const QsLifeIntuition *self, const QsLifePosition *position,
              const QsGoAnalysis *analysis)
{
  float sign = analysis->turn == self->scene.defender ? 1 : -1;
  float life = -1;

  for (int i = 0; i < self->frame.region.length; i++) {
    QsGoPoint point = self->frame.region.items[i];

    if (self->scene.is_target[point] &&
        qs_go_board_get (&position->board, point) == self->scene.defender)
      life = MAX (life, sign * analysis->ownership[qs_life_frame_get_index (&self->frame, point)]);
  }
  return life;
}

/* Returns whether it ends with the taking of a ko. */
static gboolean
copy_line (const QsLifeIntuition *self, const QsLifePosition *start, const QsGoSequence *framed,
           QsGoSequence *line)
{
  QsLifePosition position = *start;

  for (int i = 0; i < MIN (framed->length, LONGEST_LINE); i++) {
    QsGoPoint point = framed->points[i] - self->frame.offset;

    if (framed->points[i] == QS_GO_PASS || !qs_life_position_allows (&position, point))
      break;
    line->points[line->length++] = point;
    qs_life_position_play (&position, point);
    if (position.ko != QS_GO_NO_POINT)
      return TRUE;
  }
  return FALSE;
}

static void
analyse (QsLifeIntuition *self, const QsLifePosition *position, GArray *restrictions,
         QsLifeEffort effort, QsGoAnalysis *analysis)
{
  QsBotGame game = qs_life_frame_make_game (&self->frame, position);
  G_GNUC_UNUSED g_autoptr (QsGoPosition) framed = game.position;
  g_autoptr (QsBotSearch) search = qs_bot_search_new (self->network, effort.n_threads, 1);

  qs_bot_search_set_restrictions (search, restrictions);
  qs_bot_search_analyse (search, &game, effort.limits, effort.cancellable, analysis);
}

QsLifeVerdict
qs_life_intuition_search (QsLifeIntuition *self, const QsLifePosition *position,
                          QsLifeEffort effort)
{
  g_return_val_if_fail (self != NULL && position != NULL, (QsLifeVerdict){ 0 });

  QsLifeVerdict verdict = { .status = QS_LIFE_UNKNOWN };
  if (!self->has_frame)
    return verdict;

  g_autoptr (GArray) restrictions = restrict_to_region (self, position);
  QsGoAnalysis analysis;

  analyse (self, position, restrictions, effort, &analysis);

  float life = measure_life (self, position, &analysis);
  gboolean has_ko = copy_line (self, position, &analysis.candidates[0].line, &verdict.line);
  if (life > CLEAR_OWNERSHIP)
    verdict.status = QS_LIFE_ALIVE;
  else if (life < -CLEAR_OWNERSHIP)
    verdict.status = QS_LIFE_DEAD;
  else if (has_ko)
    verdict.status = life > 0 ? QS_LIFE_GOOD_KO : QS_LIFE_BAD_KO;
  return verdict;
}

QsGoPoint
qs_life_intuition_prefer (QsLifeIntuition *self, const QsLifePosition *position,
                          const QsLifeVerdict *verdict, QsLifeEffort effort)
{
  g_return_val_if_fail (self != NULL && verdict->n_vital_points > 0, QS_GO_NO_POINT);

  if (!self->has_frame)
    return verdict->vital_points[0];

  g_autoptr (GArray) restrictions = restrict_to_region (self, position);
  QsBotRestriction others = { .kind = QS_BOT_AVOID, .color = position->turn, .depth = 1 };
  QsGoAnalysis analysis;

  memset (others.listed, TRUE, sizeof others.listed);
  for (int i = 0; i < verdict->n_vital_points; i++)
    others.listed[qs_life_frame_get_index (&self->frame, verdict->vital_points[i])] = FALSE;
  g_array_append_val (restrictions, others);
  analyse (self, position, restrictions, effort, &analysis);

  QsGoPoint best = analysis.candidates[0].line.points[0];
  return best != QS_GO_PASS ? best - self->frame.offset : verdict->vital_points[0];
}
