/* What the window says about a match and its clocks. Every text is (transfer full). */
#pragma once

#include "qs-go-match.h"

/* "Paused", or else as qs_go_words_for_phase(). */
char *qs_go_words_for_match_phase (QsGoMatch *match);

/* The result, in brief, for the moment at which the match ends. */
char *qs_go_words_for_match_ending (QsGoMatch *match);

/* Why the match is waiting or has no result, or else as qs_go_words_for_status(). */
char *qs_go_words_for_match_status (QsGoMatch *match);

/* What the last move, a pass, means. A beginner is also told what to do next. */
char *qs_go_words_for_pass (QsGoMatch *match);

/* What a beginner should do when the computer has answered a pass with a move, or else NULL. */
char *qs_go_words_for_playing_on (QsGoMatch *match);

/* "The first to capture 3 stones wins" */
char *qs_go_words_for_capture_goal (int goal);

/* "Black is about 5 points ahead", from Black's @lead. */
char *qs_go_words_for_estimate (int lead);

/* "You", "Computer · Level 3", the record's name, or the colour. */
char *qs_go_words_for_name (QsGoMatch *match, QsGoColor color);

/* "Level 3", "GNU Go" or "Person" */
char *qs_go_words_for_choice (QsGoPlayer player);

/* "For a first game", "Outside engine", or the empty text for a person. */
char *qs_go_words_for_strength (QsGoPlayer player);

/* "+5×0:30" in the main time, and then "3 periods" or "12 stones" */
char *qs_go_words_for_overtime (QsGoClock clock, const QsGoTiming *timing);
