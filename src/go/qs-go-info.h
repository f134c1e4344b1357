/* A record's game information in words, for the window, the command line and printed pages. What
 * the record does not say comes out as the empty text. */
#pragma once

#include "qs-go-node.h"
#include "qs-go-position.h"

/* "Go Seigen 9p" */
char *qs_go_info_dup_player (const QsGoNode *root, QsGoColor color);

/* "Go Seigen 9p – Kitani Minoru 8p", with Black first; or else the game's name. */
char *qs_go_info_dup_title (const QsGoNode *root);

/* "Honinbo Final · 1957-02-20 · B+R" */
char *qs_go_info_dup_details (const QsGoNode *root);

/* "Black Wins by 3.5" */
char *qs_go_info_dup_result (const QsGoNode *root);
char *qs_go_info_describe_result (const char *text);

/* Whether each of @folded_words is somewhere in the game information. */
gboolean qs_go_info_matches (const QsGoNode *root, const char *const *folded_words);

/* "ko" */
const char *qs_go_info_name_foul (QsGoVerdict verdict);
