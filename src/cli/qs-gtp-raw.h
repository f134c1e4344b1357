/* The GTP command that prints the network's raw evaluation, as KataGo does. A QsGtpCommandFunc. */
#pragma once

#include "qs-gtp.h"

const char *qs_gtp_kata_raw_nn (QsGtp *self, char **arguments, GString *reply);
