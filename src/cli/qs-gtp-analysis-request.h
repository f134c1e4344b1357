/* Reads the arguments of the commands that analyse, as Leela Zero and KataGo define them. */
#pragma once

#include "qs-gtp.h"

/* Completes @request from @arguments, and makes it the pending one. Returns NULL, or a static text
 * that says why it failed. */
const char *qs_gtp_request_analysis (QsGtp *self, char **arguments, QsGtpAnalysisRequest request);
