/* What the built-in opponent tells the people in a match: a good move, and when another level would
 * suit them. A hint lapses with the position.
 *
 *   changed ()                 the hint, or whether one can be asked for, is different
 *   remarked (const char *)    a hint in words, or why there is none
 *   level-offered (int level, gboolean is_higher)
 */
#pragma once

#include "qs-go-match.h"

#define QS_TYPE_GO_ADVISER (qs_go_adviser_get_type ())
G_DECLARE_FINAL_TYPE (QsGoAdviser, qs_go_adviser, QS, GO_ADVISER, GObject)

QsGoAdviser *qs_go_adviser_new (GSettings *settings);
void qs_go_adviser_set_match (QsGoAdviser *self, QsGoMatch *match);

gboolean qs_go_adviser_can_hint (QsGoAdviser *self);
void qs_go_adviser_ask_for_hint (QsGoAdviser *self);

/* Its point is QS_GO_NO_POINT if there is none. */
QsGoMove qs_go_adviser_get_hint (QsGoAdviser *self);
