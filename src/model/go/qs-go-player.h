/* Who plays one colour, as a plain value that owns nothing. The object that makes that player's
 * moves in a match is a QsGoParticipant. */
#pragma once

#include "qs-bot-profile.h"
#include "qs-go-info.h"

typedef enum {
  QS_GO_PLAYER_PERSON,
  QS_GO_PLAYER_BUILT_IN,
  QS_GO_PLAYER_IMITATOR, /* The built-in opponent, playing like a person. */
  QS_GO_PLAYER_OUTSIDE,
} QsGoPlayerKind;

/* All zero for a person. */
typedef struct {
  QsGoPlayerKind kind;
  int level;            /* Of the built-in opponent. */
  QsBotProfile profile; /* Of an imitator. */
  const char *engine;   /* The name of an outside engine, interned. */
} QsGoPlayer;

typedef struct {
  QsGoPlayer black;
  QsGoPlayer white;
} QsGoPlayers;

QsGoPlayer qs_go_player_person (void);
QsGoPlayer qs_go_player_built_in (int level);
QsGoPlayer qs_go_player_imitator (QsBotProfile profile);
QsGoPlayer qs_go_player_outside (const char *engine);

gboolean qs_go_player_is_person (QsGoPlayer self);
gboolean qs_go_player_equal (QsGoPlayer a, QsGoPlayer b);

/* Returns: (transfer full): "person", "level:3", "like:rank_5k" or "engine:GNU Go", as settings,
 * drafts and records hold it. */
char *qs_go_player_to_string (QsGoPlayer self);

/* Any other @text, and NULL, is a person. */
QsGoPlayer qs_go_player_from_string (const char *text);

/* Returns: (transfer full): "Queenstone Level 3" in the user's language, or the empty text for a
 * person. */
char *qs_go_player_dup_name (QsGoPlayer self);

/* Returns: (transfer full): "5 kyu" or "Professional of 1950", in the user's language. */
char *qs_go_player_describe_profile (QsBotProfile profile);

QsGoPlayer qs_go_players_get (QsGoPlayers self, QsGoColor color);
gboolean qs_go_players_include_engine (QsGoPlayers self);

/* The colour of a person who plays against an engine, or else QS_GO_EMPTY. */
QsGoColor qs_go_players_find_lone_person (QsGoPlayers self);

/* The level of the built-in opponent if a person plays against it, or else 0. */
int qs_go_players_find_opposing_level (QsGoPlayers self);

/* An engine goes into the root of a record by its name, for people, and in a form that no language
 * changes, which docs/reference/formats.md describes. */
void qs_go_players_write (QsGoPlayers self, QsGoNode *root);
QsGoPlayers qs_go_players_from_root (const QsGoNode *root);
