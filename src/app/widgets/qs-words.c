#include "qs-words.h"

#include <math.h>

char *
qs_words_format_duration (double seconds)
{
  int whole = (int) ceil (seconds);

  if (whole >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  return g_strdup_printf ("%d:%02d", whole / 60, whole % 60);
}
