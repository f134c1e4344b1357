/* Stands in for libpulse-simple: it is built under that name, and the dynamic linker finds it first
 * through LD_LIBRARY_PATH. Each sound adds its length in bytes to the file QS_SOUND_LOG. */
#include <stdio.h>
#include <stdlib.h>

/* Not from <pulse/simple.h>, so that the tests build without it. */
FILE *pa_simple_new (void);
int pa_simple_write (FILE *stream, const void *data, size_t n_bytes, int *error);
int pa_simple_drain (FILE *stream, int *error);
void pa_simple_free (FILE *stream);

FILE *
pa_simple_new (void)
{
  const char *path = getenv ("QS_SOUND_LOG");

  return path != NULL ? fopen (path, "a") : NULL;
}

int
pa_simple_write (FILE *stream, const void *data, size_t n_bytes, int *error)
{
  return fprintf (stream, "%zu\n", n_bytes) < 0 ? -1 : 0;
}

int
pa_simple_drain (FILE *stream, int *error)
{
  return fflush (stream);
}

void
pa_simple_free (FILE *stream)
{
  fclose (stream);
}
