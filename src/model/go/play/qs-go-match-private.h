/* What the files that make up QsGoMatch share. */
#pragma once

#include "qs-go-match.h"

struct _QsGoMatch {
  GObject parent_instance;

  QsGoGame *game;
  GSettings *settings;
  QsGoPlayers players;
  gboolean timed;
  gboolean suspended;
  gboolean paused;
  gboolean changing; /* Steps of the game that make one step of the match are under way. */

  const QsGoNode *node; /* Where it stands. Kept only while it is a contest. */
  gboolean node_is_leaf;

  double seconds_spent; /* At that node, before the clock last started. */
  gint64 start_time;
  guint flag_source; /* While the clock runs. */
  guint hurry_source;

  QsGoEngine *bot;
  QsGoEngine *outside[QS_GO_WHITE + 1];
  GCancellable *asking;
  guint patience_source;
  gboolean held;
  gboolean has_failed;
  gboolean is_troubled;
};

/* qs-go-match.c */
void qs_go_match_update (QsGoMatch *self);
void qs_go_match_begin_change (QsGoMatch *self);
void qs_go_match_end_change (QsGoMatch *self);
void qs_go_match_stand_at (QsGoMatch *self, const QsGoNode *node);
gboolean qs_go_match_is_engines_turn (QsGoMatch *self);
gboolean qs_go_match_is_looking_back (QsGoMatch *self);
gboolean qs_go_match_make_move (QsGoMatch *self, QsGoPoint point, GError **error);
void qs_go_match_concede (QsGoMatch *self, QsGoColor loser, QsGoConcession how);

/* qs-go-match-clock.c */
void qs_go_match_start_clock (QsGoMatch *self);
void qs_go_match_stop_clock (QsGoMatch *self);
double qs_go_match_count_seconds_spent (QsGoMatch *self);

/* qs-go-match-engines.c */
void qs_go_match_ask_engine (QsGoMatch *self);
void qs_go_match_stop_asking (QsGoMatch *self);
void qs_go_match_forget_trouble (QsGoMatch *self);
