/* Texts as the library's full-text search takes them. Each function returns (transfer full). */
#pragma once

#include <glib.h>

/* Normalises a text before it goes into the index, or into a query. */
char *qs_library_words_prepare (const char *text);

/* The FTS5 query for what a user types: the beginnings of words, phrases in quotation marks, and
 * either after a field such as "event:". It is empty if there is nothing to look for. */
char *qs_library_words_parse (const char *typed);

/* The FTS5 query for the games of a player, by whole words of the name or as far as it is typed. */
char *qs_library_words_for_player (const char *name, gboolean is_unfinished);
