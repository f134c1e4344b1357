/* Stands in for libpulse-simple. Each sound adds its length in bytes to the file QS_SOUND_LOG. */
#include <stdio.h>
#include <stdlib.h>

void *pa_simple_new (void);
int pa_simple_write (void *stream, const void *data, size_t n_bytes, int *error);
int pa_simple_drain (void *stream, int *error);
void pa_simple_free (void *stream);

void *
pa_simple_new (void)
{
  const char *path = getenv ("QS_SOUND_LOG");

  return path != NULL ? fopen (path, "a") : NULL;
}

int
pa_simple_write (void *stream, const void *data, size_t n_bytes, int *error)
{
  return fprintf (stream, "%zu\n", n_bytes) < 0 ? -1 : 0;
}

int
pa_simple_drain (void *stream, int *error)
{
  return fflush (stream);
}

void
pa_simple_free (void *stream)
{
  fclose (stream);
}
