/* The GTP commands that go on printing an analysis until the next line comes. Each is a
 * QsGtpCommandFunc that only records the request. */
#pragma once

#include "qs-gtp.h"

const char *qs_gtp_kata_analyze (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_lz_analyze (QsGtp *self, char **arguments, GString *reply);

/* Prints the pending analysis to standard output, until there is more on standard input. */
void qs_gtp_print_analysis (QsGtp *self);
