/* Files for a test to work on, and child processes for what it could not undo. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): the path of @name in a folder that is empty when a test begins */
char *files_dup_path (const char *name);

/* Returns: (transfer full): the path of a new file there, or of a new folder */
char *files_make (const char *name, const char *contents);
char *files_make_folder (const char *name);

void files_assert_contents (const char *path, const char *expected);

/* @expected has all the names in that folder, sorted and separated by spaces. */
void files_assert_names (const char *expected);

/* Returns the wait status of a child that calls @function. */
int files_run_in_child (GTestFunc function);

/* Calls @function in a child that is not root, and owns the folder. */
void files_run_as_ordinary_user (GTestFunc function);

/* The user and group of that child, if the test runs as root. */
#define FILES_NOBODY 65534
