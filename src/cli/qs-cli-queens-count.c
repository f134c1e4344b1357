#include "qs-cli.h"
#include "qs-queens-checkpoint.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_THREADS 1024
#define MAX_PARTS 1000000

typedef struct {
  QsQueensCount count;
  const char *checkpoint;
  gint64 last_report;

  GError **error;
} Job;

static gboolean
parse_part (const char *text, QsQueensCount *count, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, "/", -1);
  guint64 part = 0;
  guint64 n_parts = 0;

  if (g_strv_length (halves) != 2) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--part must have the form I/K, such as 2/5, not “%s”"), text);
    return FALSE;
  }
  if (!qs_cli_parse_number ("--part K", halves[1], 1, MAX_PARTS, &n_parts, error) ||
      !qs_cli_parse_number ("--part I", halves[0], 1, n_parts, &part, error))
    return FALSE;

  count->part = part;
  count->n_parts = n_parts;
  return TRUE;
}

static gboolean
save_checkpoint (const Job *job, const QsQueensTally *tally)
{
  return job->checkpoint == NULL ||
         qs_queens_checkpoint_save (job->checkpoint, &job->count, tally, job->error);
}

static gboolean
report_progress (const QsQueensTally *tally, guint n_pieces, gpointer user_data)
{
  Job *job = user_data;
  gint64 now = g_get_monotonic_time ();

  qs_cli_show_progress ((double) tally->n_done / n_pieces);
  if (now - job->last_report < G_USEC_PER_SEC)
    return TRUE;
  job->last_report = now;

  return save_checkpoint (job, tally);
}

/* The first save shows at once whether the file can be written, not after hours of work. */
static gboolean
run_job (Job *job, guint n_threads, QsQueensTally *tally)
{
  if (job->checkpoint != NULL &&
      !qs_queens_checkpoint_load (job->checkpoint, &job->count, tally, job->error))
    return FALSE;

  job->last_report = g_get_monotonic_time ();
  return save_checkpoint (job, tally) &&
         qs_queens_count_run (&job->count, n_threads, tally, report_progress, job) &&
         save_checkpoint (job, tally);
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autoptr (GError) error = NULL;
  Job job = { .count = { .part = 1, .n_parts = 1 }, .error = &error };
  g_autofree char *threads = NULL;
  g_autofree char *part = NULL;
  g_autofree char *checkpoint = NULL;
  const GOptionEntry options[] = {
    { "distinct", 0, 0, G_OPTION_ARG_NONE, &job.count.distinct,
      N_ ("Count each symmetry class once"), NULL },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_ ("Use T threads, not one for each core"),
      "T" },
    { "part", 0, 0, G_OPTION_ARG_STRING, &part,
      N_ ("Count only part I of K; the parts add up to the whole"), "I/K" },
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &checkpoint,
      N_ ("Keep the progress in FILE, and go on from there"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  guint64 size = 0;
  guint64 n_threads = g_get_num_processors ();

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], 1, QS_QUEENS_MAX_SIZE, &size, &error) ||
      !qs_cli_parse_number ("--threads", threads, 1, MAX_THREADS, &n_threads, &error) ||
      (part != NULL && !parse_part (part, &job.count, &error)))
    return qs_cli_fail_usage (error);

  /* It is read and then replaced, which a stream cannot be. */
  if (g_strcmp0 (checkpoint, "-") == 0 || g_strcmp0 (checkpoint, "") == 0)
    return qs_cli_fail (_ ("--checkpoint needs the name of a file"));

  job.count.size = (int) size;
  job.checkpoint = checkpoint;

  QsQueensTally tally = { 0 };
  gboolean done = run_job (&job, n_threads, &tally);

  qs_cli_hide_progress ();
  if (!done)
    return qs_cli_fail ("%s: %s", checkpoint, error->message);

  printf ("%" G_GUINT64_FORMAT "\n", tally.found);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_queens_count = {
  "queens count",
  "N",
  N_ ("Print how many solutions there are for N queens"),
  run,
};
