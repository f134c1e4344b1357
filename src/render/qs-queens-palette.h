/* The colours of a puzzle's regions. Each is light enough for a queen to stand out on it, and has a
 * name that hints can use. */
#pragma once

#include <glib.h>

guint32 qs_queens_palette_get_color (int region);

/* Returns: (transfer none): such as "blue", translated */
const char *qs_queens_palette_get_name (int region);
