/* Records for tests, written and compared as SGF. */
#pragma once

#include "qs-collection.h"

/* Fails the test if @text cannot be read.
 * Returns: (transfer full) */
QsCollection *parse_sample (const char *text);

/* On one line, and without the properties that every written root starts with.
 * Returns: (transfer full) */
char *write_briefly (const QsGoNode *root);

#define assert_tree(root, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *written = write_briefly (root);                                               \
    g_assert_cmpstr (written, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END
