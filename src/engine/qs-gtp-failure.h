/* Making sense of what a program prints when it fails to start as an engine. */
#pragma once

#include <glib.h>

/* Where the line that opens a usage text begins in @messages, or -1. */
gssize qs_gtp_failure_find_usage (const char *messages);

/* Returns: (transfer none) (nullable): the cause in plain words, if it is a well-known one */
const char *qs_gtp_failure_explain (const char *messages);
