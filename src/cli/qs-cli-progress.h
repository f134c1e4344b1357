/* A line on standard error that shows how far some work has come. It is rewritten once a second,
 * and only on a terminal. */
#pragma once

/* It adds the time that is left. */
void qs_cli_show_fraction (const char *doing, double fraction);

/* The same for a count of the queens' solutions. */
void qs_cli_show_counting (double fraction);

void qs_cli_show_count (const char *doing, int count);
void qs_cli_hide_progress (void);
