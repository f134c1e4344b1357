/* Looking at the middle of a long text. */
#pragma once

#include <glib.h>
#include <string.h>

/* Since GLib 2.76, g_str_has_prefix() measures all of @text, so a reader that asks at each step
 * would take time that grows with the square of the file. */
static inline gboolean
qs_text_starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}
