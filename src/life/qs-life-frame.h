/* A small board that holds a scene's region, and around it nothing but settled territory, shared so
 * that the group's life decides the game. On the real board a network would rather play elsewhere.
 * A frame is a plain value. */
#pragma once

#include "qs-bot-game.h"
#include "qs-life-position.h"
#include "qs-life-scene.h"

typedef struct {
  QsGoBoard board; /* With the region empty. */
  double komi;
  int offset;        /* Added to a point of the real board, it gives the frame's. */
  QsGoPoints region; /* On the real board. */
} QsLifeFrame;

/* Returns FALSE if the region does not fit on a board of 19×19. */
gboolean qs_life_frame_init (QsLifeFrame *self, const QsLifeScene *scene, const QsGoBoard *board);

/* Puts the stones that @position has in the region into the frame.
 * Returns: a game whose position is (transfer full) */
QsBotGame qs_life_frame_make_game (const QsLifeFrame *self, const QsLifePosition *position);

/* Where a network has the real board's @point, or a pass. */
int qs_life_frame_get_index (const QsLifeFrame *self, QsGoPoint point);
