/* Guesses the character set of a record that is not UTF-8. */
#pragma once

#include <glib.h>

/* Returns: (transfer none): the likeliest legacy encoding for text that is not UTF-8, given the
 * one that the file names, which may be NULL */
const char *qs_charset_guess (const char *bytes, gsize length, const char *declared);
