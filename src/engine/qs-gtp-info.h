/* Parses the "info" lines that an engine prints in reply to kata-analyze or lz-analyze. */
#pragma once

#include "qs-go-analysis.h"
#include "qs-go-setup.h"

typedef enum {
  QS_GTP_DIALECT_LEELA,  /* Rates from 0 to 10000, and nothing else. */
  QS_GTP_DIALECT_KATAGO, /* Rates from 0 to 1, with a lead in points and the ownership. */
} QsGtpDialect;

/* Replaces all of @analysis but its turn. Returns FALSE, and leaves @analysis alone, if @line has
 * no move on the board of @setup. */
gboolean qs_gtp_info_parse (const char *line, const QsGoSetup *setup, QsGtpDialect dialect,
                            QsGoAnalysis *analysis);
