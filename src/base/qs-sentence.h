/* Putting translated texts together. Chinese and Japanese have stops of their own, and no space
 * after them. Every result is (transfer full). */
#pragma once

#include <glib.h>

/* Ends @clause, such as an error's message, with a full stop. */
char *qs_sentence_end (const char *clause);

/* Either may be NULL or empty, and is then left out. */
char *qs_sentence_join (const char *first, const char *second);

/* Puts a colon between them, as in "game.sgf: The file is empty". */
char *qs_sentence_introduce (const char *subject, const char *text);

/* The same for the message of @error, which may be NULL. */
void qs_sentence_introduce_error (const char *subject, GError **error);
