#include "qs-bot-value-head.h"

#include <math.h>
#include <string.h>

typedef enum {
  SCORE_MEAN,
  SCORE_DEVIATION,
  SCORE_LEAD,
  SCORE_TIME_LEFT,
  SCORE_OUTCOME_ERROR, /* The last two came with version 9. */
  SCORE_SCORE_ERROR,
  N_SCORES,
} Score;

static float
read_unit (QsBotReader *reader, float before_version_13)
{
  float unit = reader->parts->version < 13 ? before_version_13 : qs_bot_reader_read_float (reader);

  qs_bot_reader_require (reader, unit > 0);
  return unit;
}

/* Two are for outputs that only training uses. */
QsBotUnits
qs_bot_read_units (QsBotReader *reader)
{
  QsBotUnits units = { 0 };

  read_unit (reader, 20);
  units.score = read_unit (reader, 20);
  units.score_deviation = read_unit (reader, 20);
  units.lead = read_unit (reader, 20);
  read_unit (reader, 40);
  units.outcome_error = read_unit (reader, 0.25F);
  units.score_error = read_unit (reader, 30);
  return units;
}

QsBotValueHead
qs_bot_read_value_head (QsBotReader *reader, int width, QsBotUnits units)
{
  QsBotValueHead self = { .version = reader->parts->version, .units = units };

  qs_bot_reader_skip_name (reader);
  if (self.version >= 17)
    qs_bot_reader_read_spare_options (reader, "value head", 3);
  self.first = qs_bot_read_convolution (reader, width, QS_BOT_ANY);
  self.norm = qs_bot_read_batch_norm (reader, self.first.n_outputs);
  self.hidden = qs_bot_read_dense (reader, 3 * self.first.n_outputs, QS_BOT_ANY);
  self.hidden.bias.activation = qs_bot_read_activation (reader);
  self.outcomes = qs_bot_read_dense (reader, self.hidden.matrix.n_outputs, 3);
  self.scores = qs_bot_read_dense (
      reader, self.hidden.matrix.n_outputs,
      qs_bot_value_head_knows_its_errors (&self) ? N_SCORES : SCORE_OUTCOME_ERROR);
  self.ownership = qs_bot_read_convolution (reader, self.first.n_outputs, 1);
  return self;
}

static float
softplus (float x)
{
  return x > 20 ? x : log1pf (expf (x));
}

static float
read_error (const QsBotValueHead *self, float raw, float unit, float unit_of_version_9)
{
  if (!qs_bot_value_head_knows_its_errors (self))
    return 0;
  if (self->version == 9)
    return unit_of_version_9 * softplus (raw);
  if (self->version < 14)
    return sqrtf (unit * softplus (raw));
  return sqrtf (unit) * softplus (raw / 2);
}

static void
judge_board (const QsBotValueHead *self, QsBotPass *pass, QsBotImage middle, QsBotOutputs *outputs)
{
  QsBotVector pooled;
  QsBotVector hidden;
  QsBotVector last;
  const float *scores = last.values;

  qs_bot_pass_pool (pass, middle, self->first.n_outputs, TRUE, &pooled);
  qs_bot_pass_apply_dense (pass, &self->hidden, pooled.values, &hidden);
  qs_bot_pass_apply_dense (pass, &self->outcomes, hidden.values, &last);
  memcpy (outputs->outcomes, last.values, sizeof outputs->outcomes);

  qs_bot_pass_apply_dense (pass, &self->scores, hidden.values, &last);
  outputs->score = self->units.score * scores[SCORE_MEAN];
  outputs->score_deviation = self->units.score_deviation * softplus (scores[SCORE_DEVIATION]);
  outputs->lead = self->units.lead * scores[SCORE_LEAD];
  outputs->outcome_error =
      read_error (self, scores[SCORE_OUTCOME_ERROR], self->units.outcome_error, 1);
  outputs->score_error = read_error (self, scores[SCORE_SCORE_ERROR], self->units.score_error, 10);
}

void
qs_bot_value_head_run (const QsBotValueHead *self, QsBotPass *pass, QsBotImage trunk,
                       QsBotOutputs *outputs)
{
  QsBotImage middle = qs_bot_pass_apply (pass, &self->first, trunk);

  qs_bot_pass_normalise_in_place (pass, &self->norm, middle);

  QsBotImage owners = qs_bot_pass_apply (pass, &self->ownership, middle);
  for (int i = pass->share.index; i < trunk.n_boards; i += pass->share.count) {
    const float *values = qs_bot_image_get_board (owners, i).values;

    for (int point = 0; point < trunk.width * trunk.height; point++)
      outputs[i].ownership[point] = tanhf (values[point * owners.stride]);
    judge_board (self, pass, qs_bot_image_get_board (middle, i), &outputs[i]);
  }
}
