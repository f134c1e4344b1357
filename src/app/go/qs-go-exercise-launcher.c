#include "qs-go-exercise-launcher.h"

#include "qs-exercise-window.h"
#include "qs-go-guessing.h"
#include "qs-go-lessons.h"
#include "qs-go-problems.h"
#include "qs-go-retrying.h"
#include "qs-modal.h"

#include <glib/gi18n.h>

struct _QsGoExerciseLauncher {
  GObject parent_instance;

  QsGoContext context;

  /* While problems are being copied. */
  GCancellable *copying;
  const char *title;
};

G_DEFINE_FINAL_TYPE (QsGoExerciseLauncher, qs_go_exercise_launcher, G_TYPE_OBJECT)

static void
present (QsGoExerciseLauncher *self, const char *title, QsGoExercise *exercise)
{
  GSettings *settings = qs_go_session_get_settings (self->context.session);

  qs_modal_present (qs_exercise_window_new (settings, title, exercise),
                    GTK_WIDGET (self->context.window));
}

static void
refuse (QsGoExerciseLauncher *self, const char *reason)
{
  qs_go_session_set_shown (self->context.session, TRUE);
  qs_go_page_say (self->context.page, reason);
}

/* Problems */

static void
stop_copying (QsGoExerciseLauncher *self)
{
  g_cancellable_cancel (self->copying);
  g_clear_object (&self->copying);
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_PREPARING);
}

static void
problems_copied_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QsGoExercise) exercise = qs_go_problems_new_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_copying (self);

  /* The user has turned to something else meanwhile. */
  if (qs_go_session_is_interrupted (self->context.session))
    return;

  if (exercise != NULL)
    present (self, self->title, exercise);
  else
    refuse (self, error->message);
}

static void
open_problems (QsGoExerciseLauncher *self, const char *title, QsCollection *collection)
{
  stop_copying (self);
  self->copying = g_cancellable_new ();
  self->title = title;
  qs_notice_bar_show (self->context.notices, QS_NOTICE_PREPARING, _ ("Opening…"), _ ("Cancel"),
                      "win.cancel-exercise");
  qs_go_problems_new_async (collection, self->copying, problems_copied_cb, self);
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  stop_copying (QS_GO_EXERCISE_LAUNCHER (user_data));
}

static void
learn_rules_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (QsCollection) lessons = qs_go_lessons_new ();

  open_problems (self, _ ("Learn the Rules"), lessons);
}

static void
solve_problems_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  QsGoDocument *document = qs_go_session_get_document (self->context.session);

  open_problems (self, _ ("Problems"), qs_go_document_get_collection (document));
}

/* The current game */

static void
guess_moves_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (QsGoExercise) exercise =
      qs_go_guessing_new (qs_go_session_get_game (self->context.session));

  if (exercise != NULL)
    present (self, _ ("Guess the Move"), exercise);
  else
    refuse (self, _ ("First open a record that has moves"));
}

static void
retry_mistakes_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  QsGoSession *session = self->context.session;
  g_autoptr (QsGoExercise) exercise =
      qs_go_retrying_new (qs_go_session_get_game (session), qs_go_session_find_person (session),
                          qs_go_session_get_settings (session));

  if (exercise != NULL)
    present (self, _ ("Retry My Mistakes"), exercise);
  else
    refuse (self, _ ("No mistakes are known. Review the game first"));
}

/* GObject */

static void
qs_go_exercise_launcher_dispose (GObject *object)
{
  QsGoExerciseLauncher *self = QS_GO_EXERCISE_LAUNCHER (object);

  g_cancellable_cancel (self->copying);
  g_clear_object (&self->copying);

  G_OBJECT_CLASS (qs_go_exercise_launcher_parent_class)->dispose (object);
}

static void
qs_go_exercise_launcher_class_init (QsGoExerciseLauncherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_exercise_launcher_dispose;
}

static void
qs_go_exercise_launcher_init (QsGoExerciseLauncher *self)
{
}

QsGoExerciseLauncher *
qs_go_exercise_launcher_new (const QsGoContext *context)
{
  static const GActionEntry entries[] = {
    { .name = "learn-rules", .activate = learn_rules_cb },
    { .name = "solve-problems", .activate = solve_problems_cb },
    { .name = "guess-moves", .activate = guess_moves_cb },
    { .name = "retry-mistakes", .activate = retry_mistakes_cb },
    { .name = "cancel-exercise", .activate = cancel_cb },
  };

  g_return_val_if_fail (context != NULL, NULL);

  QsGoExerciseLauncher *self = g_object_new (QS_TYPE_GO_EXERCISE_LAUNCHER, NULL);

  self->context = *context;
  g_action_map_add_action_entries (context->actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (context->session, "notify::document", G_CALLBACK (stop_copying), self,
                           G_CONNECT_SWAPPED);
  return self;
}
