#include "qs-bot-layer.h"

#include <math.h>
#include <string.h>

#define FIRST_VERSION_WITH_ACTIVATIONS 11

/* Weights */

void
qs_bot_weights_clear (QsBotWeights *self)
{
  g_clear_pointer (&self->values, g_free);
}

static gsize
count_rows (const QsBotWeights *weights)
{
  return (gsize) weights->size * weights->size * weights->n_inputs;
}

QsBotWeights
qs_bot_read_matrix_weights (QsBotReader *reader, int n_inputs, int n_outputs)
{
  QsBotWeights weights = { .size = 1 };

  qs_bot_reader_skip_name (reader);
  weights.n_inputs = qs_bot_reader_read_count (reader, n_inputs);
  weights.n_outputs = qs_bot_reader_read_count (reader, n_outputs);
  weights.values = qs_bot_reader_read_tensor (reader, count_rows (&weights) * weights.n_outputs);
  return weights;
}

static QsBotWeights
read_convolution_weights (QsBotReader *reader, int n_inputs, int n_outputs)
{
  QsBotWeights weights = { 0 };

  qs_bot_reader_skip_name (reader);
  weights.size = qs_bot_reader_read_integer (reader, 1, QS_BOT_MAX_FILTER_SIZE);
  qs_bot_reader_read_count (reader, weights.size);
  qs_bot_reader_require (reader, weights.size % 2 == 1);
  weights.n_inputs = qs_bot_reader_read_count (reader, n_inputs);
  weights.n_outputs = qs_bot_reader_read_count (reader, n_outputs);
  for (int axis = 0; axis < 2; axis++)
    if (qs_bot_reader_read_count (reader, QS_BOT_ANY) > 1)
      qs_bot_reader_refuse (reader, "dilation");
  weights.values = qs_bot_reader_read_tensor (reader, count_rows (&weights) * weights.n_outputs);
  return weights;
}

/* Layers */

static int
pad (QsBotReader *reader, int n_channels)
{
  int stride = qs_bot_pad (reader->parts->kernel, n_channels);

  reader->parts->widest = MAX (reader->parts->widest, stride);
  return stride;
}

/* Copies @count outputs of each row, from @first on, to rows of another @stride. */
static void
copy_outputs (const QsBotWeights *weights, int first, int count, float *to, int stride)
{
  for (gsize row = 0; row < count_rows (weights); row++)
    memcpy (to + row * stride, weights->values + row * weights->n_outputs + first,
            count * sizeof (float));
}

/* It has the size and the inputs of @weights, and room for its own. */
static QsBotLayer
new_layer (QsBotReader *reader, const QsBotWeights *weights, int n_outputs)
{
  gsize n_places = weights->size == 3 ? QS_BOT_N_PLACES : 1;
  QsBotLayer layer = {
    .size = weights->size,
    .n_inputs = weights->n_inputs,
    .n_outputs = n_outputs,
    .stride = pad (reader, n_outputs),
  };

  pad (reader, layer.n_inputs);
  layer.pairs =
      qs_bot_reader_allocate (reader, n_places * layer.n_inputs * layer.stride * sizeof (gint16));
  layer.scales = qs_bot_reader_allocate (reader, n_places * layer.stride * sizeof (float));
  return layer;
}

QsBotLayer
qs_bot_layer_join (QsBotReader *reader, const QsBotWeights *parts, int n_parts)
{
  int n_outputs = 0;

  for (int i = 0; i < n_parts; i++)
    n_outputs += parts[i].n_outputs;

  QsBotLayer layer = new_layer (reader, &parts[0], n_outputs);
  if (reader->error != NULL)
    return layer;

  g_autofree float *joined = g_new0 (float, count_rows (&parts[0]) * layer.stride);
  for (int i = 0, first = 0; i < n_parts; first += parts[i].n_outputs, i++)
    copy_outputs (&parts[i], 0, parts[i].n_outputs, joined + first, layer.stride);
  reader->parts->kernel->pack (&layer, joined);
  return layer;
}

QsBotLayer
qs_bot_layer_interleave (QsBotReader *reader, const QsBotWeights *first, const QsBotWeights *second)
{
  int half = reader->parts->kernel->panel / 2;
  QsBotLayer layer = new_layer (reader, first, 2 * first->n_outputs);
  if (reader->error != NULL)
    return layer;

  g_autofree float *joined = g_new0 (float, count_rows (first) * layer.stride);
  for (int output = 0; output < first->n_outputs; output += half) {
    int count = MIN (half, first->n_outputs - output);

    copy_outputs (first, output, count, joined + 2 * output, layer.stride);
    copy_outputs (second, output, count, joined + 2 * output + half, layer.stride);
  }
  reader->parts->kernel->pack (&layer, joined);
  return layer;
}

QsBotLayer
qs_bot_read_matrix (QsBotReader *reader, int n_inputs, int n_outputs)
{
  g_auto (QsBotWeights) weights = qs_bot_read_matrix_weights (reader, n_inputs, n_outputs);

  return qs_bot_layer_join (reader, &weights, 1);
}

QsBotLayer
qs_bot_read_convolution (QsBotReader *reader, int n_inputs, int n_outputs)
{
  g_auto (QsBotWeights) weights = read_convolution_weights (reader, n_inputs, n_outputs);

  if (weights.size > 3) {
    g_autofree char *feature = g_strdup_printf ("%dx%d convolution", weights.size, weights.size);

    qs_bot_reader_refuse (reader, feature);
  }
  return qs_bot_layer_join (reader, &weights, 1);
}

QsBotSparseLayer
qs_bot_read_sparse_convolution (QsBotReader *reader, int n_inputs, int n_outputs)
{
  g_auto (QsBotWeights) weights = read_convolution_weights (reader, n_inputs, n_outputs);
  QsBotSparseLayer layer = {
    .size = weights.size,
    .n_inputs = weights.n_inputs,
    .stride = pad (reader, weights.n_outputs),
  };

  layer.weights =
      qs_bot_reader_allocate (reader, count_rows (&weights) * layer.stride * sizeof (float));
  if (layer.weights != NULL)
    copy_outputs (&weights, 0, weights.n_outputs, layer.weights, layer.stride);
  return layer;
}

/* Normalisations */

QsBotActivation
qs_bot_read_activation (QsBotReader *reader)
{
  static const char *const names[QS_BOT_N_ACTIVATIONS] = {
    [QS_BOT_ACTIVATION_IDENTITY] = "ACTIVATION_IDENTITY",
    [QS_BOT_ACTIVATION_RELU] = "ACTIVATION_RELU",
    [QS_BOT_ACTIVATION_MISH] = "ACTIVATION_MISH",
    [QS_BOT_ACTIVATION_SILU] = "ACTIVATION_SILU",
  };

  qs_bot_reader_skip_name (reader);
  if (reader->parts->version < FIRST_VERSION_WITH_ACTIVATIONS)
    return QS_BOT_ACTIVATION_RELU;

  const char *name = qs_bot_reader_read_keyword (reader);
  for (QsBotActivation activation = 0; activation < QS_BOT_N_ACTIVATIONS; activation++)
    if (g_str_equal (name, names[activation]))
      return activation;
  qs_bot_reader_refuse (reader, name);
  return QS_BOT_ACTIVATION_IDENTITY;
}

/* Reads the name and the size, and gives a norm that changes nothing. */
static QsBotNorm
begin_norm (QsBotReader *reader, int n_channels)
{
  QsBotNorm norm = { 0 };

  qs_bot_reader_skip_name (reader);
  norm.n_channels = qs_bot_reader_read_count (reader, n_channels);
  norm.scale = qs_bot_reader_allocate (reader, pad (reader, norm.n_channels) * sizeof (float));
  norm.bias = qs_bot_reader_allocate (reader, pad (reader, norm.n_channels) * sizeof (float));
  for (int c = 0; c < norm.n_channels && norm.scale != NULL; c++)
    norm.scale[c] = 1;
  return norm;
}

static void
read_channels (QsBotReader *reader, float *to, int count)
{
  g_autofree float *values = qs_bot_reader_read_tensor (reader, count);

  if (values != NULL && to != NULL)
    memcpy (to, values, count * sizeof (float));
}

/* The mean and the variance are folded into the scale and the bias. */
QsBotNorm
qs_bot_read_batch_norm (QsBotReader *reader, int n_channels)
{
  QsBotNorm norm = begin_norm (reader, n_channels);
  float epsilon = qs_bot_reader_read_float (reader);
  gboolean has_scale = qs_bot_reader_read_integer (reader, 0, 1);
  gboolean has_bias = qs_bot_reader_read_integer (reader, 0, 1);
  g_autofree float *means = qs_bot_reader_read_tensor (reader, norm.n_channels);
  g_autofree float *variances = qs_bot_reader_read_tensor (reader, norm.n_channels);

  if (has_scale)
    read_channels (reader, norm.scale, norm.n_channels);
  if (has_bias)
    read_channels (reader, norm.bias, norm.n_channels);
  norm.activation = qs_bot_read_activation (reader);

  for (int c = 0; c < norm.n_channels && reader->error == NULL; c++) {
    qs_bot_reader_require (reader, variances[c] + epsilon > 0);
    norm.scale[c] /= sqrtf (variances[c] + epsilon);
    norm.bias[c] -= means[c] * norm.scale[c];
  }
  return norm;
}

static QsBotNorm
begin_rms_norm (QsBotReader *reader, int n_channels)
{
  QsBotNorm norm = begin_norm (reader, n_channels);

  norm.divisor = QS_BOT_DIVISOR_POINT;
  norm.epsilon = qs_bot_reader_read_float (reader);
  qs_bot_reader_require (reader, norm.epsilon > 0);
  return norm;
}

QsBotNorm
qs_bot_read_final_rms_norm (QsBotReader *reader, int n_channels)
{
  QsBotNorm norm = begin_rms_norm (reader, n_channels);

  if (qs_bot_reader_read_option (reader, "spatial"))
    norm.divisor = QS_BOT_DIVISOR_BOARD;
  qs_bot_reader_read_spare_options (reader, "RMS norm", 1);
  read_channels (reader, norm.scale, norm.n_channels);
  read_channels (reader, norm.bias, norm.n_channels);
  norm.activation = qs_bot_read_activation (reader);
  return norm;
}

QsBotNorm
qs_bot_read_rms_norm (QsBotReader *reader, int n_channels)
{
  QsBotNorm norm = begin_rms_norm (reader, n_channels);

  read_channels (reader, norm.scale, norm.n_channels);
  return norm;
}

/* Compounds */

QsBotDense
qs_bot_read_dense (QsBotReader *reader, int n_inputs, int n_outputs)
{
  QsBotDense dense = { .matrix = qs_bot_read_matrix (reader, n_inputs, n_outputs) };

  dense.bias = begin_norm (reader, dense.matrix.n_outputs);
  read_channels (reader, dense.bias.bias, dense.bias.n_channels);
  return dense;
}

QsBotPooling
qs_bot_read_pooling (QsBotReader *reader, const QsBotLayer *beside)
{
  QsBotPooling pooling = { 0 };

  pooling.layer = qs_bot_read_convolution (reader, beside->n_inputs, QS_BOT_ANY);
  pooling.norm = qs_bot_read_batch_norm (reader, pooling.layer.n_outputs);
  pooling.to_bias = qs_bot_read_matrix (reader, 3 * pooling.layer.n_outputs, beside->n_outputs);
  return pooling;
}
