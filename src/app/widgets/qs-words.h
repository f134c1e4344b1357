/* Wording that the two games share. */
#pragma once

#include <glib.h>

/* A second that has begun still counts.
 * Returns: (transfer full): such as "4:05" or "1:04:05" */
char *qs_words_format_duration (double seconds);
