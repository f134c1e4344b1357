#include "qs-bot-evaluator.h"

#include <math.h>

#define FLIP_ROWS 1
#define FLIP_COLUMNS 2
#define TRANSPOSE 4

static int
turn_index (int index, int width, int height, int symmetry)
{
  int x = symmetry & FLIP_COLUMNS ? width - 1 - index % width : index % width;
  int y = symmetry & FLIP_ROWS ? height - 1 - index / width : index / width;

  return symmetry & TRANSPOSE ? x * height + y : y * width + x;
}

/* A logit of minus infinity gives -1. */
static void
soften (float *logits, int count)
{
  float highest = -G_MAXFLOAT;
  float sum = 0;

  for (int i = 0; i < count; i++)
    highest = fmaxf (highest, logits[i]);
  for (int i = 0; i < count; i++) {
    logits[i] = logits[i] == -INFINITY ? -1 : expf (logits[i] - highest);
    sum += MAX (logits[i], 0);
  }
  for (int i = 0; i < count; i++)
    logits[i] /= logits[i] >= 0 ? sum : 1;
}

static float
make_finite (float value)
{
  return isfinite (value) ? value : 0;
}

void
qs_bot_evaluate (QsBotWorkspace *workspace, const QsBotGame *game, int symmetry,
                 QsBotOpinion *opinion)
{
  QsGoColor turn = qs_go_position_get_turn (game->position);
  float sign = turn == QS_GO_WHITE ? 1 : -1;
  int width = game->setup.width;
  int height = game->setup.height;
  int area = width * height;
  QsBotInputs upright;
  QsBotOutputs outputs;

  qs_bot_inputs_fill (&upright, game);

  QsBotInputs turned = upright;
  turned.width = symmetry & TRANSPOSE ? height : width;
  turned.height = area / turned.width;
  for (int i = 0; i < area; i++)
    turned.planes[turn_index (i, width, height, symmetry)] = upright.planes[i];
  qs_bot_workspace_run (workspace, &turned, &outputs);

  for (int i = 0; i < area; i++) {
    QsGoMove move = { turn, qs_bot_point_at (&game->setup, i) };
    int from = turn_index (i, width, height, symmetry);

    opinion->policy[i] = qs_go_position_check (game->position, move) == QS_GO_LEGAL
                             ? make_finite (outputs.policy[from])
                             : -INFINITY;
    opinion->ownership[i] = sign * make_finite (outputs.ownership[from]);
  }
  opinion->policy[area] = make_finite (outputs.policy[area]);
  soften (opinion->policy, area + 1);

  /* Only the simple ko rule lets a game go round for ever. */
  float outcomes[] = { make_finite (outputs.outcomes[0]), make_finite (outputs.outcomes[1]),
                       make_finite (outputs.outcomes[2]) };
  soften (outcomes, qs_go_rules_get (game->setup.rule_set)->ko == QS_GO_KO_SIMPLE ? 3 : 2);
  opinion->win = outcomes[turn == QS_GO_WHITE ? 0 : 1];
  opinion->loss = outcomes[turn == QS_GO_WHITE ? 1 : 0];
  opinion->score = sign * make_finite (outputs.score) * (opinion->win + opinion->loss);
  opinion->lead = sign * make_finite (outputs.lead) * (opinion->win + opinion->loss);
  opinion->score_deviation = make_finite (outputs.score_deviation);
}
