#include "qs-queens-checkpoint.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Queenstone Checkpoint"
#define VERSION 1
#define MAX_BYTES 4096

G_DEFINE_QUARK (qs_queens_checkpoint_error_quark, qs_queens_checkpoint_error)

static char *
describe_count (const QsQueensCount *count)
{
  return g_strdup_printf ("%d%s --part %u/%u", count->size, count->distinct ? " --distinct" : "",
                          count->part, count->n_parts);
}

static char *
compute_checksum (const char *description, const QsQueensTally *tally)
{
  g_autofree char *facts =
      g_strdup_printf ("%s %u %" G_GUINT64_FORMAT, description, tally->n_done, tally->found);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, facts, -1);
}

static gboolean
fail_as_damaged (GError **error)
{
  g_set_error_literal (error, QS_QUEENS_CHECKPOINT_ERROR, QS_QUEENS_CHECKPOINT_ERROR_DAMAGED,
                       _ ("The file is damaged, or is not a checkpoint"));
  return FALSE;
}

static gboolean
read_tally (GKeyFile *file, const QsQueensCount *count, QsQueensTally *tally, GError **error)
{
  int version = g_key_file_get_integer (file, GROUP, "Version", NULL);
  if (version > VERSION) {
    g_set_error_literal (error, QS_QUEENS_CHECKPOINT_ERROR,
                         QS_QUEENS_CHECKPOINT_ERROR_OTHER_VERSION,
                         _ ("The checkpoint comes from a newer version of Queenstone"));
    return FALSE;
  }

  g_autofree char *description = g_key_file_get_string (file, GROUP, "Count", NULL);
  if (version != VERSION || description == NULL)
    return fail_as_damaged (error);

  QsQueensTally saved = {
    .n_done = g_key_file_get_uint64 (file, GROUP, "PiecesDone", NULL),
    .found = g_key_file_get_uint64 (file, GROUP, "Found", NULL),
  };
  g_autofree char *saved_checksum = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  g_autofree char *checksum = compute_checksum (description, &saved);
  if (g_strcmp0 (saved_checksum, checksum) != 0)
    return fail_as_damaged (error);

  g_autofree char *wanted = describe_count (count);
  if (!g_str_equal (description, wanted)) {
    g_set_error (error, QS_QUEENS_CHECKPOINT_ERROR, QS_QUEENS_CHECKPOINT_ERROR_OTHER_COUNT,
                 _ ("The checkpoint belongs to another count: %s"), description);
    return FALSE;
  }
  if (saved.n_done > qs_queens_count_get_n_pieces (count))
    return fail_as_damaged (error);

  *tally = saved;
  return TRUE;
}

gboolean
qs_queens_checkpoint_load (const char *path, const QsQueensCount *count, QsQueensTally *tally,
                           GError **error)
{
  GStatBuf status;

  *tally = (QsQueensTally){ 0 };
  if (g_stat (path, &status) != 0)
    return TRUE;
  if (!S_ISREG (status.st_mode) || status.st_size > MAX_BYTES)
    return fail_as_damaged (error);

  g_autofree char *text = NULL;
  gsize length = 0;
  if (!g_file_get_contents (path, &text, &length, error))
    return FALSE;

  g_autoptr (GKeyFile) file = g_key_file_new ();
  if (!g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL))
    return fail_as_damaged (error);
  return read_tally (file, count, tally, error);
}

gboolean
qs_queens_checkpoint_save (const char *path, const QsQueensCount *count, const QsQueensTally *tally,
                           GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *description = describe_count (count);
  g_autofree char *checksum = compute_checksum (description, tally);

  g_key_file_set_integer (file, GROUP, "Version", VERSION);
  g_key_file_set_string (file, GROUP, "Count", description);
  g_key_file_set_uint64 (file, GROUP, "PiecesDone", tally->n_done);
  g_key_file_set_uint64 (file, GROUP, "Found", tally->found);
  g_key_file_set_string (file, GROUP, "Checksum", checksum);
  return g_key_file_save_to_file (file, path, error);
}
