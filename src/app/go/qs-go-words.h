/* What the window says about a game, on the screen and to screen readers. Each colour has its own
 * whole sentences, because languages inflect them differently. Every text is (transfer full). */
#pragma once

#include "qs-go-game-properties.h"
#include "qs-go-score.h"

/* "Black to Play", or the result at the end of the main line. */
char *qs_go_words_for_phase (QsGoGame *game);

/* "White played Q16", or what to do next at the start and the end of a game. */
char *qs_go_words_for_status (QsGoGame *game);

/* "White played Q16" or "White passed" */
char *qs_go_words_for_last_move (QsGoGame *game);

/* "Q16" or "pass" */
char *qs_go_words_for_move (QsGoPoint point, int board_height);

/* "2 prisoners · komi 6.5" or, in Capture Go, "Captured 2 of 3" */
char *qs_go_words_for_player (QsGoGame *game, QsGoColor color);

/* "19 × 19 · handicap 3" */
char *qs_go_words_for_board (QsGoGame *game);

/* "Simple ko · no suicide" */
char *qs_go_words_for_rules (QsGoRuleSet rule_set);

/* "Joseki · Good move · Good for White" */
char *qs_go_words_for_annotations (QsGoGame *game);

/* "Dead groups: A1, Q16" */
char *qs_go_words_for_dead (const QsGoBoard *board, const QsGoDead *dead);

/* "Marked groups: C3, D5", or NULL if no stone is marked. */
char *qs_go_words_for_marked (const QsGoBoard *board, const QsGoMarkup *markup);

/* "empty", "black, triangle" or, with @liberties, "black, 2 liberties" */
char *qs_go_words_for_point (const QsGoBoard *board, const QsGoMarkup *markup, QsGoPoint point,
                             gboolean liberties);
