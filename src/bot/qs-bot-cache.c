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

void
qs_bot_cache_evaluate (QsBotCache *self, QsBotWorkspace *workspace, const QsBotGame *game,
                       int symmetry, QsBotEvaluation *evaluation)
{
  QsBotLegality legality;

  qs_bot_game_check_moves (game, &legality);

  guint64 key = make_key (game, &legality);
  Slot *slot = &self->slots[key % N_SLOTS];

  g_mutex_lock (&self->mutex);
  gboolean known = slot->key == key;
  if (known)
    *evaluation = slot->evaluation;
  g_mutex_unlock (&self->mutex);
  if (known)
    return;

  qs_bot_evaluate_with_legality (workspace, game, &legality, symmetry, evaluation);
  g_mutex_lock (&self->mutex);
  slot->key = key;
  slot->evaluation = *evaluation;
  g_mutex_unlock (&self->mutex);
}
