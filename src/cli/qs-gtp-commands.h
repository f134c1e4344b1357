/* The table of GTP commands, and those of them that set up and time a game. */
#pragma once

#include "qs-gtp.h"

/* Runs the command in @words, which its arguments follow. @reply must be empty, and gets the answer
 * or the reason for failing. */
gboolean qs_gtp_run (QsGtp *self, char **words, GString *reply);
