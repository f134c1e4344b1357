#include "qs-go-learn-home.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-cancellable.h"
#include "qs-go-exercise-tile.h"
#include "qs-go-guessing.h"
#include "qs-go-lessons.h"
#include "qs-go-problem-set.h"
#include "qs-go-problem-words.h"
#include "qs-go-retrying.h"
#include "qs-go-theme-grid.h"
#include "qs-notice-dock.h"
#include "qs-today.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define N_PARTS_AT_FIRST 3

struct _QsGoLearnHome {
  GtkBox parent_instance;

  QsGoSession *session;
  QsCollection *problems;
  GCancellable *counting; /* While the problems are counted. */
  GCancellable *loading;  /* While the built-in problems are loaded. */
  AdwToast *refusal;      /* Weak. */

  AdwToastOverlay *toasts;
  QsGoExerciseTile *lessons_tile;
  QsGoExerciseTile *daily_tile;
  QsGoThemeGrid *themes;
  QsGoExerciseTile *problems_tile;
  QsGoExerciseTile *guessing_tile;
  QsGoExerciseTile *retrying_tile;
};

G_DEFINE_FINAL_TYPE (QsGoLearnHome, qs_go_learn_home, GTK_TYPE_BOX)

/* The tiles. They are kept up to date only while they are in sight. */

static void
show_solved (QsGoExerciseTile *tile, const QsGoSolved *solved, guint count)
{
  guint n_solved = qs_go_solved_count (solved);
  g_autofree char *text = g_strdup_printf (_ ("Solved: %u of %u"), n_solved, count);

  qs_go_exercise_tile_show_progress (tile, text, (double) n_solved / count);
}

static void
problems_counted_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoLearnHome *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QsGoSolved) solved = NULL;
  g_autoptr (QsGoProblemSet) problems = qs_go_problem_set_copy_finish (result, &solved, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (problems != NULL) {
    show_solved (self->problems_tile, solved, qs_go_problem_set_get_length (problems));
  } else {
    qs_go_exercise_tile_show_need (self->problems_tile, _ ("Needs a file of problems"));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->problems_tile), "win.open-problems");
  }
}

static void
update_problems (QsGoLearnHome *self)
{
  qs_cancellable_clear (&self->counting);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->counting = g_cancellable_new ();
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->problems_tile), "win.solve-problems");
  qs_go_problem_set_copy_async (self->problems, self->counting, problems_counted_cb, self);
}

static void
practice_loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoPractice) practice = qs_go_practice_load_finish (result);
  if (practice == NULL)
    return;

  QsGoLearnHome *self = user_data;
  guint n_tried = qs_go_practice_count_tried_today (practice);
  int kyu = qs_go_grade_get_kyu (qs_go_practice_get_grade (practice));
  g_autofree char *text = n_tried < QS_GO_DAILY_PROBLEMS
                              ? g_strdup_printf (_ ("Today: %u of %d · about %d kyu"), n_tried,
                                                 QS_GO_DAILY_PROBLEMS, kyu)
                              : g_strdup_printf (_ ("Done for today · about %d kyu"), kyu);

  qs_go_exercise_tile_show_progress (self->daily_tile, text,
                                     MIN ((double) n_tried / QS_GO_DAILY_PROBLEMS, 1));
  qs_go_theme_grid_show (self->themes, practice);
}

static void
update_guessing (QsGoLearnHome *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (qs_go_guessing_is_possible (qs_go_session_get_game (self->session)))
    qs_go_exercise_tile_show_ready (self->guessing_tile, _ ("With the open game"));
  else
    qs_go_exercise_tile_show_need (self->guessing_tile, _ ("Needs a game record"));
}

static guint
count_mistakes (QsGoSession *session)
{
  QsGoColor person = qs_go_session_find_person (session);
  guint count = 0;

  QS_GO_FOREACH_PLAYER (color) {
    if (person == QS_GO_EMPTY || person == color)
      count += qs_go_retrying_count (qs_go_session_get_game (session), color);
  }
  return count;
}

static void
update_retrying (QsGoLearnHome *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  QsGoReviewer *reviewer = qs_go_session_get_reviewer (self->session);
  if (qs_go_reviewer_is_running (reviewer)) {
    qs_go_exercise_tile_show_progress (self->retrying_tile, _ ("Analysing…"),
                                       qs_go_reviewer_get_progress (reviewer));
    return;
  }

  guint count = count_mistakes (self->session);
  g_autofree char *text = g_strdup_printf (_ ("Mistakes to retry: %u"), count);
  if (count > 0)
    qs_go_exercise_tile_show_ready (self->retrying_tile, text);
  else
    qs_go_exercise_tile_show_need (self->retrying_tile, _ ("Needs a reviewed game with mistakes"));
}

static void
document_changed_cb (QsGoLearnHome *self)
{
  qs_go_learn_home_set_problems (
      self, qs_go_document_get_collection (qs_go_session_get_document (self->session)));
}

static void
dismiss_refusal (QsGoLearnHome *self)
{
  if (self->refusal != NULL)
    adw_toast_dismiss (self->refusal);
}

static void
review_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_reviewer_start (qs_go_session_get_reviewer (QS_GO_LEARN_HOME (widget)->session));
}

/* GtkWidget */

static void
qs_go_learn_home_map (GtkWidget *widget)
{
  QsGoLearnHome *self = QS_GO_LEARN_HOME (widget);
  g_autoptr (QsGoExercise) lessons = qs_go_lessons_new ();
  const QsGoCard *card = qs_go_exercise_get_card (lessons);
  g_auto (GStrv) names = qs_go_library_dup_names (qs_go_session_get_library (self->session));

  GTK_WIDGET_CLASS (qs_go_learn_home_parent_class)->map (widget);

  show_solved (self->lessons_tile, card->solved, card->count);
  self->loading = g_cancellable_new ();
  qs_go_practice_load_async (qs_get_today (), (const char *const *) names, self->loading,
                             practice_loaded_cb, self);
  update_problems (self);
  update_guessing (self);
  update_retrying (self);
}

static void
qs_go_learn_home_unmap (GtkWidget *widget)
{
  QsGoLearnHome *self = QS_GO_LEARN_HOME (widget);

  qs_cancellable_clear (&self->loading);
  qs_cancellable_clear (&self->counting);
  dismiss_refusal (self);

  GTK_WIDGET_CLASS (qs_go_learn_home_parent_class)->unmap (widget);
}

static gboolean
qs_go_learn_home_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (QS_GO_LEARN_HOME (widget)->lessons_tile));
}

/* GObject */

static void
qs_go_learn_home_dispose (GObject *object)
{
  QsGoLearnHome *self = QS_GO_LEARN_HOME (object);

  qs_cancellable_clear (&self->counting);
  g_clear_weak_pointer (&self->refusal);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_GO_LEARN_HOME);
  g_clear_pointer (&self->problems, qs_collection_unref);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qs_go_learn_home_parent_class)->dispose (object);
}

static void
qs_go_learn_home_class_init (QsGoLearnHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_learn_home_dispose;
  widget_class->map = qs_go_learn_home_map;
  widget_class->unmap = qs_go_learn_home_unmap;
  widget_class->grab_focus = qs_go_learn_home_grab_focus;

  gtk_widget_class_install_action (widget_class, "learn.review", NULL, review_cb);

  g_type_ensure (QS_TYPE_GO_EXERCISE_TILE);
  g_type_ensure (QS_TYPE_GO_THEME_GRID);
  g_type_ensure (QS_TYPE_NOTICE_DOCK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/learn/go-learn-home.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoLearnHome, toasts);
  gtk_widget_class_bind_template_child (widget_class, QsGoLearnHome, lessons_tile);
  gtk_widget_class_bind_template_child (widget_class, QsGoLearnHome, daily_tile);
  gtk_widget_class_bind_template_child (widget_class, QsGoLearnHome, themes);
  gtk_widget_class_bind_template_child (widget_class, QsGoLearnHome, problems_tile);
  gtk_widget_class_bind_template_child (widget_class, QsGoLearnHome, guessing_tile);
  gtk_widget_class_bind_template_child (widget_class, QsGoLearnHome, retrying_tile);
}

static void
qs_go_learn_home_init (QsGoLearnHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_widget_unfold (gtk_widget_get_parent (GTK_WIDGET (self->lessons_tile)), N_PARTS_AT_FIRST);

  /* So that nothing moves when the figures come. */
  qs_go_exercise_tile_show_progress (self->daily_tile, "", 0);
}

static void
follow (QsGoLearnHome *self, gpointer source, const char *signal, void (*update) (QsGoLearnHome *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

QsGoLearnHome *
qs_go_learn_home_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoLearnHome *self = g_object_new (QS_TYPE_GO_LEARN_HOME, NULL);
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (session);

  self->session = g_object_ref (session);
  follow (self, session, "notify::document", document_changed_cb);
  follow (self, session, "notify::game", update_guessing);
  follow (self, session, "notify::game", update_retrying);
  follow (self, reviewer, "notify::running", update_retrying);
  follow (self, reviewer, "notify::progress", update_retrying);
  document_changed_cb (self);
  return self;
}

QsCollection *
qs_go_learn_home_get_problems (QsGoLearnHome *self)
{
  g_return_val_if_fail (QS_IS_GO_LEARN_HOME (self), NULL);

  return self->problems;
}

void
qs_go_learn_home_set_problems (QsGoLearnHome *self, QsCollection *problems)
{
  g_return_if_fail (QS_IS_GO_LEARN_HOME (self));
  g_return_if_fail (problems != NULL);

  qs_collection_ref (problems);
  g_clear_pointer (&self->problems, qs_collection_unref);
  self->problems = problems;
  update_problems (self);
}

void
qs_go_learn_home_refuse (QsGoLearnHome *self, const char *reason, const char *remedy,
                         const char *action)
{
  g_return_if_fail (QS_IS_GO_LEARN_HOME (self));

  g_autofree char *title = g_markup_escape_text (reason, -1);

  dismiss_refusal (self);
  g_set_weak_pointer (&self->refusal, g_object_new (ADW_TYPE_TOAST, "title", title, "button-label",
                                                    remedy, "action-name", action, NULL));
  adw_toast_overlay_add_toast (self->toasts, self->refusal);
  qs_announce (GTK_WIDGET (self), reason);
}
