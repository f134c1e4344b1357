#include "qs-bot-restrictions.h"

#include <string.h>

#define LEFT_OUT (-1.0F) /* In place of a probability, as for an illegal move. */

static guint
count (const GArray *restrictions)
{
  return restrictions != NULL ? restrictions->len : 0;
}

gboolean
qs_bot_restrictions_equal (const GArray *a, const GArray *b)
{
  if (count (a) != count (b))
    return FALSE;

  for (guint i = 0; i < count (a); i++) {
    const QsBotRestriction *first = &g_array_index (a, QsBotRestriction, i);
    const QsBotRestriction *second = &g_array_index (b, QsBotRestriction, i);

    if (first->kind != second->kind || first->color != second->color ||
        first->depth != second->depth ||
        memcmp (first->listed, second->listed, sizeof first->listed) != 0)
      return FALSE;
  }
  return TRUE;
}

static gboolean
leaves_out (const GArray *restrictions, QsGoColor color, int depth, int index)
{
  gboolean needs_allowing = FALSE;
  gboolean is_allowed = FALSE;

  for (guint i = 0; i < restrictions->len; i++) {
    const QsBotRestriction *restriction = &g_array_index (restrictions, QsBotRestriction, i);

    if (restriction->color != color || depth >= restriction->depth)
      continue;
    if (restriction->kind == QS_BOT_AVOID && restriction->listed[index])
      return TRUE;
    if (restriction->kind == QS_BOT_ALLOW) {
      needs_allowing = TRUE;
      is_allowed = is_allowed || restriction->listed[index];
    }
  }
  return needs_allowing && !is_allowed;
}

void
qs_bot_restrictions_apply (const GArray *restrictions, const QsBotGame *game, int depth,
                           QsBotEvaluation *evaluation)
{
  if (count (restrictions) == 0)
    return;

  QsGoColor turn = qs_go_position_get_turn (game->position);
  int area = qs_bot_game_get_area (game);
  float *policy = evaluation->policy;
  float sum = 0;

  for (int i = 0; i <= area; i++) {
    if (policy[i] < 0 || leaves_out (restrictions, turn, depth, i)) {
      policy[i] = LEFT_OUT;
    } else {
      policy[i] = MAX (policy[i], G_MINFLOAT); /* All that remain may have been rounded to 0. */
      sum += policy[i];
    }
  }

  for (int i = 0; i <= area; i++)
    if (policy[i] > 0)
      policy[i] /= sum;
  if (sum == 0)
    policy[area] = 1;
}
