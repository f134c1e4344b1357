/* GLib abandons its first table of quarks on purpose when it needs a larger one, which a session
 * with enough dialogs does. No suppression can name that block, since the stack of its allocation
 * ends at g_malloc. This keeps a pointer to it, so that LeakSanitizer does not report it. */
#include <stddef.h>

#define TABLE_SIZE (2048 * sizeof (char *))

static const volatile void *volatile first_table;

/* AddressSanitizer calls this after each allocation. */
void __sanitizer_malloc_hook (const volatile void *block, size_t size);

/* GLib makes the table as it is loaded, before anything else has that size. */
void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (first_table == NULL && size == TABLE_SIZE)
    first_table = block;
}
