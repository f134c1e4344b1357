/* The GTP commands that place handicap stones. Each is a QsGtpCommandFunc. */
#pragma once

#include "qs-gtp.h"

const char *qs_gtp_fixed_handicap (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_place_free_handicap (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_set_free_handicap (QsGtp *self, char **arguments, GString *reply);
