#include "qs-sandbox.h"

#include <glib/gstdio.h>
#include <string.h>

/* Flatpak puts this file in every sandbox. */
#define FLATPAK_INFO "/.flatpak-info"

/* It keeps an application's own /tmp, /dev/shm and runtime folder below one of this name. */
#define PRIVATE_FOLDER "/.flatpak/"

/* Returns FALSE if not even the root can be found. */
static gboolean
find_nearest_folder (GFile *file, GStatBuf *status)
{
  g_autoptr (GFile) place = g_object_ref (file);

  while (g_stat (g_file_peek_path (place), status) != 0) {
    g_autoptr (GFile) parent = g_file_get_parent (place);

    if (parent == NULL)
      return FALSE;
    g_set_object (&place, parent);
  }
  return TRUE;
}

gboolean
qs_sandbox_hides (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  GStatBuf root;
  GStatBuf place;

  if (!g_file_test (FLATPAK_INFO, G_FILE_TEST_EXISTS) || !g_file_is_native (file) ||
      g_stat ("/", &root) != 0 || !find_nearest_folder (file, &place))
    return FALSE;
  return place.st_dev == root.st_dev;
}
