#include "qs-queens-history.h"

#include "qs-queens-store.h"

#include <string.h>

#define DAY_PREFIX "Day "
#define BEST_TIMES "Best Times"

struct _QsQueensHistory {
  GKeyFile *file;
  gboolean has_changes;
};

static char *
name_day (guint32 day)
{
  return g_strdup_printf (DAY_PREFIX "%u", day);
}

static char *
name_best_time (gboolean regions, int size, QsQueensGrade grade)
{
  return g_strdup_printf ("%c%d-%s", regions ? 'R' : 'Q', size, qs_queens_grade_get_name (grade));
}

static guint
get_number (QsQueensHistory *self, const char *group, const char *key)
{
  return MAX (g_key_file_get_integer (self->file, group, key, NULL), 0);
}

static void
set_number (QsQueensHistory *self, const char *group, const char *key, guint number)
{
  g_key_file_set_uint64 (self->file, group, key, number);
  self->has_changes = TRUE;
}

QsQueensHistory *
qs_queens_history_load (GError **error)
{
  QsQueensHistory *self = g_new0 (QsQueensHistory, 1);

  self->file = qs_queens_store_load (QS_QUEENS_STORE_HISTORY, NULL, error);
  if (self->file == NULL)
    self->file = qs_queens_store_new_file (QS_QUEENS_STORE_HISTORY);
  return self;
}

void
qs_queens_history_free (QsQueensHistory *self)
{
  g_key_file_unref (self->file);
  g_free (self);
}

GBytes *
qs_queens_history_take_changes (QsQueensHistory *self)
{
  if (!self->has_changes)
    return NULL;
  self->has_changes = FALSE;
  return qs_queens_store_to_bytes (self->file);
}

void
qs_queens_history_keep (QsQueensHistory *self, const QsQueensProgress *progress)
{
  g_autofree char *group = name_day (progress->day);
  gboolean is_begun =
      qs_queens_progress_has_moves (progress) || progress->seconds > 0 || progress->n_hints > 0;

  if (progress->day != 0 && (is_begun || g_key_file_has_group (self->file, group))) {
    qs_queens_progress_write (progress, self->file, group);
    self->has_changes = TRUE;
  }
}

gboolean
qs_queens_history_find (QsQueensHistory *self, guint32 day, QsQueensProgress *progress)
{
  g_autofree char *group = name_day (day);

  return qs_queens_progress_read (progress, self->file, group);
}

guint32
qs_queens_history_find_day_of (QsQueensHistory *self, const QsQueensPuzzle *puzzle)
{
  g_auto (GStrv) groups = g_key_file_get_groups (self->file, NULL);
  g_autofree char *id = qs_queens_puzzle_to_id (puzzle);

  for (char **group = groups; *group != NULL; group++) {
    g_autofree char *kept = g_key_file_get_value (self->file, *group, "Id", NULL);

    if (g_strcmp0 (kept, id) == 0)
      return get_number (self, *group, "Day");
  }
  return 0;
}

static gboolean
add_best_time (QsQueensHistory *self, const QsQueensProgress *progress, QsQueensGrade grade)
{
  g_autofree char *key =
      name_best_time (progress->puzzle.has_regions, progress->puzzle.size, grade);
  guint best = get_number (self, BEST_TIMES, key);
  guint seconds = MAX (progress->seconds, 1);

  if (best == 0 || seconds < best)
    set_number (self, BEST_TIMES, key, seconds);
  return seconds < best;
}

gboolean
qs_queens_history_add_solve (QsQueensHistory *self, const QsQueensProgress *progress,
                             QsQueensGrade grade)
{
  g_autofree char *group = name_day (progress->day);

  qs_queens_history_keep (self, progress);
  if (progress->day != 0 && get_number (self, group, "Solved") == 0) {
    set_number (self, group, "Solved", progress->last_played);
    set_number (self, group, "SolvedSeconds", progress->seconds);
    set_number (self, group, "SolvedHints", progress->n_hints);
  }
  return progress->n_hints == 0 && grade != QS_QUEENS_UNGRADED &&
         add_best_time (self, progress, grade);
}

QsQueensDay
qs_queens_history_get_day (QsQueensHistory *self, guint32 day)
{
  g_autofree char *group = name_day (day);

  if (!g_key_file_has_group (self->file, group))
    return (QsQueensDay){ .state = QS_QUEENS_DAY_UNTOUCHED };

  guint32 solved = get_number (self, group, "Solved");
  if (solved == 0)
    return (QsQueensDay){
      .state = QS_QUEENS_DAY_BEGUN,
      .seconds = get_number (self, group, "Seconds"),
      .n_hints = get_number (self, group, "Hints"),
    };
  return (QsQueensDay){
    .state = solved > day ? QS_QUEENS_DAY_SOLVED_LATE : QS_QUEENS_DAY_SOLVED,
    .seconds = get_number (self, group, "SolvedSeconds"),
    .n_hints = get_number (self, group, "SolvedHints"),
  };
}

static gboolean
is_in_streak (QsQueensHistory *self, guint32 day)
{
  return qs_queens_history_get_day (self, day).state == QS_QUEENS_DAY_SOLVED;
}

static guint
measure_streak (QsQueensHistory *self, guint32 last_day)
{
  guint length = 0;

  while (length < last_day && is_in_streak (self, last_day - length))
    length++;
  return length;
}

QsQueensTally
qs_queens_history_tally (QsQueensHistory *self, guint32 today)
{
  g_auto (GStrv) groups = g_key_file_get_groups (self->file, NULL);
  QsQueensTally tally = {
    .streak = measure_streak (self, is_in_streak (self, today) ? today : today - 1),
  };

  for (char **group = groups; *group != NULL; group++) {
    if (!g_str_has_prefix (*group, DAY_PREFIX) || get_number (self, *group, "Solved") == 0)
      continue;

    guint32 day = g_ascii_strtoull (*group + strlen (DAY_PREFIX), NULL, 10);
    guint streak = is_in_streak (self, day + 1) ? 0 : measure_streak (self, day);

    tally.n_solved++;
    tally.longest_streak = MAX (tally.longest_streak, streak);
  }
  return tally;
}

guint
qs_queens_history_get_best_time (QsQueensHistory *self, gboolean regions, int size,
                                 QsQueensGrade grade)
{
  g_autofree char *key = name_best_time (regions, size, grade);

  return get_number (self, BEST_TIMES, key);
}
