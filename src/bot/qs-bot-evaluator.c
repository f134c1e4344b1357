#include "qs-bot-evaluator.h"

#include <math.h>

/* The bits of a symmetry. */
#define FLIP_ROWS 1
#define FLIP_COLUMNS 2
#define TRANSPOSE 4

#define ILLEGAL (-1.0F) /* In place of a probability. */

static int
transform_index (int index, int width, int height, int symmetry)
{
  int x = symmetry & FLIP_COLUMNS ? width - 1 - index % width : index % width;
  int y = symmetry & FLIP_ROWS ? height - 1 - index / width : index / width;

  return symmetry & TRANSPOSE ? x * height + y : y * width + x;
}

/* Turns logits into probabilities in place. Minus infinity becomes ILLEGAL. */
static void
softmax (float *logits, int count)
{
  float highest = -G_MAXFLOAT;
  float sum = 0;

  for (int i = 0; i < count; i++)
    highest = fmaxf (highest, logits[i]);
  for (int i = 0; i < count; i++) {
    logits[i] = logits[i] == -INFINITY ? ILLEGAL : expf (logits[i] - highest);
    sum += MAX (logits[i], 0);
  }
  for (int i = 0; i < count; i++)
    if (logits[i] != ILLEGAL)
      logits[i] /= sum;
}

static float
make_finite (float value)
{
  return isfinite (value) ? value : 0;
}

static void
transform_inputs (const QsBotInputs *inputs, int symmetry, QsBotInputs *transformed)
{
  *transformed = *inputs;
  if (symmetry & TRANSPOSE) {
    transformed->width = inputs->height;
    transformed->height = inputs->width;
  }
  for (int i = 0; i < inputs->width * inputs->height; i++)
    transformed->planes[transform_index (i, inputs->width, inputs->height, symmetry)] =
        inputs->planes[i];
}

/* The network speaks for the side to move, and an evaluation for White. */
static float
get_sign (const QsBotGame *game)
{
  return qs_go_position_get_turn (game->position) == QS_GO_WHITE ? 1 : -1;
}

static void
read_points (const QsBotOutputs *outputs, const QsBotGame *game, const QsBotLegality *legality,
             int symmetry, QsBotEvaluation *evaluation)
{
  int area = qs_bot_game_get_area (game);
  float sign = get_sign (game);

  for (int i = 0; i < area; i++) {
    int from = transform_index (i, game->setup.width, game->setup.height, symmetry);
    gboolean is_legal = legality->verdicts[i] == QS_GO_LEGAL;

    evaluation->policy[i] = is_legal ? make_finite (outputs->policy[from]) : -INFINITY;
    evaluation->ownership[i] = sign * make_finite (outputs->ownership[from]);
  }
  evaluation->policy[area] = make_finite (outputs->policy[area]);
  softmax (evaluation->policy, area + 1);
}

static void
read_value (const QsBotOutputs *outputs, const QsBotGame *game, QsBotEvaluation *evaluation)
{
  gboolean is_white = qs_go_position_get_turn (game->position) == QS_GO_WHITE;
  float outcomes[G_N_ELEMENTS (outputs->outcomes)];

  /* The third outcome is no result, and only the simple ko rule lets a game go round for ever. */
  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++)
    outcomes[i] = make_finite (outputs->outcomes[i]);
  softmax (outcomes, qs_go_rules_get (game->setup.rule_set)->ko == QS_GO_KO_SIMPLE ? 3 : 2);
  evaluation->win = is_white ? outcomes[0] : outcomes[1];
  evaluation->loss = is_white ? outcomes[1] : outcomes[0];

  float chance_of_result = evaluation->win + evaluation->loss;
  evaluation->score = get_sign (game) * make_finite (outputs->score) * chance_of_result;
  evaluation->lead = get_sign (game) * make_finite (outputs->lead) * chance_of_result;
  evaluation->score_deviation = make_finite (outputs->score_deviation);
  evaluation->outcome_error = make_finite (outputs->outcome_error);
  evaluation->score_error = make_finite (outputs->score_error);
}

void
qs_bot_query_init (QsBotQuery *self, const QsBotGame *game, int symmetry)
{
  g_return_if_fail (MAX (game->setup.width, game->setup.height) <= QS_BOT_MAX_SIZE);
  g_return_if_fail (symmetry >= 0 && symmetry < QS_BOT_N_SYMMETRIES);

  self->game = game;
  self->symmetry = symmetry;
  self->optimism = QS_BOT_ROOT_OPTIMISM;
  self->profile = (QsBotProfile){ 0 };
  qs_bot_game_check_moves (game, &self->legality);
}

/* The boards of a batch must have one shape, so only a square one is transposed among others. */
static int
choose_symmetry (const QsBotQuery *query, int count)
{
  gboolean is_square = query->game->setup.width == query->game->setup.height;

  return is_square || count == 1 ? query->symmetry : query->symmetry & ~TRANSPOSE;
}

static void
prepare (const QsBotQuery *query, const QsBotHeader *header, int symmetry, QsBotInputs *prepared)
{
  QsBotInputs inputs;

  qs_bot_inputs_fill (&inputs, header, query->game, &query->legality);
  qs_bot_profile_fill_metadata (query->profile, qs_go_position_get_turn (query->game->position),
                                qs_bot_game_get_area (query->game), inputs.metadata);
  inputs.optimism = header->is_human ? 0 : query->optimism;
  transform_inputs (&inputs, symmetry, prepared);
}

static gboolean
answer_batch (QsBotWorkspace *workspace, QsBotQuery *const *queries, int count)
{
  const QsBotHeader *header = &qs_bot_workspace_get_network (workspace)->header;
  QsBotInputs inputs[QS_BOT_MAX_BATCH];
  QsBotOutputs outputs[QS_BOT_MAX_BATCH];

  for (int i = 0; i < count; i++)
    prepare (queries[i], header, choose_symmetry (queries[i], count), &inputs[i]);
  if (!qs_bot_workspace_run (workspace, inputs, count, outputs))
    return FALSE;

  for (int i = 0; i < count; i++) {
    QsBotQuery *query = queries[i];

    read_points (&outputs[i], query->game, &query->legality, choose_symmetry (query, count),
                 &query->evaluation);
    read_value (&outputs[i], query->game, &query->evaluation);
  }
  return TRUE;
}

gboolean
qs_bot_answer (QsBotWorkspace *workspace, QsBotQuery *const *queries, int count)
{
  g_return_val_if_fail (workspace != NULL, FALSE);

  for (int first = 0; first < count; first += QS_BOT_MAX_BATCH)
    if (!answer_batch (workspace, queries + first, MIN (count - first, QS_BOT_MAX_BATCH)))
      return FALSE;
  return TRUE;
}

void
qs_bot_evaluate (QsBotWorkspace *workspace, const QsBotGame *game, int symmetry,
                 QsBotEvaluation *evaluation)
{
  QsBotQuery query = { 0 };

  qs_bot_query_init (&query, game, symmetry);
  qs_bot_answer (workspace, (QsBotQuery *[]){ &query }, 1);
  *evaluation = query.evaluation;
}
