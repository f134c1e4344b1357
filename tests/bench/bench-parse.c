/* Prints the milliseconds that parsing a file takes, and the kilobytes that it adds to the peak
 * memory, the file's own bytes included. */
#include "qs-collection.h"
#include "samples.h"

#include <string.h>

/* Not getrusage(), whose figure starts at that of the parent process. */
static gint64
peak_kilobytes (void)
{
  g_autofree char *status = NULL;

  if (!g_file_get_contents ("/proc/self/status", &status, NULL, NULL))
    g_error ("This needs Linux");
  return g_ascii_strtoll (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL, 10);
}

int
main (int argc, char **argv)
{
  g_autofree char *bytes = NULL;
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  gint64 before = peak_kilobytes ();

  if (argc != 2 || !g_file_get_contents (argv[1], &bytes, &length, NULL))
    g_error ("Give the path of a record");

  gint64 start = g_get_monotonic_time ();
  g_autoptr (QsCollection) collection = qs_collection_parse (bytes, length, NULL, &error);
  if (collection == NULL)
    g_error ("%s", error->message);
  g_print ("%f %" G_GINT64_FORMAT "\n", milliseconds_since (start), peak_kilobytes () - before);
  return 0;
}
