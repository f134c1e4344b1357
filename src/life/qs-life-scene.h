/* What a question of life and death is about: the group, the region in which its fight is played,
 * and whose the rest of the board is taken to be. A scene is a plain value, and stays good while
 * moves are played in its region. */
#pragma once

#include "qs-life-map.h"

/* In the region of a scene that is not open. A block counts as one. */
#define QS_LIFE_MAX_POINTS 64

typedef enum {
  QS_LIFE_WALL,   /* The attacker's, and safe. */
  QS_LIFE_FRIEND, /* The defender's, and safe. The group lives if it connects to it. */
  QS_LIFE_REGION,
} QsLifeRole;

typedef struct {
  QsGoColor defender;
  gboolean is_open; /* The group has open space, or its fight has no end within reach. */
  guint8 roles[QS_GO_N_CELLS];
  guint8 is_in_group[QS_GO_N_CELLS];
  guint8 is_target[QS_GO_N_CELLS]; /* The group's main stones. It lives if any of them does. */
} QsLifeScene;

/* Finds the group of the stone on @point, and its region. */
void qs_life_scene_find (QsLifeScene *self, const QsGoBoard *board, QsGoPoint point);

/* The same with a region that is given, and which holds @point. One that cuts the group in two is
 * ignored. */
void qs_life_scene_find_within (QsLifeScene *self, const QsGoBoard *board, QsGoPoint point,
                                QsGoRectangle region);

/* The group is @defender's stones among the points of @group. */
void qs_life_scene_init (QsLifeScene *self, const QsGoBoard *board, QsGoColor defender,
                         const QsLifeMap *group, const QsLifeMap *region);

/* Takes what lies around the region into it, and so leaves the scene open. */
void qs_life_scene_widen (QsLifeScene *self, const QsGoBoard *board, int n_lines);

/* In a region that would be too large otherwise, each long chain of the defender's is one block. */
QsLifeMap qs_life_scene_find_blocks (const QsLifeMap *region, const QsGoBoard *board,
                                     QsGoColor defender);

QsGoRectangle qs_life_scene_get_bounds (const QsLifeScene *self, const QsGoBoard *board);
