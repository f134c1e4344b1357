#include "qs-sandbox.h"

#include <stdlib.h>
#include <string.h>

/* Flatpak puts this file in every sandbox. */
#define FLATPAK_INFO "/.flatpak-info"

/* GIO's functions for it have different names in the versions of GLib that we build with. */
#define MOUNT_TABLE "/proc/self/mountinfo"

/* A line of that table, as proc(5) describes it. */
typedef struct {
  char *root; /* The folder of the file system that is mounted. */
  char *point;
  gboolean is_new_tmpfs;
} Mount;

enum {
  FIELD_ROOT = 3,
  FIELD_POINT = 4,
};

static void
free_mount (Mount *self)
{
  g_free (self->root);
  g_free (self->point);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mount, free_mount)

/* The sandbox makes one for /dev, and one over each folder that it masks. A tmpfs of the host's,
 * such as a shared /tmp, has another mode, or follows the host's mount as its master. */
static gboolean
describes_new_tmpfs (const char *line)
{
  const char *file_system = strstr (line, " - tmpfs ");

  return file_system != NULL && strstr (file_system, ",mode=755") != NULL &&
         strstr (line, " master:") == NULL;
}

static Mount *
parse_mount (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, " ", -1);

  if (g_strv_length (fields) <= FIELD_POINT)
    return NULL;

  Mount *self = g_new0 (Mount, 1);
  self->root = g_strcompress (fields[FIELD_ROOT]);
  self->point = g_strcompress (fields[FIELD_POINT]);
  self->is_new_tmpfs = g_str_equal (self->root, "/") && describes_new_tmpfs (line);
  return self;
}

static gboolean
contains (const Mount *self, const char *path)
{
  if (!g_str_has_prefix (path, self->point))
    return FALSE;

  const char *rest = path + strlen (self->point);
  return *rest == '\0' || *rest == '/' || g_str_equal (self->point, "/");
}

/* The deepest, and of two in one place the later, which covers the other. */
static Mount *
find_mount (const char *mounts, const char *path)
{
  g_auto (GStrv) lines = g_strsplit (mounts, "\n", -1);
  Mount *found = NULL;

  for (GStrv line = lines; *line != NULL; line++) {
    g_autoptr (Mount) mount = parse_mount (*line);

    if (mount == NULL || !contains (mount, path))
      continue;
    if (found == NULL || strlen (mount->point) >= strlen (found->point)) {
      g_clear_pointer (&found, free_mount);
      found = g_steal_pointer (&mount);
    }
  }
  return found;
}

static gboolean
is_private (const Mount *self)
{
  /* The root, which has the home folder too unless that is shared, is only in memory. */
  if (g_str_equal (self->point, "/") || self->is_new_tmpfs)
    return TRUE;

  /* Flatpak keeps an application's /tmp, /dev/shm and runtime folder here while it runs. */
  if (strstr (self->root, "/.flatpak/") != NULL)
    return TRUE;

  /* And its /var/tmp in its cache. */
  return g_str_equal (self->point, "/var/tmp") && g_str_has_suffix (self->root, "/cache/tmp");
}

/* Returns the real path of @path, or else of the nearest folder above it that exists. */
static char *
resolve_nearest (const char *path)
{
  g_autofree char *place = g_strdup (path);
  char *real_path = NULL;

  while ((real_path = realpath (place, NULL)) == NULL) {
    g_autofree char *child = g_steal_pointer (&place);

    place = g_path_get_dirname (child);
    if (g_str_equal (place, child))
      break;
  }
  return real_path;
}

gboolean
qs_sandbox_mounts_hide (const char *mounts, const char *real_path)
{
  g_return_val_if_fail (mounts != NULL && g_path_is_absolute (real_path), FALSE);

  g_autoptr (Mount) mount = find_mount (mounts, real_path);

  return mount != NULL && is_private (mount);
}

gboolean
qs_sandbox_is_flatpak (void)
{
  return g_file_test (FLATPAK_INFO, G_FILE_TEST_EXISTS);
}

gboolean
qs_sandbox_hides (const char *path)
{
  g_return_val_if_fail (path != NULL, FALSE);

  g_autofree char *mounts = NULL;

  if (!qs_sandbox_is_flatpak () || !g_file_get_contents (MOUNT_TABLE, &mounts, NULL, NULL))
    return FALSE;

  g_autofree char *real_path = resolve_nearest (path);
  return real_path != NULL && qs_sandbox_mounts_hide (mounts, real_path);
}
