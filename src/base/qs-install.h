/* Where the programs find their own files, whether installed or still in the build folder. */
#pragma once

#include <glib.h>

/* Adopts the user's locale and binds our translations. Call it first in main(). */
void qs_install_init_locale (void);

/* Returns: (transfer full): the folder that holds our compiled GSettings schema */
char *qs_install_dup_schema_dir (void);
