#include "qs-go-exercise-launcher.h"

#include "qs-cancellable.h"
#include "qs-file.h"
#include "qs-go-guessing.h"
#include "qs-go-learn-page.h"
#include "qs-go-lessons.h"
#include "qs-go-practice.h"
#include "qs-go-problems.h"
#include "qs-go-retrying.h"
#include "qs-go-value.h"
#include "qs-modal.h"
#include "qs-record-filters.h"
#include "qs-today.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 60

struct _QsGoExerciseLauncher {
  GObject parent_instance;

  QsGoContext context;

  /* While problems are being read or copied. */
  GCancellable *preparing;
  char *file_name;
  QsCollection *problems;
  QsLifeTheme theme; /* Of our own problems, or QS_LIFE_N_THEMES for the daily ones. */
};

G_DEFINE_FINAL_TYPE (QsGoExerciseLauncher, qs_go_exercise_launcher, G_TYPE_OBJECT)

static QsGoLearnPage *
get_page (QsGoExerciseLauncher *self)
{
  return QS_GO_LEARN_PAGE (qs_go_page_get_learn_page (self->context.page));
}

static QsGoLearnHome *
get_home (QsGoExerciseLauncher *self)
{
  return qs_go_learn_page_get_home (get_page (self));
}

static void
stop_preparing (QsGoExerciseLauncher *self)
{
  qs_cancellable_clear (&self->preparing);
  g_clear_pointer (&self->file_name, g_free);
  g_clear_pointer (&self->problems, qs_collection_unref);
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_PREPARING);
}

/* With no @exercise, it leads to the choice of them. */
static void
enter_learn (QsGoExerciseLauncher *self, QsGoExercise *exercise)
{
  stop_preparing (self);
  qs_go_learn_page_set_exercise (get_page (self), exercise);
  qs_go_session_set_mode (self->context.session, QS_GO_MODE_LEARN);
  qs_go_session_set_shown (self->context.session, TRUE);
}

static void
refuse (QsGoExerciseLauncher *self, const char *reason, const char *remedy, const char *action)
{
  enter_learn (self, NULL);
  qs_go_learn_home_refuse (get_home (self), reason, remedy, action);
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;

  stop_preparing (self);
  qs_go_learn_page_set_exercise (get_page (self), NULL);
}

/* Lessons */

static void
learn_rules_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (QsGoExercise) lessons = qs_go_lessons_new ();

  enter_learn (QS_GO_EXERCISE_LAUNCHER (user_data), lessons);
}

/* From Play or Study, it is the move on the board that the user wonders about. */
static void
watch_capture_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  QsGoSession *session = self->context.session;
  gboolean is_at_game = qs_go_mode_shows_game (qs_go_session_get_mode (session));

  enter_learn (self, NULL);
  qs_go_learn_page_watch_capture (get_page (self), qs_go_session_get_game (session), is_at_game);
}

/* Problems. They wait in Learn if the user has left it by the time that they are ready. */

static void
begin_preparing (QsGoExerciseLauncher *self)
{
  stop_preparing (self);
  self->preparing = g_cancellable_new ();
  qs_notice_bar_show (self->context.notices, QS_NOTICE_PREPARING, _ ("Opening…"), _ ("Cancel"),
                      "win.cancel-exercise");
}

static void
problems_copied_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (GError) error = NULL;
  QsGoSolved *solved = NULL;
  g_autoptr (QsGoProblemSet) set = qs_go_problem_set_copy_finish (result, &solved, &error);
  g_autoptr (QsGoExercise) exercise = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (set != NULL) {
    exercise = qs_go_problems_new (set, solved, qs_go_solved_find_first_unsolved (solved),
                                   _ ("Solve Problems"),
                                   qs_go_session_get_settings (self->context.session));
    qs_go_learn_home_set_problems (get_home (self), self->problems);
  }
  stop_preparing (self);
  qs_go_learn_page_set_exercise (get_page (self), exercise);
  if (exercise == NULL)
    qs_go_learn_home_refuse (get_home (self), error->message, _ ("_Open…"), "win.open-problems");
}

static void
copy_problems (QsGoExerciseLauncher *self, QsCollection *problems)
{
  begin_preparing (self);
  self->problems = qs_collection_ref (problems);
  qs_go_problem_set_copy_async (problems, self->preparing, problems_copied_cb, self);
}

static void
solve_problems_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;

  enter_learn (self, NULL);
  copy_problems (self, qs_go_learn_home_get_problems (get_home (self)));
}

static void
problems_loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QsGoDocument) document = qs_go_document_load_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (document == NULL) {
    qs_notice_bar_report (self->context.notices, QS_NOTICE_FAILURE, _ ("Could not open “%s”. %s."),
                          self->file_name, error->message);
    stop_preparing (self);
    return;
  }
  copy_problems (self, qs_go_document_get_collection (document));
}

/* The file never becomes the session's, whose Study would show the answers. */
static void
problems_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (GFile) file = qs_modal_choose_file_finish (result);

  if (file == NULL)
    return;

  enter_learn (self, NULL);
  begin_preparing (self);
  self->file_name = qs_file_dup_name (file);
  qs_go_document_load_async (file, NULL, self->preparing, problems_loaded_cb, self);
}

static void
open_problems_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (GListModel) filters = qs_record_filters_new_for_opening ();
  QsFileRequest request = { .title = _ ("Open Problems"), .filters = filters };

  qs_modal_choose_files_async (self->context.window, &request, problems_chosen_cb, self);
}

static void
open_problem_folder_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  QsFileRequest request = { .title = _ ("Open Problems"), .wants_folder = TRUE };

  qs_modal_choose_files_async (self->context.window, &request, problems_chosen_cb, self);
}

/* Our own problems */

static void
practice_loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoPractice) practice = qs_go_practice_load_finish (result);
  if (practice == NULL)
    return;

  QsGoExerciseLauncher *self = user_data;
  GSettings *settings = qs_go_session_get_settings (self->context.session);
  g_autoptr (QsGoExercise) exercise =
      self->theme == QS_LIFE_N_THEMES
          ? qs_go_practice_new_daily (practice, settings)
          : qs_go_practice_new_for_theme (practice, self->theme, settings);

  enter_learn (self, exercise);
}

static void
practise (QsGoExerciseLauncher *self, QsLifeTheme theme)
{
  g_auto (GStrv) names =
      qs_go_library_dup_names (qs_go_session_get_library (self->context.session));

  begin_preparing (self);
  self->theme = theme;
  qs_go_practice_load_async (qs_get_today (), (const char *const *) names, self->preparing,
                             practice_loaded_cb, self);
}

static void
daily_problems_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  practise (user_data, QS_LIFE_N_THEMES);
}

static void
practise_theme_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  practise (user_data, qs_life_theme_from_id (g_variant_get_string (id, NULL)));
}

/* The current game */

static void
ask_for_record (QsGoExerciseLauncher *self)
{
  refuse (self, _ ("First open a record that has moves"), _ ("_Open…"), "win.open");
}

static void
guess_moves_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  g_autoptr (QsGoExercise) exercise =
      qs_go_guessing_new (qs_go_session_get_game (self->context.session));

  if (exercise != NULL)
    enter_learn (self, exercise);
  else
    ask_for_record (self);
}

static void
retry (QsGoExerciseLauncher *self, QsGoColor color)
{
  QsGoSession *session = self->context.session;
  QsGoGame *game = qs_go_session_get_game (session);
  g_autoptr (QsGoExercise) exercise =
      qs_go_retrying_new (game, color, qs_go_session_get_settings (session));
  gboolean can_review = FALSE;

  g_object_get (qs_go_session_get_reviewer (session), "can-start", &can_review, NULL);
  if (exercise != NULL)
    enter_learn (self, exercise);
  else if (!qs_go_guessing_is_possible (game))
    ask_for_record (self);
  else if (can_review)
    refuse (self, _ ("No mistakes are known"), _ ("Review Game"), "learn.review");
  else
    refuse (self, _ ("No mistakes are known"), NULL, NULL);
}

static void
side_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const char *answer = qs_modal_ask_finish (result);

  if (g_strcmp0 (answer, "black") == 0)
    retry (QS_GO_EXERCISE_LAUNCHER (user_data), QS_GO_BLACK);
  else if (g_strcmp0 (answer, "white") == 0)
    retry (QS_GO_EXERCISE_LAUNCHER (user_data), QS_GO_WHITE);
}

static char *
describe_players (const QsGoNode *root)
{
  g_autofree char *black = qs_go_shorten_text (qs_go_node_dup_info (root, "PB"), MAX_NAME_LENGTH);
  g_autofree char *white = qs_go_shorten_text (qs_go_node_dup_info (root, "PW"), MAX_NAME_LENGTH);

  if (black[0] == '\0' || white[0] == '\0')
    return g_strdup ("");
  return g_strdup_printf (_ ("%s had Black, and %s had White."), black, white);
}

static void
ask_for_side (QsGoExerciseLauncher *self, QsGoGame *game)
{
  g_autofree char *players = describe_players (qs_go_game_get_root (game));
  QsQuestion question = {
    .heading = _ ("Whose Mistakes?"),
    .body = players,
    .answers = { { .id = "black", .label = _ ("_Black") },
                 { .id = "white", .label = _ ("_White") } },
  };

  enter_learn (self, NULL);
  qs_modal_ask_async (GTK_WIDGET (self->context.window), &question, side_chosen_cb, self);
}

static void
retry_mistakes_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoExerciseLauncher *self = user_data;
  QsGoGame *game = qs_go_session_get_game (self->context.session);
  QsGoColor person = qs_go_session_find_person (self->context.session);

  if (person != QS_GO_EMPTY)
    retry (self, person);
  else if (qs_go_retrying_count (game, QS_GO_WHITE) == 0)
    retry (self, QS_GO_BLACK);
  else if (qs_go_retrying_count (game, QS_GO_BLACK) == 0)
    retry (self, QS_GO_WHITE);
  else
    ask_for_side (self, game);
}

/* GObject */

static void
qs_go_exercise_launcher_dispose (GObject *object)
{
  QsGoExerciseLauncher *self = QS_GO_EXERCISE_LAUNCHER (object);

  qs_cancellable_clear (&self->preparing);
  g_clear_pointer (&self->file_name, g_free);
  g_clear_pointer (&self->problems, qs_collection_unref);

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
    { .name = "watch-capture", .activate = watch_capture_cb },
    { .name = "solve-problems", .activate = solve_problems_cb },
    { .name = "open-problems", .activate = open_problems_cb },
    { .name = "open-problem-folder", .activate = open_problem_folder_cb },
    { .name = "daily-problems", .activate = daily_problems_cb },
    { .name = "practise-theme", .activate = practise_theme_cb, .parameter_type = "s" },
    { .name = "guess-moves", .activate = guess_moves_cb },
    { .name = "retry-mistakes", .activate = retry_mistakes_cb },
    { .name = "cancel-exercise", .activate = cancel_cb },
  };

  g_return_val_if_fail (context != NULL, NULL);

  QsGoExerciseLauncher *self = g_object_new (QS_TYPE_GO_EXERCISE_LAUNCHER, NULL);

  self->context = *context;
  g_action_map_add_action_entries (context->actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (context->session, "notify::document", G_CALLBACK (stop_preparing), self,
                           G_CONNECT_SWAPPED);
  return self;
}
