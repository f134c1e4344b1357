/* A position with all else that the bot must know to play it. A QsBotGame only points to its
 * position: whoever made that frees it. */
#pragma once

#include "qs-bot-kernel.h"
#include "qs-go-position.h"
#include "qs-go-setup.h"

typedef struct {
  QsGoSetup setup; /* Up to 19×19. */
  QsGoPosition *position;
} QsBotGame;

/* What the rules say of each move of the side to move. */
typedef struct {
  guint8 verdicts[QS_BOT_MAX_AREA]; /* A QsGoVerdict for each point, in reading order. */
} QsBotLegality;

/* A network numbers the points in reading order, and the pass after them. */
static inline QsGoPoint
qs_bot_point_at (const QsGoSetup *setup, int index)
{
  if (index >= setup->width * setup->height)
    return QS_GO_PASS;
  return qs_go_point (index % setup->width, index / setup->width);
}

/* @point must be on the board. */
static inline int
qs_bot_index_of (const QsGoSetup *setup, QsGoPoint point)
{
  return qs_go_point_row (point) * setup->width + qs_go_point_column (point);
}

static inline int
qs_bot_game_get_area (const QsBotGame *self)
{
  return self->setup.width * self->setup.height;
}

int qs_bot_game_count_stones (const QsBotGame *self);

/* Tries a move on every point. That takes long enough to be done only once for an evaluation. */
void qs_bot_game_check_moves (const QsBotGame *self, QsBotLegality *legality);

/* What to add to White's lead in area to get the result. That works under territory rules too,
 * where every stone that was ever played costs its owner a point. */
double qs_bot_game_get_komi (const QsBotGame *self);

/* What White leads by if all stones live but those that can never escape. */
double qs_bot_game_count (const QsBotGame *self);
