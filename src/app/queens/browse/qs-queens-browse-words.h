/* What both the sidebar and the overview of Browse say. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): such as "92 Solutions", or "40 So Far" until the count is @complete */
char *qs_queens_words_for_total (guint total, gboolean distinct, gboolean complete);
