/* Rows that choose a game's time limits, for a dialog's template. It copies what it is given. */
#pragma once

#include "qs-go-clock.h"

#include <adwaita.h>

#define QS_TYPE_CLOCK_GROUP (qs_clock_group_get_type ())
G_DECLARE_FINAL_TYPE (QsClockGroup, qs_clock_group, QS, CLOCK_GROUP, AdwBin)

void qs_clock_group_set_timing (QsClockGroup *self, const QsGoTiming *timing);

/* It takes in a number that was typed and not yet entered. */
QsGoTiming qs_clock_group_read_timing (QsClockGroup *self);
