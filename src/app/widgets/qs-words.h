/* Wording that the two games share. */
#pragma once

#include <glib.h>

/* "4:05" or "1:04:05". A second that has begun still counts. */
char *qs_words_for_time (double seconds);
