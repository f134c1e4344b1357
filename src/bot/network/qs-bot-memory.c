#include "qs-bot-memory.h"

#include <sys/mman.h>

gpointer
qs_bot_memory_reserve (gsize size)
{
  gsize n_pages = (size + QS_BOT_LARGE_PAGE_BYTES - 1) / QS_BOT_LARGE_PAGE_BYTES;
  gpointer memory = g_aligned_alloc (n_pages, QS_BOT_LARGE_PAGE_BYTES, QS_BOT_LARGE_PAGE_BYTES);

#ifdef MADV_HUGEPAGE
  madvise (memory, n_pages * QS_BOT_LARGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
  return memory;
}
