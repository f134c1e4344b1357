/* The built-in opponent behind version 2 of the Go Text Protocol. */
#pragma once

#include "qs-bot-player.h"

#define QS_GTP_SYNTAX_ERROR "syntax error"

/* An analysis that has been asked for. */
typedef struct {
  double seconds; /* Between reports. */
  QsGoColor turn; /* QS_GO_EMPTY if there is none. */
  gboolean is_katago;
  gboolean ownership;
} QsGtpStream;

typedef struct {
  const QsBotNetwork *network;
  QsBotPlayer *player;
  QsBotOrders orders; /* A clock takes the place of its seconds. */

  QsGoRuleSet rule_set; /* A loaded record has its own. */
  QsBotGame game;
  GArray *undo_steps; /* For each move, the position's steps before it. */

  QsGoTiming timing;
  QsGoClock clocks[QS_GO_N_COLORS];
  QsGtpStream stream;
  gboolean has_quit;
} QsGtp;

/* Empties the board of @setup. */
void qs_gtp_start_game (QsGtp *self, QsGoSetup setup);

/* @words is a command with its arguments. @reply gets the answer, or the reason for failing. */
gboolean qs_gtp_run (QsGtp *self, char **words, GString *reply);

/* Prints the analysis that was asked for, until there is more input. */
void qs_gtp_stream (QsGtp *self);

/* QS_GO_EMPTY if @text is no colour. */
QsGoColor qs_gtp_parse_color (const char *text);

gboolean qs_gtp_parse_integer (const char *text, int *number);
QsGoPoint qs_gtp_parse_point (const QsGtp *self, const char *text);
void qs_gtp_append_point (const QsGtp *self, QsGoPoint point, GString *reply);

/* In qs-gtp-handicap.c, as commands. */
const char *qs_gtp_fixed_handicap (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_place_free_handicap (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_set_free_handicap (QsGtp *self, char **arguments, GString *reply);

/* In qs-gtp-raw.c, for qs-gtp.c. */
void qs_gtp_describe_opinion (QsGtp *self, int symmetry, GString *reply);

/* In qs-gtp-score.c, as commands. */
const char *qs_gtp_final_score (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_final_status_list (QsGtp *self, char **arguments, GString *reply);

/* In qs-gtp-analyse.c. */
const char *qs_gtp_kata_analyze (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_lz_analyze (QsGtp *self, char **arguments, GString *reply);
