/* Who plays one colour. */
#pragma once

#include "qs-go-point.h"

/* All zero for a person. */
typedef struct {
  int level;          /* Of the built-in opponent. */
  const char *engine; /* The name of an outside engine, interned. */
} QsGoPlayer;

typedef struct {
  QsGoPlayer black;
  QsGoPlayer white;
} QsGoPlayers;

static inline gboolean
qs_go_player_is_person (QsGoPlayer self)
{
  return self.level == 0 && self.engine == NULL;
}

static inline gboolean
qs_go_player_equal (QsGoPlayer a, QsGoPlayer b)
{
  return a.level == b.level && a.engine == b.engine;
}

static inline QsGoPlayer
qs_go_players_get (QsGoPlayers self, QsGoColor color)
{
  return color == QS_GO_BLACK ? self.black : self.white;
}

/* "person", "level:3" or "engine:GNU Go", as settings and drafts hold it. Any other @text, and
 * NULL, is a person. */
char *qs_go_player_to_string (QsGoPlayer self);
QsGoPlayer qs_go_player_from_string (const char *text);

/* "Queenstone Level 3". The empty text for a person. */
char *qs_go_player_dup_name (QsGoPlayer self);

/* Knows the levels by those names. Any other @name, and NULL, is a person. */
QsGoPlayer qs_go_player_from_name (const char *name);

gboolean qs_go_players_include_engine (QsGoPlayers self);

/* The colour of a person who plays against an engine, or else QS_GO_EMPTY. */
QsGoColor qs_go_players_find_lone_person (QsGoPlayers self);
