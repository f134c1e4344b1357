#include "qs-queens-checkpoint.h"

#include "qs-writer.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Queenstone Checkpoint"

/* Both versions have the same keys, but they cut a count into different pieces. */
#define VERSION_BY_ROWS 1
#define VERSION_BY_HALVES 2

#define MAX_BYTES 4096

G_DEFINE_QUARK (qs_queens_checkpoint_error_quark, qs_queens_checkpoint_error)

static char *
describe_count (const QsQueensCount *count)
{
  return g_strdup_printf ("%d%s --part %" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, count->size,
                          count->distinct ? " --distinct" : "", count->part, count->n_parts);
}

static char *
compute_checksum (int version, const char *description, const QsQueensTally *tally)
{
  g_autofree char *facts =
      g_strdup_printf ("%s %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "%s", description,
                       tally->n_done, tally->found, version == VERSION_BY_HALVES ? " 2" : "");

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
read_tally (GKeyFile *file, QsQueensCount *count, QsQueensTally *tally, GError **error)
{
  int version = g_key_file_get_integer (file, GROUP, "Version", NULL);
  if (version > VERSION_BY_HALVES) {
    g_set_error_literal (error, QS_QUEENS_CHECKPOINT_ERROR,
                         QS_QUEENS_CHECKPOINT_ERROR_OTHER_VERSION,
                         _ ("The checkpoint comes from a newer version of Queenstone"));
    return FALSE;
  }

  g_autofree char *description = g_key_file_get_string (file, GROUP, "Count", NULL);
  if (version < VERSION_BY_ROWS || description == NULL)
    return fail_as_damaged (error);

  QsQueensTally saved = {
    .n_done = g_key_file_get_uint64 (file, GROUP, "PiecesDone", NULL),
    .found = g_key_file_get_uint64 (file, GROUP, "Found", NULL),
  };
  g_autofree char *saved_checksum = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  g_autofree char *checksum = compute_checksum (version, description, &saved);
  if (g_strcmp0 (saved_checksum, checksum) != 0)
    return fail_as_damaged (error);

  g_autofree char *wanted = describe_count (count);
  if (!g_str_equal (description, wanted)) {
    g_set_error (error, QS_QUEENS_CHECKPOINT_ERROR, QS_QUEENS_CHECKPOINT_ERROR_OTHER_COUNT,
                 _ ("The checkpoint belongs to another count: %s"), description);
    return FALSE;
  }

  count->by_rows = version == VERSION_BY_ROWS;
  *tally = saved;
  return TRUE;
}

static gboolean
read_file (const char *path, QsQueensCount *count, QsQueensTally *tally, GError **error)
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

QsQueensPlan *
qs_queens_checkpoint_load (const char *path, QsQueensCount *count, QsQueensTally *tally,
                           GError **error)
{
  if (!read_file (path, count, tally, error))
    return NULL;

  g_autoptr (QsQueensPlan) plan = qs_queens_plan_new (count, NULL);
  if (tally->n_done <= qs_queens_plan_get_length (plan))
    return g_steal_pointer (&plan);
  fail_as_damaged (error);
  return NULL;
}

gboolean
qs_queens_checkpoint_save (const char *path, const QsQueensCount *count, const QsQueensTally *tally,
                           GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *description = describe_count (count);
  int version = qs_queens_count_goes_by_rows (count) ? VERSION_BY_ROWS : VERSION_BY_HALVES;
  g_autofree char *checksum = compute_checksum (version, description, tally);

  g_key_file_set_integer (file, GROUP, "Version", version);
  g_key_file_set_string (file, GROUP, "Count", description);
  g_key_file_set_uint64 (file, GROUP, "PiecesDone", tally->n_done);
  g_key_file_set_uint64 (file, GROUP, "Found", tally->found);
  g_key_file_set_string (file, GROUP, "Checksum", checksum);
  return qs_write_key_file (path, file, error);
}
