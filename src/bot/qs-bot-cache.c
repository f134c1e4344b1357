#include "qs-bot-cache.h"

#include <math.h>

#define N_SLOTS 16384

typedef struct {
  guint64 key;
  QsBotEvaluation evaluation;
} Slot;

struct _QsBotCache {
  GMutex mutex;
  Slot slots[N_SLOTS];
};

static guint64
mix (guint64 key, gint64 part)
{
  key = (key ^ (guint64) part) * 0x9e3779b97f4a7c15U;
  return key ^ key >> 29;
}

/* It leaves out the last moves, which change an evaluation little, but not what they forbid. */
static guint64
make_key (const QsBotGame *game, const QsBotLegality *legality)
{
  QsGoColor turn = qs_go_position_get_turn (game->position);
  guint64 key = mix (qs_go_position_get_board (game->position)->hash, turn);

  key = mix (key, game->setup.rule_set);
  key = mix (key, qs_go_point (game->setup.width, game->setup.height));
  key = mix (key, llround (4 * qs_bot_game_get_komi (game)));
  key = mix (key, qs_go_position_get_passes (game->position) == 1);
  for (int i = 0; i < qs_bot_game_get_area (game); i++)
    key = mix (key, legality->verdicts[i]);
  return key;
}

QsBotCache *
qs_bot_cache_new (void)
{
  QsBotCache *self = g_new0 (QsBotCache, 1);

  g_mutex_init (&self->mutex);
  return self;
}

void
qs_bot_cache_free (QsBotCache *self)
{
  g_mutex_clear (&self->mutex);
  g_free (self);
}

static gboolean
recall (QsBotCache *self, guint64 key, QsBotEvaluation *evaluation)
{
  const Slot *slot = &self->slots[key % N_SLOTS];

  g_mutex_lock (&self->mutex);
  gboolean is_known = slot->key == key;
  if (is_known)
    *evaluation = slot->evaluation;
  g_mutex_unlock (&self->mutex);
  return is_known;
}

static void
remember (QsBotCache *self, guint64 key, const QsBotEvaluation *evaluation)
{
  g_mutex_lock (&self->mutex);
  self->slots[key % N_SLOTS] = (Slot){ .key = key, .evaluation = *evaluation };
  g_mutex_unlock (&self->mutex);
}

gboolean
qs_bot_cache_answer (QsBotCache *self, QsBotWorkspace *workspace, QsBotQuery *const *queries,
                     int count)
{
  gboolean has_optimism = qs_bot_workspace_get_network (workspace)->policy.points.n_outputs > 1;
  QsBotQuery *unknown[QS_BOT_MAX_BATCH] = { NULL };
  guint64 keys[QS_BOT_MAX_BATCH];
  int n_unknown = 0;

  for (int i = 0; i < count; i++) {
    keys[n_unknown] = make_key (queries[i]->game, &queries[i]->legality);
    if (has_optimism)
      keys[n_unknown] = mix (keys[n_unknown], lroundf (100 * queries[i]->optimism));
    if (!recall (self, keys[n_unknown], &queries[i]->evaluation))
      unknown[n_unknown++] = queries[i];
  }

  if (!qs_bot_answer (workspace, unknown, n_unknown))
    return FALSE;
  for (int i = 0; i < n_unknown; i++)
    remember (self, keys[i], &unknown[i]->evaluation);
  return TRUE;
}
