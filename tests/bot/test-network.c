#include "qs-bot-network-loader.h"
#include "qs-bot-self-test.h"
#include "qs-bot-workspace.h"
#include "random-network.h"

#include <math.h>
#include <string.h>

#define N_INPUTS 7
#define N_OUTPUTS 35
#define POLICY_SPREAD 10 /* Its logits are that much larger than the other outputs. */

static float *
new_random (GRand *random, gsize count)
{
  float *values = g_new (float, count);

  for (gsize i = 0; i < count; i++)
    values[i] = (float) g_rand_double_range (random, -1, 1);
  return values;
}

/* The definition of a 3×3 convolution. */
static double
convolve_plainly (const float *weights, int stride, QsBotImage input, int point, int output)
{
  double sum = 0;

  for (int tap = 0; tap < 9; tap++) {
    int x = point % input.width + tap % 3 - 1;
    int y = point / input.width + tap / 3 - 1;

    for (int c = 0; c < N_INPUTS && x >= 0 && x < input.width && y >= 0 && y < input.height; c++)
      sum += weights[(tap * N_INPUTS + c) * stride + output] *
             input.values[(y * input.width + x) * input.stride + c];
  }
  return sum;
}

static void
check_convolution (const QsBotKernel *kernel, GRand *random, int width, int height)
{
  int input_stride = qs_bot_pad (kernel, N_INPUTS);
  int stride = qs_bot_pad (kernel, N_OUTPUTS);
  g_autofree float *weights = new_random (random, (gsize) 9 * N_INPUTS * stride);
  g_autofree float *patches =
      new_random (random, (gsize) input_stride * QS_BOT_N_PLACES * QS_BOT_MAX_TILES);
  g_autofree float *inputs = new_random (random, (gsize) input_stride * width * height);
  g_autofree float *outputs = new_random (random, (gsize) stride * width * height);
  g_autofree guint32 *pairs = g_new (guint32, QS_BOT_N_PLACES * N_INPUTS * stride / 2);
  g_autofree float *scales = new_random (random, (gsize) QS_BOT_N_PLACES * stride);
  QsBotLayer layer = {
    .size = 3, .n_inputs = N_INPUTS, .stride = stride, .pairs = pairs, .scales = scales
  };
  QsBotImage input = {
    .width = width, .height = height, .n_boards = 1, .stride = input_stride, .values = inputs
  };
  QsBotImage output = {
    .width = width, .height = height, .n_boards = 1, .stride = stride, .values = outputs
  };

  kernel->pack (&layer, weights);
  kernel->transform (input, patches, QS_BOT_WHOLE);
  kernel->convolve (&layer, patches, input.stride, output, QS_BOT_OUTPUT_SET, QS_BOT_WHOLE);
  kernel->convolve (&layer, patches, input.stride, output, QS_BOT_OUTPUT_ADD, QS_BOT_WHOLE);
  for (int point = 0; point < width * height; point++)
    for (int c = 0; c < N_OUTPUTS; c++)
      g_assert_cmpfloat_with_epsilon (outputs[point * stride + c] / 2,
                                      convolve_plainly (weights, stride, input, point, c), 0.01);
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

static QsBotNetwork *
make (const Shape *shape, const QsBotKernel *kernel, gboolean binary)
{
  g_autoptr (GString) file = make_network_of_shape (shape, 1, binary);
  g_autoptr (GError) error = NULL;
  QsBotNetwork *network = qs_bot_network_parse (file->str, file->len, kernel, &error);

  g_assert_no_error (error);
  return network;
}

static gboolean
is_quick (const Shape *shape)
{
  return shape->name != NULL && shape->n_repeats == 0;
}

static QsBotInputs
make_inputs (int width, int height, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  QsBotInputs inputs = { .width = width, .height = height, .globals = { 1, 0, 0.5F } };

  inputs.optimism = (float) g_rand_double (random);
  inputs.metadata[seed % QS_BOT_N_METADATA] = 1;
  for (int i = 0; i < width * height; i++)
    inputs.planes[i] = 1 | 1 << g_rand_int_range (random, 0, QS_BOT_N_PLANES);
  return inputs;
}

static QsBotOutputs
run_alone (const QsBotNetwork *network, QsBotInputs inputs)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  QsBotOutputs outputs;

  g_assert_true (qs_bot_workspace_run (workspace, &inputs, 1, &outputs));
  return outputs;
}

static void
assert_alike (const QsBotOutputs *actual, const QsBotOutputs *expected, int area, double epsilon)
{
  g_assert_cmpfloat (fabsf (expected->policy[0] - expected->policy[area / 2]), >,
                     POLICY_SPREAD * epsilon);
  for (int i = 0; i <= area; i++)
    g_assert_cmpfloat_with_epsilon (actual->policy[i], expected->policy[i],
                                    POLICY_SPREAD * epsilon);
  for (int i = 0; i < area; i++)
    g_assert_cmpfloat_with_epsilon (actual->ownership[i], expected->ownership[i], epsilon);
  g_assert_cmpfloat_with_epsilon (actual->lead, expected->lead, 20 * epsilon);
  g_assert_cmpfloat_with_epsilon (actual->score, expected->score, 20 * epsilon);
  g_assert_cmpfloat_with_epsilon (actual->score_error, expected->score_error, 20 * epsilon);
  g_assert_cmpfloat_with_epsilon (actual->outcome_error, expected->outcome_error, epsilon);
  for (gsize i = 0; i < G_N_ELEMENTS (actual->outcomes); i++)
    g_assert_cmpfloat_with_epsilon (actual->outcomes[i], expected->outcomes[i], epsilon);
}

/* The command line's tests compare the fastest kernel with KataGo. */
static void
test_kernels_and_formats_agree (void)
{
  for (const Shape *shape = list_shapes (); is_quick (shape); shape++) {
    g_autoptr (QsBotNetwork) from_text = make (shape, &qs_bot_kernel_portable, FALSE);
    QsBotOutputs expected = run_alone (from_text, make_inputs (19, 17, 8));

    for (const QsBotKernel *const *kernel = qs_bot_list_kernels (); *kernel != NULL; kernel++) {
      g_autoptr (QsBotNetwork) network = make (shape, *kernel, TRUE);
      QsBotOutputs actual = run_alone (network, make_inputs (19, 17, 8));

      assert_alike (&actual, &expected, 19 * 17, 2e-3);
    }
  }
}

static void
test_batches_and_threads_change_nothing (void)
{
  for (const Shape *shape = list_shapes (); is_quick (shape); shape++) {
    g_autoptr (QsBotNetwork) network = make (shape, NULL, TRUE);
    g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
    QsBotInputs inputs[QS_BOT_MAX_BATCH + 1];
    QsBotOutputs outputs[G_N_ELEMENTS (inputs)];

    for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
      inputs[i] = make_inputs (9, 7, i);
    qs_bot_workspace_set_effort (workspace, (QsBotEffort){ .n_threads = 3 });
    g_assert_true (qs_bot_workspace_run (workspace, inputs, G_N_ELEMENTS (inputs), outputs));
    for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++) {
      QsBotOutputs alone = run_alone (network, inputs[i]);

      assert_alike (&outputs[i], &alone, 9 * 7, 1e-5);
    }
  }
}

static void
test_giving_up (void)
{
  g_autoptr (QsBotNetwork) network = make (find_shape ("v11"), NULL, TRUE);
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  QsBotInputs inputs = make_inputs (9, 9, 1);
  QsBotOutputs outputs;

  qs_bot_workspace_set_effort (workspace, (QsBotEffort){ .n_threads = 2, .deadline = 1 });
  g_assert_false (qs_bot_workspace_run (workspace, &inputs, 1, &outputs));
  qs_bot_workspace_set_effort (workspace, (QsBotEffort){ .cancellable = cancellable });
  g_assert_true (qs_bot_workspace_run (workspace, &inputs, 1, &outputs));
  g_cancellable_cancel (cancellable);
  g_assert_false (qs_bot_workspace_run (workspace, &inputs, 1, &outputs));
}

typedef struct {
  GCancellable *cancellable;
  double fraction;
} Watch;

static void
cancel_halfway_cb (double fraction, gpointer user_data)
{
  Watch *watch = user_data;

  g_assert_cmpfloat (fraction, >=, watch->fraction);
  watch->fraction = fraction;
  if (fraction > 0.3)
    g_cancellable_cancel (watch->cancellable);
}

static void
test_loading_can_be_followed_and_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watch watch = { .cancellable = cancellable };
  QsBotLoading loading = {
    .cancellable = cancellable,
    .progressed = cancel_halfway_cb,
    .user_data = &watch,
  };

  g_assert_null (qs_bot_network_load (NULL, loading, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (watch.fraction, <, 1);
}

static void
assert_refused (const char *bytes, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (qs_bot_network_parse (bytes, length, &qs_bot_kernel_portable, &error));
  if (strstr (error->message, cause) == NULL)
    g_assert_cmpstr (error->message, ==, cause);
}

static void
test_cut_files (void)
{
  static const char *const names[] = { "v8", "human", "shared-keys" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GString) file = make_network_of_shape (find_shape (names[i]), 1, TRUE);

    for (gsize length = 0; length < file->len - 1; length += length < 150 ? 1 : 997)
      assert_refused (file->str, length, "cut short");
  }
}

static void
test_refusals (void)
{
  static const struct {
    const char *shape;
    const char *old;
    const char *new;
    const char *cause;
  } changes[] = {
    { "v8", "\n8\n", "\n18\n", "“model version 18”" },
    { "v8", "\n8\n", "\n5\n", "“model version 5”" },
    { "v8", "conv 3 3 37 9", "conv 3 3 36 9", "damaged" },
    { "v8", "conv 5 5 22 37 1 1", "conv 5 5 22 37 2 2", "“dilation”" },
    { "v8", "gpool_block", "dilated_block", "“dilated_block”" },
    { "v8", "gpool_block", "0.5", "damaged" },
    { "v8", "1e-5", "-9", "damaged" },
    { "v8", "1e-5", "nan", "damaged" },
    { "v11", "MISH", "GELU", "“ACTIVATION_GELU”" },
    { "v15", "\n0 0 0 0 0 0 0 0", "\n0 0 0 0 7 0 0 0", "“model option 3 = 7”" },
    { "human", "\n1 0 0 0 0 0 0 0", "\n2 0 0 0 0 0 0 0", "“metaEncoderVersion = 2”" },
    { "fixed-angles", "f 37 41 1", "f 37 41 0", "“useSwiGLU = 0”" },
    { "fixed-angles", "valuehead 0 0 0", "valuehead 0 1 0", "“value head option 2 = 1”" },
    { "fixed-angles", "policyhead\n2", "policyhead\n3", "“policyOutChannels = 3”" },
    { "fixed-angles", "t 3 3 12 12", "t 3 3 300 12", "“heads wider than 256”" },
    { "fixed-angles", "t 3 3 12 12", "t 3 4 12 12", "damaged" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) file = make_network_of_shape (find_shape (changes[i].shape), 1, FALSE);

    g_assert_cmpuint (g_string_replace (file, changes[i].old, changes[i].new, 1), ==, 1);
    assert_refused (file->str, file->len, changes[i].cause);
  }
}

static void
test_nesting_has_a_limit (void)
{
  Shape shape = *find_shape ("v10");

  shape.blocks = "((((((((O))))))))";

  g_autoptr (GString) file = make_network_of_shape (&shape, 1, TRUE);
  assert_refused (file->str, file->len, "more than 8 deep");

  shape.blocks = "(((((((P)))))))";
  g_autoptr (QsBotNetwork) network = make (&shape, NULL, TRUE);
  g_assert_true (isfinite (run_alone (network, make_inputs (19, 19, 1)).lead));
}

static void
test_self_test (void)
{
  g_autoptr (QsBotNetwork) trained = qs_bot_network_load (NULL, (QsBotLoading){ 0 }, NULL);

  g_assert_true (qs_bot_self_test (trained, NULL, NULL));
  for (const Shape *shape = list_shapes (); is_quick (shape); shape++) {
    g_autoptr (QsBotNetwork) network = make (shape, NULL, TRUE);

    g_assert_false (qs_bot_self_test (network, NULL, NULL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/network/convolution", test_convolution);
  g_test_add_func ("/network/kernels-and-formats-agree", test_kernels_and_formats_agree);
  g_test_add_func ("/network/batches-and-threads-change-nothing",
                   test_batches_and_threads_change_nothing);
  g_test_add_func ("/network/giving-up", test_giving_up);
  g_test_add_func ("/network/loading-can-be-followed-and-cancelled",
                   test_loading_can_be_followed_and_cancelled);
  g_test_add_func ("/network/cut-files", test_cut_files);
  g_test_add_func ("/network/refusals", test_refusals);
  g_test_add_func ("/network/nesting-has-a-limit", test_nesting_has_a_limit);
  g_test_add_func ("/network/self-test", test_self_test);
  return g_test_run ();
}
