/* Writes a game as commands of the Go Text Protocol. It sends nothing itself. */
#pragma once

#include "qs-go-engine.h"

/* The commands that bring an engine to the position of @request: the size, rules, komi and time;
 * the stones as they stood at the last set-up or after @first_step steps; and the moves since. The
 * komi includes any prisoners and compensation for a handicap that the engine cannot see in those.
 * An optional command is used only if it is among @known.
 * Returns: (transfer full) (element-type utf8) */
GPtrArray *qs_gtp_script_new (const QsGoRequest *request, guint first_step,
                              const char *const *known);

/* Returns: (transfer full): such as "play B Q16" */
char *qs_gtp_script_format_play (QsGoMove move, const QsGoSetup *setup);

/* Returns: (transfer full): such as "time_left W 300 0", for the side to move */
char *qs_gtp_script_format_time_left (const QsGoRequest *request);
