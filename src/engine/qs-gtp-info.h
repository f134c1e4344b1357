/* Reads a line that kata-analyze or lz-analyze prints. */
#pragma once

#include "qs-go-analysis.h"
#include "qs-go-setup.h"

/* Returns FALSE, and leaves @analysis alone, if the line has no move of this board. */
gboolean qs_gtp_info_parse (const char *line, const QsGoSetup *setup, gboolean is_katago,
                            QsGoAnalysis *analysis);
