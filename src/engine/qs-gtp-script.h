/* A game in the commands of the Go Text Protocol. */
#pragma once

#include "qs-go-engine.h"

/* All that brings an engine to the position of @request: the terms, the stones as they stood at the
 * last set-up or at @first_step, and the moves since. Optional commands are used if @known. */
GPtrArray *qs_gtp_script_new (const QsGoRequest *request, guint first_step,
                              const char *const *known);

char *qs_gtp_script_format_play (QsGoMove move, const QsGoSetup *setup);
char *qs_gtp_script_format_time_left (const QsGoRequest *request);
