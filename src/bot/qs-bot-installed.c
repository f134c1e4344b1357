#include "qs-bot-installed.h"

#include "qs-bot-catalogue.h"
#include "qs-bot-network-loader.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#define MAX_SMALL_BYTES 14000000 /* Such a file has too few weights to be a large network. */
#define MAX_COMPRESSION_RATIO 4

/* The line from b10c128 to b28, of the Elo rating against the logarithm of the file's size. */
#define B10C128_BYTES 11138361
#define B10C128_ELO 11520
#define ELO_PER_LOG_BYTES 780

typedef struct {
  char *path;
  double elo;
} Candidate;

gboolean
qs_bot_header_check_role (const QsBotHeader *header, QsBotRole role, GError **error)
{
  if (header->is_human == (role == QS_BOT_ROLE_HUMAN))
    return TRUE;

  g_set_error_literal (
      error, QS_BOT_ERROR, QS_BOT_ERROR_UNSUPPORTED,
      header->is_human ? _ ("This is the human network, which imitates ranks and cannot analyse")
                       : _ ("This is not the human network"));
  return FALSE;
}

static char *
dup_folder_in (const char *data_dir)
{
  return g_build_filename (data_dir, "queenstone", "networks", NULL);
}

char *
qs_bot_installed_dup_folder (void)
{
  return dup_folder_in (g_get_user_data_dir ());
}

gboolean
qs_bot_installed_is_small (goffset size)
{
  return size <= MAX_SMALL_BYTES;
}

/* Gzip ends with the unpacked size, and a download that broke off has any number there. */
static gboolean
seems_complete (const char *path)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;
  guint32 unpacked_size = 0;

  if (size < sizeof unpacked_size)
    return FALSE;
  memcpy (&unpacked_size, g_mapped_file_get_contents (file) + size - sizeof unpacked_size,
          sizeof unpacked_size);
  unpacked_size = GUINT32_FROM_LE (unpacked_size);
  return unpacked_size > size / 2 && unpacked_size / MAX_COMPRESSION_RATIO < size;
}

static gboolean
fits_role (const char *path, goffset size, QsBotRole role)
{
  QsBotHeader header;

  if (role != QS_BOT_ROLE_HUMAN && size <= (goffset) qs_bot_network_measure_built_in ())
    return FALSE;
  if (role == QS_BOT_ROLE_QUICK && !qs_bot_installed_is_small (size))
    return FALSE;
  return qs_bot_header_load (path, &header, NULL) &&
         qs_bot_header_check_role (&header, role, NULL) && seems_complete (path);
}

/* A network without a published rating is judged by its size. */
static double
guess_elo (const char *path, goffset size)
{
  const QsBotPublished *published = qs_bot_find_published (path);

  if (published != NULL && published->elo > 0)
    return published->elo;
  return B10C128_ELO + ELO_PER_LOG_BYTES * log ((double) size / B10C128_BYTES);
}

static void
add_candidates (GArray *candidates, const char *data_dir, QsBotRole role)
{
  g_autofree char *folder = dup_folder_in (data_dir);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  if (listing == NULL)
    return;

  for (const char *name = g_dir_read_name (listing); name != NULL;
       name = g_dir_read_name (listing)) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    /* Downloads are hidden until they have been checked. */
    if (name[0] != '.' && g_stat (path, &status) == 0 && S_ISREG (status.st_mode) &&
        fits_role (path, status.st_size, role)) {
      Candidate candidate = { .elo = guess_elo (path, status.st_size) };

      candidate.path = g_steal_pointer (&path);
      g_array_append_val (candidates, candidate);
    }
  }
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->elo != second->elo)
    return first->elo > second->elo ? -1 : 1;
  return 0;
}

GStrv
qs_bot_installed_list (QsBotRole role)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  add_candidates (candidates, g_get_user_data_dir (), role);
  for (const char *const *dir = g_get_system_data_dirs (); *dir != NULL; dir++)
    add_candidates (candidates, *dir, role);
  g_array_sort (candidates, compare_candidates);

  GStrv paths = g_new0 (char *, candidates->len + 1);
  for (guint i = 0; i < candidates->len; i++)
    paths[i] = g_array_index (candidates, Candidate, i).path;
  return paths;
}
