/* Keeps tests out of the user's folders. G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
#pragma once

#include <glib.h>

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* As g_test_add_func(), and the state folder is emptied after the test. */
void sandbox_add_test (const char *path, GTestFunc test);

/* As g_test_run(), with empty folders for state and data. */
int sandbox_run_tests (void);
