/* The programs that are shown while a capture is watched. Their board has a border, so their rows
 * and columns count from 1 at the top left. */
#pragma once

#include "qs-go-capture-trace.h"
#include "qs-listing.h"

/* Returns: (transfer full) */
QsListing *qs_go_capture_listing_new (const QsGoCaptureStart *start, QsLanguage language);

/* What stands for @color in their board. */
char qs_go_capture_listing_get_sign (QsGoColor color);
