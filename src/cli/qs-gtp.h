/* The state of the built-in opponent behind version 2 of the Go Text Protocol, and the parsing that
 * its commands share. Replies are for programs, and so are not translated. */
#pragma once

#include "qs-bot-player.h"

#define QS_GTP_SYNTAX_ERROR "syntax error"

/* An analysis that has been asked for, and is printed after the command's reply has begun. */
typedef struct {
  gboolean is_pending;
  QsGoColor turn;
  double interval_seconds;
  gboolean is_katago; /* Or else in Leela Zero's format. */
  gboolean with_ownership;
  GArray *restrictions; /* QsBotRestriction */
  gboolean plays;       /* It ends with a move, and not with the next line. */
  gboolean avoids_resigning[QS_GO_N_COLORS];
} QsGtpAnalysisRequest;

typedef struct {
  QsGoMove move;
  guint steps_before; /* Of the position. */
} QsGtpMove;

/* It borrows the networks, the name and the version, and owns the rest. */
typedef struct {
  QsBotNetworks networks;
  QsBotPlayer *player;
  QsBotWorkspace *raw_workspace;   /* Of the strongest network. */
  QsBotWorkspace *human_workspace; /* (nullable) */
  QsBotPlayOptions options;        /* A clock takes the place of its seconds. */

  const char *name; /* The answers to the commands of these names. */
  const char *version;

  QsGoRuleSet rule_set; /* For new games. A loaded record has its own. */
  QsBotGame game;
  GArray *moves;          /* QsGtpMove: those that can be undone. */
  int placed_handicap;    /* By a command or a record, and not by moves. */
  gboolean is_from_setup; /* A record's stones or handicap came first, so no move adds to that. */

  QsGoTiming timing;
  QsGoClock clocks[QS_GO_N_COLORS];
  QsGtpAnalysisRequest analysis;
  gboolean has_quit;
} QsGtp;

/* A command appends its answer to @reply and returns NULL, or returns a static text that says why
 * it failed. */
typedef const char *(*QsGtpCommandFunc) (QsGtp *self, char **arguments, GString *reply);

/* Starts on an empty 19×19 board, with the customary komi.
 * Returns: (transfer full) */
QsGtp *qs_gtp_new (QsBotNetworks networks, guint n_threads, guint32 seed, QsBotPlayOptions options,
                   QsGoRuleSet rule_set);
void qs_gtp_free (QsGtp *self);

/* Starts again on an empty board, with full clocks and no handicap. */
void qs_gtp_start_game (QsGtp *self, QsGoSetup setup);
void qs_gtp_reset_clocks (QsGtp *self);

/* Plays @move, legal or not. Undo returns to the position's @steps_before. */
void qs_gtp_make_move (QsGtp *self, QsGoMove move, guint steps_before);

/* Works out the game's handicap again, after its moves have changed. */
void qs_gtp_update_handicap (QsGtp *self);

/* Returns QS_GO_EMPTY if @text is no colour. */
QsGoColor qs_gtp_parse_color (const char *text);

/* The protocol's integers are never negative. */
gboolean qs_gtp_parse_integer (const char *text, int *number);

/* Returns a point of the board, QS_GO_PASS or QS_GO_NO_POINT. */
QsGoPoint qs_gtp_parse_vertex (const QsGtp *self, const char *text);

/* Appends a point or a pass to a list that is separated by spaces. */
void qs_gtp_append_vertex (const QsGtp *self, QsGoPoint point, GString *reply);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGtp, qs_gtp_free)
