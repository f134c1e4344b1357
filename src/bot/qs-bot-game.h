/* A position with all else that the bot must know to play it. */
#pragma once

#include "qs-go-position.h"
#include "qs-go-setup.h"

typedef struct {
  QsGoSetup setup; /* Up to 19×19. */
  QsGoPosition *position;
} QsBotGame;

static inline int
qs_bot_game_get_area (const QsBotGame *self)
{
  return self->setup.width * self->setup.height;
}

int qs_bot_game_count_stones (const QsBotGame *self);

/* The points that White has beyond the area on the board. Under territory rules too, where counting
 * area is the same once every stone that was ever played has cost its owner a point. */
double qs_bot_game_get_komi (const QsBotGame *self);

/* What White leads by if all stones live but those that can never escape. */
double qs_bot_game_count (const QsBotGame *self);
