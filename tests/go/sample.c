#include "sample.h"

#include "qs-sgf.h"

#include <string.h>

QsCollection *
parse_sample (const char *text)
{
  g_autoptr (GError) error = NULL;
  QsCollection *collection = qs_collection_parse (text, strlen (text), NULL, &error);

  g_assert_no_error (error);
  return collection;
}

char *
write_briefly (const QsGoNode *root)
{
  GString *text = g_string_new (NULL);

  qs_sgf_write (root, text);
  g_string_replace (text, "FF[4]CA[UTF-8]", "", 1);
  g_string_replace (text, "GM[1]", "", 1);
  g_string_replace (text, "\n", "", 0);
  return g_string_free (text, FALSE);
}
