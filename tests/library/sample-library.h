/* A library in the test's own data folder, and short ways to fill and read it. */
#pragma once

#include "qs-library-import.h"

/* Returns: (transfer full): the default one, as the last test left it unless that cleaned up */
QsLibrary *sample_library_open (void);

/* Imports the games of @sgf, and returns how many were new. */
int sample_library_add (QsLibrary *library, const char *sgf);
void sample_library_add_with_duplicates (QsLibrary *library, const char *sgf);

/* Returns: (transfer full): the game's record without line breaks */
char *sample_library_dup_sgf (QsLibrary *library, gint64 id);

/* Returns: (transfer full): the IDs of the games that answer to @typed, in order and with spaces */
char *sample_library_find (QsLibrary *library, const char *typed, int scope);

#define assert_found(library, typed, scope, expected)                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = sample_library_find (library, typed, scope);                          \
    g_assert_cmpstr (found, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

#define assert_stored(library, id, part)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *stored = sample_library_dup_sgf (library, id);                                \
    if (strstr (stored, part) == NULL)                                                             \
      g_assert_cmpstr (stored, ==, part);                                                          \
  }                                                                                                \
  G_STMT_END
