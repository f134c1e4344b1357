/* The GTP commands for the end of a game. Each is a QsGtpCommandFunc. */
#pragma once

#include "qs-gtp.h"

const char *qs_gtp_final_score (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_final_status_list (QsGtp *self, char **arguments, GString *reply);
