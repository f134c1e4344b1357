#include "qs-go-diary.h"

#include "qs-go-state-file.h"
#include "qs-life-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define FILE_NAME "practice-1"
#define N_WORDS 4

/* The level settles where three tries in four are right. It moves faster at first. */
#define STEP_UP 0.08
#define STEP_DOWN 0.24
#define FIRST_TRIES 20
#define FIRST_STEP_UP 0.2

static const guint32 days_to_return[] = { 1, 3, 7, 16, 35 };

typedef struct {
  guint32 last_day;
  guint n_right; /* Since the last failure. */
  gboolean has_failed;
} History;

typedef struct {
  int grade;
  gboolean is_right;
} Try;

struct _QsGoDiary {
  guint32 today;
  GHashTable *histories; /* By key. */
  GArray *first_tries;   /* Only these say something of the level. */
  GPtrArray *todays;
  guint n_right_today;
};

static gboolean
note (QsGoDiary *self, guint32 day, const char *key, Try try)
{
  History *history = g_hash_table_lookup (self->histories, key);

  if (history != NULL && history->last_day == day)
    return FALSE;
  if (history == NULL) {
    history = g_new0 (History, 1);
    g_hash_table_insert (self->histories, g_strdup (key), history);
    if (try.grade > 0)
      g_array_append_val (self->first_tries, try);
  }

  history->last_day = day;
  history->n_right = try.is_right ? history->n_right + 1 : 0;
  history->has_failed = history->has_failed || !try.is_right;
  if (day == self->today) {
    g_ptr_array_add (self->todays, g_strdup (key));
    self->n_right_today += try.is_right;
  }
  return TRUE;
}

/* Returns 0 unless it is like 2026-12-30. */
static guint32
read_day (const char *text)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);
  GDate date;

  if (time == NULL)
    return 0;
  g_date_clear (&date, 1);
  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

/* A line that a crash has cut short is passed over. */
static void
read_line (QsGoDiary *self, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  guint64 grade = 0;

  if (g_strv_length (words) == N_WORDS && read_day (words[0]) != 0 &&
      g_ascii_string_to_unsigned (words[2], 10, 0, QS_LIFE_N_GRADES, &grade, NULL) &&
      (g_str_equal (words[3], "right") || g_str_equal (words[3], "wrong")))
    note (self, read_day (words[0]), words[1],
          (Try){ (int) grade, g_str_equal (words[3], "right") });
}

QsGoDiary *
qs_go_diary_new (guint32 today)
{
  QsGoDiary *self = g_new0 (QsGoDiary, 1);
  g_auto (GStrv) lines = qs_go_state_file_read (FILE_NAME);

  self->today = today;
  self->histories = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->first_tries = g_array_new (FALSE, FALSE, sizeof (Try));
  self->todays = g_ptr_array_new_with_free_func (g_free);
  for (char **line = lines; *line != NULL; line++)
    read_line (self, *line);
  return self;
}

void
qs_go_diary_free (QsGoDiary *self)
{
  g_hash_table_unref (self->histories);
  g_array_unref (self->first_tries);
  g_ptr_array_unref (self->todays);
  g_free (self);
}

gboolean
qs_go_diary_add (QsGoDiary *self, const char *key, int grade, gboolean is_right, GError **error)
{
  g_return_val_if_fail (self != NULL && key != NULL, FALSE);

  if (!note (self, self->today, key, (Try){ grade, is_right }))
    return TRUE;

  g_autoptr (GDate) date = g_date_new_julian (self->today);
  g_autofree char *line =
      g_strdup_printf ("%04d-%02d-%02d %s %d %s", g_date_get_year (date), g_date_get_month (date),
                       g_date_get_day (date), key, grade, is_right ? "right" : "wrong");
  g_autoptr (GError) cause = NULL;

  if (qs_go_state_file_append (FILE_NAME, line, &cause))
    return TRUE;
  g_set_error (error, cause->domain, cause->code, _ ("Could not remember this try. %s."),
               cause->message);
  return FALSE;
}

int
qs_go_diary_find_grade (const QsGoDiary *self, int first_grade)
{
  double level = first_grade;

  /* Solving an easy problem, or failing a hard one, says nothing about the level. */
  for (guint i = 0; i < self->first_tries->len; i++) {
    Try try = g_array_index (self->first_tries, Try, i);

    if (try.is_right && try.grade > level - 2)
      level += (i < FIRST_TRIES ? FIRST_STEP_UP : STEP_UP) * MAX (1 + try.grade - level, 1);
    else if (!try.is_right && try.grade < level + 1)
      level -= STEP_DOWN;
    level = CLAMP (level, 1, QS_LIFE_N_GRADES);
  }
  return (int) round (level);
}

gboolean
qs_go_diary_knows (const QsGoDiary *self, const char *key)
{
  return g_hash_table_contains (self->histories, key);
}

guint32
qs_go_diary_get_due_day (const QsGoDiary *self, const char *key)
{
  const History *history = g_hash_table_lookup (self->histories, key);

  if (history == NULL || !history->has_failed || history->n_right >= G_N_ELEMENTS (days_to_return))
    return G_MAXUINT32;
  return history->last_day + days_to_return[history->n_right];
}

const GPtrArray *
qs_go_diary_get_todays (const QsGoDiary *self)
{
  return self->todays;
}

guint
qs_go_diary_count_right_today (const QsGoDiary *self)
{
  return self->n_right_today;
}
