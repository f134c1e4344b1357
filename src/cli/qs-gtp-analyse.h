/* The GTP commands that go on printing an analysis, until the next line comes or until they have
 * chosen a move. Each is a QsGtpCommandFunc that only records the request. */
#pragma once

#include "qs-gtp.h"

const char *qs_gtp_kata_analyze (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_lz_analyze (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_kata_genmove_analyze (QsGtp *self, char **arguments, GString *reply);
const char *qs_gtp_lz_genmove_analyze (QsGtp *self, char **arguments, GString *reply);

/* Carries out the pending request, and prints to standard output as it goes. */
void qs_gtp_print_analysis (QsGtp *self);
