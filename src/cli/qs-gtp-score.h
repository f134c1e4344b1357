/* The GTP commands for the end of a game. */
#pragma once

#include "qs-go-score.h"
#include "qs-gtp.h"

/* Each of these is a QsGtpCommandFunc. */
const char *qs_gtp_final_score (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_final_status_list (QsGtp *self, char **arguments, GString *reply);

/* The stones that both commands take for dead. */
QsGoDead qs_gtp_find_dead (const QsGtp *self);
