/* Repairs game information as servers and Go associations write it. */
#pragma once

#include "qs-record.h"

gboolean qs_sgf_is_from_fox (const QsGoNode *root);

/* The Nihon Ki-in has the event in TE, the date in RD, and the komi and the result in words. */
void qs_sgf_repair_nihon_kiin_header (QsRecord *record);

/* Turns hundredths, stones and words into points. */
void qs_sgf_repair_komi (QsRecord *record);
