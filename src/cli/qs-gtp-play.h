/* The GTP commands that make moves and take them back. */
#pragma once

#include "qs-gtp.h"

/* Each of these is a QsGtpCommandFunc. */
const char *qs_gtp_play (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_genmove (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_genmove_cleanup (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_undo (QsGtp *self, char **arguments, GString *reply);

typedef struct {
  QsGoColor color;
  GArray *restrictions; /* (nullable) */
  gboolean may_resign;
  gboolean cleans_up; /* It passes only when the opponent's dead stones are off the board. */
} QsGtpTurn;

/* Chooses a move, plays it, and appends its vertex or "resign" to @reply. */
void qs_gtp_take_turn (QsGtp *self, QsGtpTurn turn, GString *reply);
