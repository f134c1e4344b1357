/* The search for a pattern in its plainest form, to check and to time the fast one against. */
#pragma once

#include "qs-pattern-result.h"
#include "qs-pattern.h"

/* Replays a game by the rules, and after each node compares every place. It
 * adds the game to the score of @result, and its first depth to the hits. Continuations are counted
 * for either colour, and are not folded by the pattern's symmetry. */
void plain_search (const QsPattern *pattern, QsGoNode *root, QsPatternResult *result);
