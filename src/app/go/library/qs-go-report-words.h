/* What is said of the user's own play. The functions that return a char * return a new string. */
#pragma once

#include "qs-library-report.h"

const char *qs_go_words_for_mistake_kind (QsMistakeKind kind);
const char *qs_go_words_for_stage (QsGoStage stage);

/* The finding that matters most, or what is lacking for one. */
char *qs_go_words_for_report_headline (const QsLibraryReport *report);
char *qs_go_words_for_report_summary (const QsLibraryReport *report);

/* Such as "Mar\n2026", for under a column; and such as "2026-03-01 – 2026-04-12". */
char *qs_go_words_for_period_start (const QsReportTotal *period);
char *qs_go_words_for_period (const QsReportTotal *period);
