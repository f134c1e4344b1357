/* A record's game information in words, for the window, the command line and printed pages. What
 * the record does not say comes out as the empty text. */
#pragma once

#include "qs-go-node.h"
#include "qs-go-position.h"
#include "qs-go-result.h"

/* The properties of a record's root that tell, in any language, which engine played a side. */
#define QS_GO_BLACK_ENGINE_ID "QSB"
#define QS_GO_WHITE_ENGINE_ID "QSW"

/* Returns: (transfer full): such as "Go Seigen 9p" */
char *qs_go_info_dup_player (const QsGoNode *root, QsGoColor color);

/* Black stays on the left. If a name is in Arabic or Hebrew, that takes invisible marks.
 * Returns: (transfer full) */
char *qs_go_info_join_players (const char *black, const char *separator, const char *white);

/* Returns: (transfer full): @title without those marks, for the name of a file */
char *qs_go_info_dup_without_marks (const char *title);

/* Returns: (transfer full): such as "Go Seigen 9p – Kitani Minoru 8p", with Black first; or the
 * game's name if it names no player */
char *qs_go_info_dup_title (const QsGoNode *root);

/* Returns: (transfer full): such as "Honinbo Final · 1957-02-20 · Black Wins by Resignation" */
char *qs_go_info_dup_details (const QsGoNode *root);

/* Returns: (transfer full): such as "Black Wins by 3.5" */
char *qs_go_info_dup_result (const QsGoNode *root);

/* Returns: (transfer full): the same for @text, such as "B+3.5". What is no result stays as it is.
 */
char *qs_go_info_spell_out_result (const char *text, QsGoRuleSet rule_set);

/* The same for any @result. It is the empty text for one that is neither a win nor a draw.
 * Returns: (transfer full) */
char *qs_go_info_describe_result (QsGoResult result, QsGoRuleSet rule_set);

/* Returns: (transfer full) (nullable): a sentence if the record names rules that we do not have */
char *qs_go_info_dup_rules_warning (const QsGoNode *root);

/* Whether each of @folded_words, from qs_go_fold_text(), is somewhere in the game information or
 * in @file_name, which is (nullable). */
gboolean qs_go_info_matches (const QsGoNode *root, const char *file_name,
                             const char *const *folded_words);

/* Returns: (transfer none): the translated name of an illegal move's fault, such as "ko" */
const char *qs_go_info_name_violation (QsGoVerdict verdict);
