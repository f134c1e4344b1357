#include "qs-bot-network-loader.h"
#include "qs-bot-workspace.h"
#include "random-network.h"

#include <math.h>
#include <string.h>

#define N_INPUTS 7
#define N_OUTPUTS 35

static float *
new_random (GRand *random, gsize count)
{
  float *values = qs_bot_new_floats (count);

  for (gsize i = 0; i < count; i++)
    values[i] = (float) g_rand_double_range (random, -1, 1);
  return values;
}

/* The definition of a 3×3 convolution, after normalisation. */
static double
convolve_plainly (const float *weights, QsBotNorm norm, QsBotImage input, int point, int output)
{
  double sum = 0;

  for (int tap = 0; tap < 9; tap++) {
    int x = point % input.width + tap % 3 - 1;
    int y = point / input.width + tap / 3 - 1;

    for (int c = 0; c < N_INPUTS && x >= 0 && x < input.width && y >= 0 && y < input.height; c++)
      sum += weights[(tap * N_INPUTS + c) * N_OUTPUTS + output] *
             fmax (input.values[(y * input.width + x) * input.stride + c] * norm.scale[c] +
                       norm.bias[c],
                   0);
  }
  return sum;
}

static void
check_convolution (const QsBotKernel *kernel, GRand *random, int width, int height)
{
  gsize stride = qs_bot_pad (kernel, N_INPUTS);
  float *weights = new_random (random, 9 * N_INPUTS * N_OUTPUTS);
  float *patches = qs_bot_new_floats (stride * QS_BOT_PATCH * QS_BOT_PATCH * QS_BOT_MAX_TILES);
  QsBotNorm norm = { .scale = new_random (random, stride), .bias = new_random (random, stride) };
  QsBotImage input = {
    .width = width,
    .height = height,
    .stride = (int) stride,
    .values = new_random (random, stride * width * height),
  };
  QsBotLayer layer = { .size = 3, .n_inputs = N_INPUTS, .n_outputs = N_OUTPUTS };

  qs_bot_layer_pack (&layer, kernel, weights);

  QsBotImage output = {
    .width = width,
    .height = height,
    .stride = layer.stride,
    .values = new_random (random, (gsize) layer.stride * width * height),
  };
  kernel->transform (&norm, input, patches);
  kernel->convolve (&layer, patches, input.stride, output, FALSE);
  kernel->convolve (&layer, patches, input.stride, output, TRUE);
  for (int point = 0; point < width * height; point++)
    for (int c = 0; c < N_OUTPUTS; c++)
      g_assert_cmpfloat_with_epsilon (output.values[point * output.stride + c],
                                      2 * convolve_plainly (weights, norm, input, point, c), 1e-3);

  float *all[] = { weights,      patches,       norm.scale,   norm.bias,
                   input.values, output.values, layer.weights };
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    g_aligned_free (all[i]);
}

static void
test_convolution (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (const QsBotKernel *const *kernel = qs_bot_list_kernels (); *kernel != NULL; kernel++)
    for (int width = 2; width <= QS_BOT_MAX_SIZE; width++)
      for (int height = 3; height <= QS_BOT_MAX_SIZE; height += 4)
        check_convolution (*kernel, random, width, height);
}

static void
run (const GString *file, const QsBotKernel *kernel, QsBotOutputs *outputs)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autoptr (QsBotNetwork) network = qs_bot_network_parse (file->str, file->len, kernel, NULL);
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  QsBotInputs inputs = { .width = 19, .height = 19, .globals = { 1, 0, 0.5F } };

  for (int i = 0; i < QS_BOT_MAX_AREA; i++)
    inputs.planes[i] = 1 | 1 << g_rand_int_range (random, 0, QS_BOT_N_PLANES);
  qs_bot_workspace_run (workspace, &inputs, outputs);
}

static void
test_kernels_and_formats_agree (void)
{
  g_autoptr (GString) binary = make_random_network (1, TRUE);
  g_autoptr (GString) text = make_random_network (1, FALSE);
  QsBotOutputs expected;
  QsBotOutputs actual;

  run (text, &qs_bot_kernel_portable, &expected);
  g_assert_cmpfloat (fabsf (expected.policy[0] - expected.policy[100]), >, 1e-2);
  for (const QsBotKernel *const *kernel = qs_bot_list_kernels (); *kernel != NULL; kernel++) {
    run (binary, *kernel, &actual);
    for (int i = 0; i <= QS_BOT_MAX_AREA; i++)
      g_assert_cmpfloat_with_epsilon (actual.policy[i], expected.policy[i], 1e-4);
    g_assert_cmpfloat_with_epsilon (actual.lead, expected.lead, 1e-3);
    g_assert_cmpfloat_with_epsilon (actual.ownership[50], expected.ownership[50], 1e-4);
  }
}

static void
assert_refused (const char *bytes, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (qs_bot_network_parse (bytes, length, &qs_bot_kernel_portable, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_refusals (void)
{
  static const char *const changes[][3] = {
    { "\n8\n", "\n14\n", "this kind of network" },
    { "conv 3 3 37 9", "conv 3 3 36 9", "damaged" },
    { "conv 5 5 22 37 1 1", "conv 5 5 22 37 2 2", "damaged" },
    { "gpool_block", "dilated_block", "damaged" },
    { "1e-5", "-9", "damaged" },
    { "1e-5", "nan", "damaged" },
  };
  g_autoptr (GString) file = make_random_network (1, TRUE);

  for (gsize length = 0; length < file->len - 1; length += 997)
    assert_refused (file->str, length, "cut short");
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) changed = make_random_network (1, FALSE);

    g_assert_cmpuint (g_string_replace (changed, changes[i][0], changes[i][1], 1), ==, 1);
    assert_refused (changed->str, changed->len, changes[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/network/convolution", test_convolution);
  g_test_add_func ("/network/kernels-and-formats-agree", test_kernels_and_formats_agree);
  g_test_add_func ("/network/refusals", test_refusals);
  return g_test_run ();
}
