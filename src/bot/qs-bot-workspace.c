#include "qs-bot-workspace.h"

#include <math.h>
#include <string.h>

#define SCORE_UNIT 20

struct _QsBotWorkspace {
  const QsBotNetwork *network;
  const QsBotKernel *kernel;
  int width;
  int height;

  /* Each has room for an image of the widest layer. */
  float *trunk;
  float *middle;
  float *side;
  float *patches;

  /* These have one value for each channel, and three after pooling. */
  float *pooled;
  float *vector;
};

static QsBotImage
image_of (const QsBotWorkspace *self, const QsBotLayer *layer, float *values)
{
  return (QsBotImage){
    .width = self->width,
    .height = self->height,
    .stride = layer->stride,
    .values = values,
  };
}

static QsBotImage
multiply (const QsBotWorkspace *self, const QsBotLayer *layer, QsBotImage input, float *output)
{
  self->kernel->multiply (layer, input, output);
  return image_of (self, layer, output);
}

static void
multiply_vector (const QsBotWorkspace *self, const QsBotLayer *layer, const float *input,
                 float *output)
{
  QsBotImage one_point = {
    .width = 1,
    .height = 1,
    .stride = layer->n_inputs,
    .values = (float *) input,
  };

  self->kernel->multiply (layer, one_point, output);
}

static void
apply_dense (const QsBotWorkspace *self, const QsBotDense *dense, const float *input, float *output)
{
  multiply_vector (self, &dense->layer, input, output);
  for (int c = 0; c < dense->layer.n_outputs; c++)
    output[c] += dense->bias[c];
}

/* Gives each channel's mean, the mean scaled by the board's size, and then the maximum or, in the
 * value head, the mean scaled in another way. */
static void
pool (QsBotWorkspace *self, QsBotImage image, int n_channels, gboolean for_value)
{
  int area = image.width * image.height;
  float size = (sqrtf ((float) area) - 14) / 10;
  float *means = memset (self->pooled, 0, 3 * n_channels * sizeof (float));
  float *thirds = means + 2 * n_channels;

  for (const float *values = image.values; values < image.values + area * image.stride;
       values += image.stride) {
    for (int c = 0; c < n_channels; c++) {
      means[c] += values[c];
      thirds[c] = MAX (thirds[c], values[c]);
    }
  }
  for (int c = 0; c < n_channels; c++) {
    means[c] /= (float) area;
    means[n_channels + c] = means[c] * size;
    if (for_value)
      thirds[c] = means[c] * (size * size - 0.1F);
  }
}

/* Returns @norm, changed so that it first adds the bias that comes of pooling @side. */
static QsBotNorm
pool_into_norm (QsBotWorkspace *self, const QsBotPooling *pooling, QsBotImage side,
                const QsBotNorm *norm)
{
  self->kernel->normalise (&pooling->norm, side);
  pool (self, side, pooling->layer.n_outputs, FALSE);
  multiply_vector (self, &pooling->to_bias, self->pooled, self->vector);
  for (int c = 0; c < pooling->to_bias.stride; c++)
    self->vector[c] = self->vector[c] * norm->scale[c] + norm->bias[c];
  return (QsBotNorm){ .scale = norm->scale, .bias = self->vector };
}

static void
run_block (QsBotWorkspace *self, const QsBotBlock *block, QsBotImage trunk)
{
  QsBotImage middle = image_of (self, &block->first, self->middle);
  QsBotNorm second_norm = block->second_norm;

  self->kernel->transform (&block->first_norm, trunk, self->patches);
  self->kernel->convolve (&block->first, self->patches, trunk.stride, middle, FALSE);
  if (block->pooling.layer.weights != NULL) {
    QsBotImage side = image_of (self, &block->pooling.layer, self->side);

    self->kernel->convolve (&block->pooling.layer, self->patches, trunk.stride, side, FALSE);
    second_norm = pool_into_norm (self, &block->pooling, side, &second_norm);
  }
  self->kernel->transform (&second_norm, middle, self->patches);
  self->kernel->convolve (&block->second, self->patches, middle.stride, trunk, TRUE);
}

static QsBotImage
run_trunk (QsBotWorkspace *self, const QsBotInputs *inputs)
{
  const QsBotNetwork *network = self->network;
  QsBotImage trunk = image_of (self, &network->planes, self->trunk);

  multiply_vector (self, &network->globals, inputs->globals, self->vector);
  for (int point = 0; point < trunk.width * trunk.height; point++)
    memcpy (trunk.values + point * trunk.stride, self->vector, trunk.stride * sizeof (float));
  self->kernel->scatter (&network->planes, inputs->planes, trunk);

  for (guint i = 0; i < network->blocks->len; i++)
    run_block (self, &g_array_index (network->blocks, QsBotBlock, i), trunk);
  self->kernel->normalise (&network->trunk_norm, trunk);
  return trunk;
}

static void
run_policy_head (QsBotWorkspace *self, QsBotImage trunk, QsBotOutputs *outputs)
{
  const QsBotNetwork *network = self->network;
  QsBotImage middle = multiply (self, &network->policy.first, trunk, self->middle);
  QsBotImage side = multiply (self, &network->policy.pooling.layer, trunk, self->side);
  QsBotNorm norm = pool_into_norm (self, &network->policy.pooling, side, &network->policy.norm);
  int area = self->width * self->height;

  self->kernel->normalise (&norm, middle);
  QsBotImage logits = multiply (self, &network->policy.points, middle, self->side);
  for (int point = 0; point < area; point++)
    outputs->policy[point] = logits.values[point * logits.stride];

  multiply_vector (self, &network->policy.pass, self->pooled, self->vector);
  outputs->policy[area] = self->vector[0];
}

static float
softplus (float x)
{
  return x > 20 ? x : log1pf (expf (x));
}

static void
run_value_head (QsBotWorkspace *self, QsBotImage trunk, QsBotOutputs *outputs)
{
  const QsBotNetwork *network = self->network;
  QsBotImage middle = multiply (self, &network->value.first, trunk, self->middle);
  float *hidden = self->vector;
  float *last = self->pooled;

  self->kernel->normalise (&network->value.norm, middle);
  QsBotImage owners = multiply (self, &network->value.ownership, middle, self->side);
  for (int point = 0; point < self->width * self->height; point++)
    outputs->ownership[point] = tanhf (owners.values[point * owners.stride]);

  pool (self, middle, network->value.first.n_outputs, TRUE);
  apply_dense (self, &network->value.hidden, self->pooled, hidden);
  for (int c = 0; c < network->value.hidden.layer.n_outputs; c++)
    hidden[c] = MAX (hidden[c], 0);

  apply_dense (self, &network->value.outcomes, hidden, last);
  memcpy (outputs->outcomes, last, sizeof outputs->outcomes);
  apply_dense (self, &network->value.scores, hidden, last);
  outputs->score = SCORE_UNIT * last[0];
  outputs->score_deviation = SCORE_UNIT * softplus (last[1]);
  outputs->lead = SCORE_UNIT * last[2];
}

QsBotWorkspace *
qs_bot_workspace_new (const QsBotNetwork *network)
{
  g_return_val_if_fail (network != NULL, NULL);

  QsBotWorkspace *self = g_new0 (QsBotWorkspace, 1);
  gsize widest = network->widest;

  self->network = network;
  self->kernel = network->kernel;
  self->trunk = qs_bot_new_floats (QS_BOT_MAX_AREA * widest);
  self->middle = qs_bot_new_floats (QS_BOT_MAX_AREA * widest);
  self->side = qs_bot_new_floats (QS_BOT_MAX_AREA * widest);
  self->patches = qs_bot_new_floats (widest * QS_BOT_PATCH * QS_BOT_PATCH * QS_BOT_MAX_TILES);
  self->pooled = qs_bot_new_floats (3 * widest);
  self->vector = qs_bot_new_floats (widest);
  return self;
}

void
qs_bot_workspace_free (QsBotWorkspace *self)
{
  g_aligned_free (self->trunk);
  g_aligned_free (self->middle);
  g_aligned_free (self->side);
  g_aligned_free (self->patches);
  g_aligned_free (self->pooled);
  g_aligned_free (self->vector);
  g_free (self);
}

void
qs_bot_workspace_run (QsBotWorkspace *self, const QsBotInputs *inputs, QsBotOutputs *outputs)
{
  self->width = inputs->width;
  self->height = inputs->height;

  QsBotImage trunk = run_trunk (self, inputs);
  run_policy_head (self, trunk, outputs);
  run_value_head (self, trunk, outputs);
}
