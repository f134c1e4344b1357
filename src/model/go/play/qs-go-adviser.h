/* What the built-in opponent tells the people in a match: a good move, and which game would suit
 * them next. The session owns it, and gives it each match to share.
 *
 * Properties:
 *   searching    it is looking for a hint
 *   hint         a const QsGoMove *, or NULL; it lapses with the position
 *   suggestion   a const QsGoSuggestion *, made when the match ends
 *
 * Signals:
 *   remarked (const char *)    a hint in words, or why there is none
 */
#pragma once

#include "qs-go-match.h"
#include "qs-go-suggestion.h"

#define QS_TYPE_GO_ADVISER (qs_go_adviser_get_type ())
G_DECLARE_FINAL_TYPE (QsGoAdviser, qs_go_adviser, QS, GO_ADVISER, GObject)

/* Returns: (transfer full). */
QsGoAdviser *qs_go_adviser_new (GSettings *settings);
void qs_go_adviser_set_match (QsGoAdviser *self, QsGoMatch *match);

gboolean qs_go_adviser_can_hint (QsGoAdviser *self);
void qs_go_adviser_ask_for_hint (QsGoAdviser *self);

/* Returns: (transfer none) (nullable). */
const QsGoMove *qs_go_adviser_get_hint (QsGoAdviser *self);

/* Returns: (transfer none). */
const QsGoSuggestion *qs_go_adviser_get_suggestion (QsGoAdviser *self);
