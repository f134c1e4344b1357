#include "qs-cli-progress.h"
#include "qs-cli.h"
#include "qs-queens-checkpoint.h"
#include "qs-queens-classes.h"
#include "qs-queens-symmetry.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_THREADS 1024

typedef struct {
  QsQueensCount count;
  const char *checkpoint;
  gint64 last_save;
  GError **error;
} Job;

static gboolean
parse_part (const char *text, QsQueensCount *count, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, "/", -1);

  if (g_strv_length (halves) != 2) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--part must have the form I/K, such as 2/5, not “%s”"), text);
    return FALSE;
  }
  return qs_cli_parse_number ("--part K", halves[1], 1, QS_QUEENS_MAX_PARTS, &count->n_parts,
                              error) &&
         qs_cli_parse_number ("--part I", halves[0], 1, count->n_parts, &count->part, error);
}

static gboolean
save_checkpoint (Job *job, const QsQueensTally *tally)
{
  job->last_save = g_get_monotonic_time ();
  return job->checkpoint == NULL ||
         qs_queens_checkpoint_save (job->checkpoint, &job->count, tally, job->error);
}

static gboolean
report_progress (const QsQueensTally *tally, guint64 length, gpointer user_data)
{
  Job *job = user_data;

  qs_cli_show_counting ((double) tally->n_done / MAX (length, 1));
  return g_get_monotonic_time () - job->last_save < G_USEC_PER_SEC || save_checkpoint (job, tally);
}

/* The first save shows at once whether the file can be written, not after hours of work. */
static gboolean
run_job (Job *job, guint n_threads, guint64 *answer)
{
  gboolean by_halves = !qs_queens_count_goes_by_rows (&job->count);
  QsQueensTally tally = { 0 };
  g_autoptr (QsQueensPlan) plan =
      job->checkpoint != NULL
          ? qs_queens_checkpoint_load (job->checkpoint, &job->count, &tally, job->error)
          : qs_queens_plan_new (&job->count, NULL);

  if (plan == NULL || !save_checkpoint (job, &tally))
    return FALSE;
  if (by_halves && job->count.by_rows && job->count.n_parts > 1)
    qs_cli_warn (
        _ ("This part has a checkpoint of version 1, and adds up only with others that have one."));
  if (!qs_queens_count_run (plan, n_threads, &tally, report_progress, job) ||
      !save_checkpoint (job, &tally))
    return FALSE;

  *answer = qs_queens_plan_get_answer (plan, tally.found);
  return TRUE;
}

static QsExit
print_classes (const Job *job, guint64 total)
{
  if (!job->count.distinct || job->count.n_parts > 1 || job->checkpoint != NULL)
    return qs_cli_fail (
        _ ("--total goes with --distinct, and with neither --part nor --checkpoint"));

  guint64 n_classes = 0;
  gboolean fits =
      qs_queens_count_classes (job->count.size, total, &n_classes, qs_cli_show_counting);

  qs_cli_hide_progress ();
  if (!fits)
    return qs_cli_fail (
        _ ("That cannot be the total of this board. Is a part missing from the sum?"));

  printf ("%" G_GUINT64_FORMAT "\n", n_classes);
  return QS_EXIT_DONE;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autoptr (GError) error = NULL;
  Job job = { .count = { .part = 1, .n_parts = 1 }, .error = &error };
  g_autofree char *threads = NULL;
  g_autofree char *part = NULL;
  g_autofree char *checkpoint = NULL;
  g_autofree char *total = NULL;
  const GOptionEntry options[] = {
    { "distinct", 0, 0, G_OPTION_ARG_NONE, &job.count.distinct,
      N_ ("Count each symmetry class once"), NULL },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_ ("Use T threads, not one for each core"),
      "T" },
    { "part", 0, 0, G_OPTION_ARG_STRING, &part,
      N_ ("Count only part I of K; the parts add up to the whole"), "I/K" },
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &checkpoint,
      N_ ("Keep the progress in FILE, and go on from there"), N_ ("FILE") },
    { "total", 0, 0, G_OPTION_ARG_STRING, &total,
      N_ ("With --distinct, start from the known number of all solutions"), "S" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 size = 0;
  guint64 n_threads = g_get_num_processors ();
  guint64 number = 0;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], 1, QS_QUEENS_MAX_SIZE, &size, &error) ||
      !qs_cli_parse_number ("--threads", threads, 1, MAX_THREADS, &n_threads, &error) ||
      !qs_cli_parse_number ("--total", total, 0, G_MAXUINT64 / QS_QUEENS_N_SYMMETRIES, &number,
                            &error) ||
      (part != NULL && !parse_part (part, &job.count, &error)))
    return qs_cli_fail_usage (error);

  /* It is read and then replaced, which a stream cannot be. */
  if (g_strcmp0 (checkpoint, "-") == 0 || g_strcmp0 (checkpoint, "") == 0)
    return qs_cli_fail (_ ("--checkpoint needs the name of a file"));

  job.count.size = (int) size;
  job.checkpoint = checkpoint;
  if (total != NULL)
    return print_classes (&job, number);

  gboolean done = run_job (&job, n_threads, &number);

  qs_cli_hide_progress ();
  if (!done)
    return qs_cli_fail ("%s: %s", checkpoint, error->message);

  printf ("%" G_GUINT64_FORMAT "\n", number);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_queens_count = {
  .name = "queens count",
  .operands = "N",
  .summary = N_ ("Print how many solutions there are for N queens"),
  .run = run,
};
