/* Keeps tests out of the user's folders. G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
#pragma once

#include <glib.h>

/* Runs the main loop until @condition holds. If it does not within a minute, which no slow machine
 * explains, the test fails and names it. */
#define WAIT_UNTIL(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    guint deadline = sandbox_add_deadline (G_STRLOC ": gave up waiting until " #condition);        \
                                                                                                   \
    while (!(condition))                                                                           \
      g_main_context_iteration (NULL, TRUE);                                                       \
    g_source_remove (deadline);                                                                    \
  }                                                                                                \
  G_STMT_END

/* For WAIT_UNTIL(). Returns the ID of a source that fails the test with @message. */
guint sandbox_add_deadline (const char *message);

/* As g_test_add_func(), and the state folder is emptied after the test. */
void sandbox_add_test (const char *path, GTestFunc test);

/* As g_test_run(), with empty folders for state and data. */
int sandbox_run_tests (void);
