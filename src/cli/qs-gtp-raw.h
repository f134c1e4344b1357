/* The GTP commands that ask a network directly, as KataGo's do. Each is a QsGtpCommandFunc. */
#pragma once

#include "qs-gtp.h"

const char *qs_gtp_kata_raw_nn (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_kata_raw_human_nn (QsGtp *self, char **arguments, GString *reply);

/* The only parameter is humanSLProfile, which says whom the human network imitates. */
const char *qs_gtp_kata_set_param (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_kata_get_param (QsGtp *self, char **arguments, GString *reply);
