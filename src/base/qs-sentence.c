#include "qs-sentence.h"

#include <glib/gi18n.h>

char *
qs_sentence_end (const char *clause)
{
  g_return_val_if_fail (clause != NULL, NULL);

  return g_strdup_printf (C_ ("a sentence and its full stop", "%s."), clause);
}

char *
qs_sentence_join (const char *first, const char *second)
{
  if (first == NULL || first[0] == '\0')
    return g_strdup (second != NULL ? second : "");
  if (second == NULL || second[0] == '\0')
    return g_strdup (first);
  return g_strdup_printf (C_ ("two sentences", "%s %s"), first, second);
}

char *
qs_sentence_introduce (const char *subject, const char *text)
{
  g_return_val_if_fail (subject != NULL && text != NULL, NULL);

  return g_strdup_printf (C_ ("a subject, and what is said of it", "%s: %s"), subject, text);
}

void
qs_sentence_introduce_error (const char *subject, GError **error)
{
  if (error == NULL || *error == NULL)
    return;

  g_autofree char *message = (*error)->message;
  (*error)->message = qs_sentence_introduce (subject, message);
}
