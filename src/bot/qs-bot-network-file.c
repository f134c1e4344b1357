#include "qs-bot-network-file.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MODEL_VERSION 8
#define MAX_FLOATS (1024 * 1024 * 1024)
#define MAX_CHANNELS 4096
#define MAX_FILTER_SIZE 9
#define BINARY_MARK "@BIN@"
#define MAX_VERSION 1000
#define ANY 0 /* In place of a size that the file must have. */

/* After the first failure every read gives zeros, so that only the end needs a check. */
typedef struct {
  const char *next;
  const char *end;
  QsBotNetwork *network;
  guint64 n_packed_floats;
  GError *error;
  char word[100];
} Reader;

/* Fails unless @condition holds. Only the first failure is kept. */
static void
require (Reader *self, gboolean condition)
{
  if (!condition && self->error == NULL)
    self->error = g_error_new_literal (
        QS_BOT_ERROR, QS_BOT_ERROR_DAMAGED,
        self->next == self->end ? _ ("The network is cut short")
                                : _ ("The network is damaged, or is not one of KataGo’s"));
}

/* Tokens */

static void
skip_space (Reader *self)
{
  while (self->next < self->end && g_ascii_isspace (*self->next))
    self->next++;
}

static const char *
read_word (Reader *self)
{
  gsize length = 0;

  skip_space (self);
  while (self->error == NULL && self->next < self->end && !g_ascii_isspace (*self->next) &&
         length < sizeof self->word - 1)
    self->word[length++] = *self->next++;
  self->word[length] = '\0';
  require (self, length > 0 && length < sizeof self->word - 1);
  return self->word;
}

static int
read_integer (Reader *self, int min, int max)
{
  gint64 number = 0;

  require (self, g_ascii_string_to_signed (read_word (self), 10, min, max, &number, NULL));
  return self->error == NULL ? (int) number : 0;
}

/* Reads a size, which must be @expected unless that is ANY. */
static int
read_count (Reader *self, int expected)
{
  return expected == ANY ? read_integer (self, 1, MAX_CHANNELS)
                         : read_integer (self, expected, expected);
}

static float
read_float (Reader *self)
{
  char *rest = NULL;
  double number = g_ascii_strtod (read_word (self), &rest);

  require (self, *rest == '\0' && fabs (number) <= G_MAXFLOAT);
  return self->error == NULL ? (float) number : 0;
}

static float
read_binary_float (Reader *self)
{
  guint32 bits = 0;
  float value = 0;

  memcpy (&bits, self->next, sizeof bits);
  bits = GUINT32_FROM_LE (bits);
  memcpy (&value, &bits, sizeof bits);
  self->next += sizeof bits;
  return value;
}

/* Reads @count floats, in text or binary. Returns NULL on failure. */
static float *
read_tensor (Reader *self, gsize count)
{
  skip_space (self);

  gsize left = self->end - self->next;
  gboolean binary =
      left >= strlen (BINARY_MARK) && memcmp (self->next, BINARY_MARK, strlen (BINARY_MARK)) == 0;
  if (left < (binary ? strlen (BINARY_MARK) + count * sizeof (float) : count)) {
    self->next = self->end;
    require (self, FALSE);
  }
  if (self->error != NULL)
    return NULL;

  g_autofree float *values = g_new (float, count);
  if (binary)
    self->next += strlen (BINARY_MARK);
  for (gsize i = 0; i < count; i++) {
    values[i] = binary ? read_binary_float (self) : read_float (self);
    require (self, isfinite (values[i]));
  }
  return self->error == NULL ? g_steal_pointer (&values) : NULL;
}

/* Layers */

static float *
new_channels (Reader *self, int count)
{
  float *values = qs_bot_new_floats (qs_bot_pad (self->network->kernel, MAX (count, 1)));

  g_ptr_array_add (self->network->tensors, values);
  return values;
}

static void
read_weights (Reader *self, QsBotLayer *layer)
{
  QsBotNetwork *network = self->network;
  g_autofree float *weights =
      read_tensor (self, (gsize) layer->size * layer->size * layer->n_inputs * layer->n_outputs);

  /* Padding and Winograd's transform can make a small file large. */
  self->n_packed_floats +=
      (guint64) (layer->size == 3 ? QS_BOT_PATCH * QS_BOT_PATCH : layer->size * layer->size) *
      layer->n_inputs * qs_bot_pad (network->kernel, layer->n_outputs);
  if (self->n_packed_floats > MAX_FLOATS && self->error == NULL)
    self->error = g_error_new_literal (QS_BOT_ERROR, QS_BOT_ERROR_UNSUPPORTED,
                                       _ ("The network would take more than 4 GB of memory"));
  if (weights == NULL || self->error != NULL)
    return;
  if (layer == &network->planes)
    qs_bot_layer_pack_sparse (layer, network->kernel, weights);
  else
    qs_bot_layer_pack (layer, network->kernel, weights);
  g_ptr_array_add (network->tensors, layer->weights);
  network->widest = MAX (network->widest, layer->stride);
}

/* Every layer starts with a name, which does not matter to us. */
static void
skip_name (Reader *self)
{
  read_word (self);
}

static void
read_convolution (Reader *self, QsBotLayer *layer, int size, int n_inputs, int n_outputs)
{
  skip_name (self);
  layer->size = read_count (self, size);
  read_count (self, layer->size);
  require (self, layer->size % 2 == 1 && layer->size <= MAX_FILTER_SIZE);
  layer->n_inputs = read_count (self, n_inputs);
  layer->n_outputs = read_count (self, n_outputs);
  read_count (self, 1); /* No dilation either way. */
  read_count (self, 1);
  read_weights (self, layer);
}

static void
read_matrix (Reader *self, QsBotLayer *layer, int n_inputs, int n_outputs)
{
  skip_name (self);
  layer->size = 1;
  layer->n_inputs = read_count (self, n_inputs);
  layer->n_outputs = read_count (self, n_outputs);
  read_weights (self, layer);
}

static void
read_dense (Reader *self, QsBotDense *dense, int n_inputs, int n_outputs)
{
  read_matrix (self, &dense->layer, n_inputs, n_outputs);
  skip_name (self);

  int count = read_count (self, dense->layer.n_outputs);
  g_autofree float *bias = read_tensor (self, count);
  if (bias == NULL)
    return;
  dense->bias = new_channels (self, count);
  memcpy (dense->bias, bias, count * sizeof (float));
}

/* Reads a batch normalisation and the activation that always follows it, and folds the mean and
 * the variance into the scale and the bias. */
static void
read_norm (Reader *self, QsBotNorm *norm, int count)
{
  skip_name (self);
  read_count (self, count);

  float epsilon = read_float (self);
  gboolean has_scale = read_integer (self, 0, 1);
  gboolean has_bias = read_integer (self, 0, 1);
  g_autofree float *means = read_tensor (self, count);
  g_autofree float *variances = read_tensor (self, count);
  g_autofree float *scales = has_scale ? read_tensor (self, count) : NULL;
  g_autofree float *biases = has_bias ? read_tensor (self, count) : NULL;

  skip_name (self);
  if (means == NULL || variances == NULL)
    return;

  norm->scale = new_channels (self, count);
  norm->bias = new_channels (self, count);
  for (int c = 0; c < count; c++) {
    require (self, variances[c] + epsilon > 0);
    norm->scale[c] = (scales != NULL ? scales[c] : 1) / sqrtf (variances[c] + epsilon);
    norm->bias[c] = (biases != NULL ? biases[c] : 0) - means[c] * norm->scale[c];
  }
}

static void
read_pooling (Reader *self, QsBotPooling *pooling, const QsBotLayer *beside)
{
  read_convolution (self, &pooling->layer, beside->size, beside->n_inputs, ANY);
  read_norm (self, &pooling->norm, pooling->layer.n_outputs);
  read_matrix (self, &pooling->to_bias, 3 * pooling->layer.n_outputs, beside->n_outputs);
}

/* The trunk and the heads */

static void
read_block (Reader *self, int width)
{
  gboolean pools = g_str_equal (read_word (self), "gpool_block");
  QsBotBlock block = { 0 };

  require (self, pools || g_str_equal (self->word, "ordinary_block"));
  skip_name (self);
  read_norm (self, &block.first_norm, width);
  read_convolution (self, &block.first, 3, width, ANY);
  if (pools)
    read_pooling (self, &block.pooling, &block.first);
  read_norm (self, &block.second_norm, block.first.n_outputs);
  read_convolution (self, &block.second, 3, block.first.n_outputs, width);
  g_array_append_val (self->network->blocks, block);
}

/* Returns its number of channels. */
static int
read_trunk (Reader *self)
{
  skip_name (self);

  int n_blocks = read_count (self, ANY);
  int width = read_count (self, ANY);

  /* Further widths, which each layer gives again. */
  for (int i = 0; i < 4; i++)
    read_integer (self, 0, MAX_CHANNELS);
  read_convolution (self, &self->network->planes, ANY, QS_BOT_N_PLANES, width);
  read_matrix (self, &self->network->globals, QS_BOT_N_GLOBALS, width);
  for (int i = 0; i < n_blocks && self->error == NULL; i++)
    read_block (self, width);
  read_norm (self, &self->network->trunk_norm, width);
  return width;
}

static void
read_heads (Reader *self, int width)
{
  QsBotNetwork *network = self->network;

  skip_name (self);
  read_convolution (self, &network->policy.first, 1, width, ANY);
  read_pooling (self, &network->policy.pooling, &network->policy.first);
  read_norm (self, &network->policy.norm, network->policy.first.n_outputs);
  read_convolution (self, &network->policy.points, 1, network->policy.first.n_outputs, 1);
  read_matrix (self, &network->policy.pass, network->policy.pooling.to_bias.n_inputs, 1);

  skip_name (self);
  read_convolution (self, &network->value.first, 1, width, ANY);
  read_norm (self, &network->value.norm, network->value.first.n_outputs);
  read_dense (self, &network->value.hidden, 3 * network->value.first.n_outputs, ANY);
  skip_name (self);
  read_dense (self, &network->value.outcomes, network->value.hidden.layer.n_outputs, 3);
  read_dense (self, &network->value.scores, network->value.hidden.layer.n_outputs, 4);
  read_convolution (self, &network->value.ownership, 1, network->value.first.n_outputs, 1);
}

static int
read_version (Reader *self)
{
  skip_name (self);
  return read_integer (self, 0, MAX_VERSION);
}

gboolean
qs_bot_network_file_read (const char *bytes, gsize length, QsBotNetwork *network, GError **error)
{
  Reader reader = { .next = bytes, .end = bytes + length, .network = network };
  int version = read_version (&reader);

  if (reader.error == NULL && version != MODEL_VERSION) {
    g_set_error_literal (error, QS_BOT_ERROR, QS_BOT_ERROR_UNSUPPORTED,
                         _ ("The built-in engine cannot use this kind of network. Take one whose "
                            "name begins with “g170”, or use this one with KataGo itself"));
    return FALSE;
  }

  read_count (&reader, QS_BOT_N_PLANES);
  read_count (&reader, QS_BOT_N_GLOBALS);
  int width = read_trunk (&reader);
  read_heads (&reader, width);
  if (reader.error != NULL) {
    g_propagate_error (error, reader.error);
    return FALSE;
  }
  return TRUE;
}

gboolean
qs_bot_network_file_is_supported (const char *start, gsize length)
{
  Reader reader = { .next = start, .end = start + length };
  int version = read_version (&reader);

  g_clear_error (&reader.error);
  return version == MODEL_VERSION;
}
