#include "qs-go-practice.h"

#include "qs-go-diary.h"
#include "qs-go-problem-resources.h"
#include "qs-go-problem-words.h"
#include "qs-go-problem.h"
#include "qs-go-problems.h"
#include "qs-go-setup.h"
#include "qs-go-symmetry.h"
#include "qs-go-transform.h"
#include "qs-own-problems.h"
#include "qs-sgf.h"
#include "qs-task.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define MOST_RETURNING 5 /* In one set, so that there is always something new. */
#define MOST_OWN_MISTAKES 3

/* The grade to start at rises by one for each so many problems solved in other files. */
#define SOLVED_PER_GRADE 30
#define HIGHEST_FIRST_GRADE 3

struct _QsGoPractice {
  GObject parent_instance;

  guint32 today;
  QsCollection *bank; /* Our own problems, and then the learner's mistakes. */
  guint n_ours;
  GArray *labels; /* These three go by the index in the bank. */
  GPtrArray *keys;
  QsGoSolved *solved;
  QsGoDiary *diary;
};

G_DEFINE_FINAL_TYPE (QsGoPractice, qs_go_practice, G_TYPE_OBJECT)

/* What an exercise needs in order to report its tries. */
typedef struct {
  QsGoPractice *practice;
  GArray *chosen;
} Round;

static QsLifeLabel
get_label (QsGoPractice *self, guint index)
{
  return g_array_index (self->labels, QsLifeLabel, index);
}

static gboolean
is_new (QsGoPractice *self, guint index)
{
  return !qs_go_solved_has (self->solved, index) &&
         !qs_go_diary_knows (self->diary, self->keys->pdata[index]);
}

/* Exercises */

/* Each day has its own view of a problem, so that the answer is not known by its place. */
static void
add_turned (QsGoPractice *self, QsGoProblemSet *set, guint index)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed_array ((guint32[]){ self->today, index }, 2);

  qs_sgf_write (qs_collection_get (self->bank, index)->root, text);

  g_autoptr (QsCollection) copy = qs_collection_restore (text->str, NULL);
  QsGoNode *root = qs_collection_get (copy, 0)->root;
  int size = qs_go_setup_from_root (root).width;

  qs_go_symmetry_apply (g_rand_int_range (random, 0, QS_GO_N_SYMMETRIES), root);
  if (index < self->n_ours && g_rand_boolean (random))
    qs_go_transform_tree ((QsGoTransform){ QS_GO_TRANSFORM_SWAP_COLORS, size, size }, root);
  qs_go_problem_set_add (set, root, self->keys->pdata[index]);
}

static void
attempted_cb (QsGoExercise *exercise, guint position, gboolean is_right, const Round *round)
{
  QsGoPractice *self = round->practice;
  guint index = g_array_index (round->chosen, guint, position);
  g_autoptr (GError) error = NULL;
  const QsGoCard *card = qs_go_exercise_get_card (exercise);

  if (!qs_go_diary_add (self->diary, self->keys->pdata[index], get_label (self, index).grade,
                        is_right, &error)) {
    qs_go_exercise_set_state (exercise, card->state, error->message);
  } else if (position + 1 == card->count && card->state != QS_GO_EXERCISE_ASKING) {
    g_autofree char *summary = g_strdup_printf (
        _ ("Today you solved %u of %u at the first try. Any that you missed come back tomorrow."),
        qs_go_diary_count_right_today (self->diary), qs_go_practice_count_tried_today (self));
    g_autofree char *text = g_strjoin ("\n\n", card->text, summary, NULL);

    qs_go_exercise_set_state (exercise, card->state, g_strchug (text));
  }
}

static void
free_round (gpointer data, GClosure *closure)
{
  Round *round = data;

  g_object_unref (round->practice);
  g_array_unref (round->chosen);
  g_free (round);
}

static QsGoExercise *
new_exercise (QsGoPractice *self, GArray *chosen, guint first, const char *title,
              GSettings *settings)
{
  g_autoptr (QsGoProblemSet) set = qs_go_problem_set_new ();
  Round *round = g_new (Round, 1);

  for (guint i = 0; i < chosen->len; i++)
    add_turned (self, set, g_array_index (chosen, guint, i));

  QsGoExercise *exercise =
      qs_go_problems_new (set, qs_go_problem_set_load_solved (set), first, title, settings);
  *round = (Round){ g_object_ref (self), g_array_ref (chosen) };
  g_signal_connect_data (exercise, "attempted", G_CALLBACK (attempted_cb), round, free_round, 0);
  qs_go_exercise_get_card (exercise)->leads_to_more = TRUE;
  return exercise;
}

/* The daily set */

static gboolean
is_among (const GArray *chosen, guint index)
{
  for (guint i = 0; i < chosen->len; i++)
    if (g_array_index (chosen, guint, i) == index)
      return TRUE;
  return FALSE;
}

static void
choose_tried (QsGoPractice *self, GArray *chosen)
{
  const GPtrArray *todays = qs_go_diary_get_todays (self->diary);
  guint index = 0;

  for (guint i = todays->len - todays->len % QS_GO_DAILY_PROBLEMS; i < todays->len; i++)
    if (g_ptr_array_find_with_equal_func (self->keys, todays->pdata[i], g_str_equal, &index))
      g_array_append_val (chosen, index);
}

/* The longest overdue first. */
static void
choose_returning (QsGoPractice *self, GArray *chosen)
{
  while (chosen->len < MOST_RETURNING) {
    guint32 earliest = self->today + 1;
    guint best = 0;

    for (guint index = 0; index < self->keys->len; index++) {
      guint32 day = qs_go_diary_get_due_day (self->diary, self->keys->pdata[index]);

      if (day < earliest && !is_among (chosen, index)) {
        earliest = day;
        best = index;
      }
    }
    if (earliest > self->today)
      return;
    g_array_append_val (chosen, best);
  }
}

static void
choose_own_mistakes (QsGoPractice *self, GArray *chosen)
{
  guint n_chosen = 0;

  for (guint i = 0; i < chosen->len; i++)
    n_chosen += g_array_index (chosen, guint, i) >= self->n_ours;

  for (guint index = self->n_ours; index < self->keys->len && n_chosen < MOST_OWN_MISTAKES &&
                                   chosen->len < QS_GO_DAILY_PROBLEMS;
       index++) {
    if (is_new (self, index) && !is_among (chosen, index)) {
      g_array_append_val (chosen, index);
      n_chosen++;
    }
  }
}

/* How badly a problem suits the set. The best is new, at @grade, and of a theme that the set lacks.
 * A hash of its key and the day, between 0 and 1, breaks ties. */
static double
measure_misfit (QsGoPractice *self, const GArray *chosen, guint index, int grade)
{
  QsLifeLabel label = get_label (self, index);
  g_autofree char *seed = g_strdup_printf ("%s %u", (char *) self->keys->pdata[index], self->today);
  double misfit = 3 * abs (label.grade - grade) + (g_str_hash (seed) * 2654435761U >> 16) / 65536.0;

  if (!is_new (self, index))
    misfit += 7;
  if (g_ptr_array_find_with_equal_func ((GPtrArray *) qs_go_diary_get_todays (self->diary),
                                        self->keys->pdata[index], g_str_equal, NULL))
    misfit += 100;
  for (guint i = 0; i < chosen->len; i++)
    if (get_label (self, g_array_index (chosen, guint, i)).theme == label.theme)
      misfit++;
  return misfit;
}

static void
choose_new (QsGoPractice *self, GArray *chosen)
{
  int grade = qs_go_practice_get_grade (self);

  while (chosen->len < QS_GO_DAILY_PROBLEMS) {
    double least = G_MAXDOUBLE;
    guint best = 0;

    for (guint index = 0; index < self->n_ours; index++) {
      double misfit =
          is_among (chosen, index) ? G_MAXDOUBLE : measure_misfit (self, chosen, index, grade);

      if (misfit < least) {
        least = misfit;
        best = index;
      }
    }
    g_array_append_val (chosen, best);
  }
}

QsGoExercise *
qs_go_practice_new_daily (QsGoPractice *self, GSettings *settings)
{
  g_return_val_if_fail (QS_IS_GO_PRACTICE (self), NULL);

  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (guint));

  choose_tried (self, chosen);

  guint n_tried = chosen->len;
  choose_returning (self, chosen);
  choose_own_mistakes (self, chosen);
  choose_new (self, chosen);
  return new_exercise (self, chosen, n_tried, _ ("Daily Problems"), settings);
}

QsGoExercise *
qs_go_practice_new_for_theme (QsGoPractice *self, QsLifeTheme theme, GSettings *settings)
{
  g_return_val_if_fail (QS_IS_GO_PRACTICE (self) && theme < QS_LIFE_N_THEMES, NULL);

  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  int grade = qs_go_practice_get_grade (self);
  int least_gap = G_MAXINT;
  guint first = 0;

  /* The bank has them in the order of their grades. */
  for (guint index = 0; index < self->keys->len; index++) {
    int gap = abs (get_label (self, index).grade - grade);

    if (get_label (self, index).theme != theme)
      continue;
    if (gap < least_gap && !qs_go_solved_has (self->solved, index)) {
      least_gap = gap;
      first = chosen->len;
    }
    g_array_append_val (chosen, index);
  }
  return new_exercise (self, chosen, first, qs_go_words_for_theme (theme), settings);
}

/* Progress */

int
qs_go_practice_get_grade (QsGoPractice *self)
{
  g_return_val_if_fail (QS_IS_GO_PRACTICE (self), 1);

  guint n_elsewhere = qs_go_solved_count_others (self->solved);

  return qs_go_diary_find_grade (
      self->diary, (int) MIN (1 + n_elsewhere / SOLVED_PER_GRADE, HIGHEST_FIRST_GRADE));
}

guint
qs_go_practice_count_tried_today (QsGoPractice *self)
{
  g_return_val_if_fail (QS_IS_GO_PRACTICE (self), 0);

  return qs_go_diary_get_todays (self->diary)->len;
}

guint
qs_go_practice_count (QsGoPractice *self, QsLifeTheme theme, guint *n_solved)
{
  g_return_val_if_fail (QS_IS_GO_PRACTICE (self) && n_solved != NULL, 0);

  guint count = 0;

  *n_solved = 0;
  for (guint index = 0; index < self->keys->len; index++) {
    if (get_label (self, index).theme == theme) {
      count++;
      *n_solved += qs_go_solved_has (self->solved, index);
    }
  }
  return count;
}

/* Loading */

static void
qs_go_practice_finalize (GObject *object)
{
  QsGoPractice *self = QS_GO_PRACTICE (object);

  g_clear_pointer (&self->bank, qs_collection_unref);
  g_array_unref (self->labels);
  g_ptr_array_unref (self->keys);
  g_clear_pointer (&self->solved, qs_go_solved_free);
  g_clear_pointer (&self->diary, qs_go_diary_free);

  G_OBJECT_CLASS (qs_go_practice_parent_class)->finalize (object);
}

static void
qs_go_practice_class_init (QsGoPracticeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_practice_finalize;
}

static void
qs_go_practice_init (QsGoPractice *self)
{
  self->labels = g_array_new (FALSE, FALSE, sizeof (QsLifeLabel));
  self->keys = g_ptr_array_new_with_free_func (g_free);
}

/* A library that cannot be read says so in its own place, and is no reason not to practise. */
static void
add_own_mistakes (QsGoPractice *self, const char *const *names, GCancellable *cancellable)
{
  g_autofree char *folder = qs_library_dup_default_folder ();
  g_autoptr (QsLibrary) library =
      qs_library_open (folder, QS_LIBRARY_IF_PRESENT, cancellable, NULL);

  if (library == NULL)
    return;
  qs_library_set_names (library, names);

  g_autoptr (GArray) problems = qs_own_problems_list (library, NULL);
  gsize n_problems = 0;
  g_autofree QsRecord *records = problems != NULL ? g_array_steal (problems, &n_problems) : NULL;

  g_array_append_vals (self->bank->records, records, n_problems);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsGoPractice *self = source;
  g_autoptr (GBytes) text =
      g_resource_lookup_data (qs_go_problem_get_resource (), "/problems/problems.sgf", 0, NULL);

  self->bank = qs_collection_restore (g_bytes_get_data (text, NULL), NULL);
  self->n_ours = self->bank->records->len;
  add_own_mistakes (self, data, cancellable);
  for (guint index = 0; index < self->bank->records->len; index++) {
    const QsGoNode *root = qs_collection_get (self->bank, index)->root;
    QsLifeLabel label =
        index < self->n_ours ? qs_life_label_read (root) : (QsLifeLabel){ QS_LIFE_N_THEMES, 0 };

    g_array_append_val (self->labels, label);
    g_ptr_array_add (self->keys, qs_go_problem_dup_key (root));
  }
  self->solved = qs_go_solved_new (g_ptr_array_ref (self->keys));
  self->diary = qs_go_diary_new (self->today);
  g_task_return_boolean (task, TRUE);
}

void
qs_go_practice_load_async (guint32 today, const char *const *names, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (QsGoPractice) self = g_object_new (QS_TYPE_GO_PRACTICE, NULL);
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  self->today = today;
  g_task_set_source_tag (task, qs_go_practice_load_async);
  g_task_set_task_data (task, g_strdupv ((GStrv) names), (GDestroyNotify) g_strfreev);
  qs_task_run_in_thread (task, load_in_thread);
}

QsGoPractice *
qs_go_practice_load_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_practice_load_async), NULL);

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return NULL;
  return QS_GO_PRACTICE (g_async_result_get_source_object (result));
}
