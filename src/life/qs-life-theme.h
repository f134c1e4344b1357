/* The kinds of Queenstone's own problems, and how a record names its kind and its grade:
 * QSP[1 ladder 2], where 1 is the format's version. Triangles mark the stones in question. */
#pragma once

#include "qs-go-goal.h"
#include "qs-go-node.h"

#define QS_LIFE_N_GRADES 6

typedef enum {
  QS_LIFE_THEME_CAPTURE,
  QS_LIFE_THEME_ESCAPE,
  QS_LIFE_THEME_LADDER,
  QS_LIFE_THEME_NET,
  QS_LIFE_THEME_SNAPBACK,
  QS_LIFE_THEME_LIVE,
  QS_LIFE_THEME_KILL,
  QS_LIFE_THEME_RACE,
  QS_LIFE_N_THEMES,
} QsLifeTheme;

/* A plain value. */
typedef struct {
  QsLifeTheme theme;
  int grade; /* From 1; 0 for a problem that is not ours. */
} QsLifeLabel;

/* Returns: (transfer none): the word for it in records and actions */
const char *qs_life_theme_get_id (QsLifeTheme theme);

/* Returns QS_LIFE_N_THEMES for an unknown @id. */
QsLifeTheme qs_life_theme_from_id (const char *id);

/* QS_GO_GOAL_NONE where it is the life of a whole group. */
QsGoGoalKind qs_life_theme_get_goal (QsLifeTheme theme);

QsLifeLabel qs_life_label_read (const QsGoNode *start);
void qs_life_label_write (QsLifeLabel self, QsGoNode *start);
