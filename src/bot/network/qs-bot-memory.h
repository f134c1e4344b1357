/* Memory for weights and images, which a pass goes through from end to end. */
#pragma once

#include <glib.h>

#define QS_BOT_LARGE_PAGE_BYTES ((gsize) 2 * 1024 * 1024)

/* It is aligned for any vector, and lies in large pages if the system offers them: with small ones,
 * looking up addresses takes a good part of the time. Only what is touched takes up memory.
 * Returns: (transfer full): free it with g_aligned_free() */
gpointer qs_bot_memory_reserve (gsize size);
