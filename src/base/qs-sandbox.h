/* What a Flatpak's sandbox does to files. */
#pragma once

#include <glib.h>

/* Whether this process runs in one. */
gboolean qs_sandbox_is_flatpak (void);

/* Whether @path, which need not exist, is where the sandbox has folders of its own in place of the
 * user's. Nothing of theirs is there, and they would never find what is written there. Outside a
 * Flatpak it is FALSE. */
gboolean qs_sandbox_hides (const char *path);

/* The same, for a sandbox whose /proc/self/mountinfo reads @mounts. @real_path is absolute, and
 * passes through no symbolic link. */
gboolean qs_sandbox_mounts_hide (const char *mounts, const char *real_path);
