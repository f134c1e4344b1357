/* What Study says of ratings and losses. Each text that is not const is (transfer full). */
#pragma once

#include "qs-go-review.h"

/* "Black Leads by 2.4" or "Even Position" */
char *qs_go_words_for_lead (const QsGoRating *rating);

/* "Black’s Chance Is 53%", for whichever side is ahead */
char *qs_go_words_for_chance (const QsGoRating *rating);

/* "Black’s D7 lost 14.7 points" or "Black’s D7 was a good move" */
char *qs_go_words_for_loss (QsGoMove move, float loss, int board_height);

/* "−14.7", "0.0" or, for a gain, "+0.3" */
char *qs_go_words_for_points (float loss);

/* The CSS class that has the colour of @loss. */
const char *qs_go_css_class_for_loss (float loss);
