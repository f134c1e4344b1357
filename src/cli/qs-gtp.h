/* The built-in opponent behind version 2 of the Go Text Protocol. */
#pragma once

#include "qs-bot-search.h"

typedef struct {
  double seconds; /* Negative where there is no limit. */
  int n_stones;   /* To be played in that time, or 0 in the main time. */
} QsGtpClock;

typedef struct {
  const QsBotNetwork *network;
  QsBotSearch *search;
  QsBotLimits limits; /* A clock takes the place of its seconds. */

  QsGoRuleSet rule_set; /* A loaded record has its own. */
  QsBotGame game;
  GArray *undo_steps; /* For each move, the position's steps before it. */
  int n_hopeless[QS_GO_WHITE + 1];

  QsGtpClock clocks[QS_GO_WHITE + 1];
  QsGtpClock first_clock;
  QsGtpClock overtime;
  gboolean has_quit;
} QsGtp;

/* Empties the board of @setup. */
void qs_gtp_start_game (QsGtp *self, QsGoSetup setup);

/* @words is a command with its arguments. @reply gets the answer, or the reason for failing. */
gboolean qs_gtp_run (QsGtp *self, char **words, GString *reply);

/* In qs-gtp-thinking.c, for qs-gtp.c. */
QsGoPoint qs_gtp_choose_move (QsGtp *self, gboolean *resigns);
void qs_gtp_describe_opinion (QsGtp *self, int symmetry, GString *reply);
