/* Files of lines in our folder of the user's state, which are only added to, so that several
 * windows and programs can share them. Any thread may call these. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): its lines, which are none if it cannot be read */
GStrv qs_go_state_file_read (const char *name);

gboolean qs_go_state_file_append (const char *name, const char *line, GError **error);
