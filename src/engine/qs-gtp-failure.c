#include "qs-gtp-failure.h"

#include "qs-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* The first that matches is the cause. */
static const struct {
  const char *printed;
  const char *cause;
} failures[] = {
  { "requires a newer KataGo", N_ ("This KataGo is too old for the network") },
  { "Error loading or parsing model file", N_ ("KataGo cannot read the network") },
  { "-model MODELFILENAME", N_ ("KataGo needs a network") },
  { "--host only works when the Flatpak is allowed",
    N_ ("The Flatpak may not start other programs. The manual’s page on opponents says how to "
        "allow it") },
};

gssize
qs_gtp_failure_find_usage (const char *messages)
{
  g_return_val_if_fail (messages != NULL, -1);

  g_autofree char *lower = g_ascii_strdown (messages, -1);
  const char *line = lower;

  while (!qs_text_starts_with (line, "usage:") && !qs_text_starts_with (line, "brief usage:")) {
    line = strchr (line, '\n');
    if (line == NULL)
      return -1;
    line++;
  }
  return line - lower;
}

const char *
qs_gtp_failure_explain (const char *messages)
{
  g_return_val_if_fail (messages != NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (failures); i++)
    if (strstr (messages, failures[i].printed) != NULL)
      return _ (failures[i].cause);
  return NULL;
}
