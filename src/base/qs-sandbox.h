/* What a Flatpak's sandbox does to files. */
#pragma once

#include <gio/gio.h>

/* Whether @file is where the sandbox has folders of its own in place of the user's. Nothing of
 * theirs is there, and what is written there vanishes with the sandbox. */
gboolean qs_sandbox_hides (GFile *file);
