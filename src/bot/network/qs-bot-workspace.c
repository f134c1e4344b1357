#include "qs-bot-workspace.h"

#include "qs-bot-memory.h"

/* The layers of the published networks have no more panels to share out. */
#define MAX_THREADS 8

struct _QsBotWorkspace {
  const QsBotNetwork *network;
  QsBotEffort effort;
  float *patches;
  float *images; /* In the same memory. */

  /* Of the pass that is running. */
  const QsBotInputs *inputs;
  QsBotOutputs *outputs;
  QsBotBarrier barrier;
  gboolean has_given_up;
};

typedef struct {
  QsBotWorkspace *workspace;
  QsBotPass pass;
  GThread *thread;
} Runner;

/* The first thread decides, so that all stop at the same block. */
static gboolean
should_give_up (QsBotWorkspace *self, QsBotPass *pass)
{
  if (pass->share.index == 0)
    self->has_given_up =
        g_cancellable_is_cancelled (self->effort.cancellable) ||
        (self->effort.deadline != 0 && g_get_monotonic_time () >= self->effort.deadline);
  qs_bot_pass_wait (pass);
  return self->has_given_up;
}

static gpointer
run_share (gpointer data)
{
  QsBotWorkspace *self = ((Runner *) data)->workspace;
  QsBotPass *pass = &((Runner *) data)->pass;
  const QsBotNetwork *network = self->network;
  QsBotImage trunk = qs_bot_stem_run (&network->stem, pass, self->inputs);

  for (int i = 0; i < network->n_blocks; i++) {
    if (should_give_up (self, pass))
      return NULL;
    qs_bot_block_run (&network->blocks[i], pass, trunk);
  }

  trunk = qs_bot_pass_normalise (pass, &network->trunk_norm, trunk);
  qs_bot_policy_head_run (&network->policy, pass, trunk, self->inputs, self->outputs);
  qs_bot_value_head_run (&network->value, pass, trunk, self->outputs);
  return NULL;
}

static void
run_pass (QsBotWorkspace *self, int n_boards)
{
  int n_threads = CLAMP ((int) self->effort.n_threads, 1, MAX_THREADS);
  Runner runners[MAX_THREADS];

  for (int i = 0; i < n_threads; i++) {
    runners[i].workspace = self;
    runners[i].pass = (QsBotPass){
      .kernel = self->network->parts.kernel,
      .share = { .index = i, .count = n_threads },
      .barrier = &self->barrier,
      .patches = self->patches,
      .top = { .width = self->inputs->width,
               .height = self->inputs->height,
               .n_boards = n_boards,
               .values = self->images },
    };
  }
  for (int i = 1; i < n_threads; i++)
    runners[i].thread = g_thread_new ("network", run_share, &runners[i]);
  run_share (&runners[0]);
  for (int i = 1; i < n_threads; i++)
    g_thread_join (runners[i].thread);
}

QsBotWorkspace *
qs_bot_workspace_new (const QsBotNetwork *network)
{
  g_return_val_if_fail (network != NULL, NULL);

  QsBotWorkspace *self = g_new0 (QsBotWorkspace, 1);
  gsize widest = network->parts.widest;
  gsize n_for_patches = widest * QS_BOT_N_PLACES * QS_BOT_MAX_TILES;
  gsize n_for_images = widest * QS_BOT_MAX_AREA * (QS_BOT_PASS_MAX_IMAGES + network->parts.deepest);

  self->network = network;
  self->patches = qs_bot_memory_reserve ((n_for_patches + n_for_images) * sizeof (float));
  self->images = self->patches + n_for_patches;
  qs_bot_barrier_init (&self->barrier);
  return self;
}

void
qs_bot_workspace_free (QsBotWorkspace *self)
{
  qs_bot_barrier_clear (&self->barrier);
  g_aligned_free (self->patches);
  g_free (self);
}

const QsBotNetwork *
qs_bot_workspace_get_network (const QsBotWorkspace *self)
{
  return self->network;
}

void
qs_bot_workspace_set_effort (QsBotWorkspace *self, QsBotEffort effort)
{
  self->effort = effort;
}

int
qs_bot_count_batch (int width, int height)
{
  int n_tiles = qs_bot_count_tiles (width) * qs_bot_count_tiles (height);

  return MIN (MIN (QS_BOT_MAX_AREA / (width * height), QS_BOT_MAX_TILES / n_tiles),
              QS_BOT_MAX_BATCH);
}

gboolean
qs_bot_workspace_run (QsBotWorkspace *self, const QsBotInputs *inputs, int count,
                      QsBotOutputs *outputs)
{
  self->has_given_up = FALSE;
  for (int first = 0; first < count && !self->has_given_up;) {
    int n_boards = MIN (count - first, qs_bot_count_batch (inputs->width, inputs->height));

    self->inputs = inputs + first;
    self->outputs = outputs + first;
    run_pass (self, n_boards);
    first += n_boards;
  }
  return !self->has_given_up;
}
