#include "qs-queens-solve-mode.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-label.h"
#include "qs-modal.h"
#include "qs-notifier.h"
#include "qs-queens-calendar.h"
#include "qs-queens-game-view.h"
#include "qs-queens-game-words.h"
#include "qs-queens-hint-words.h"
#include "qs-queens-opener.h"
#include "qs-queens-puzzle-form.h"
#include "qs-stepper.h"
#include "qs-today.h"
#include "qs-words.h"

#include <glib/gi18n.h>

struct _QsQueensSolveMode {
  QsQueensMode parent_instance;

  QsQueensGame *game; /* The application's. */
  QsQueensCoach *coach;
  QsQueensWalkthrough *walkthrough;
  QsQueensOpener *opener;
  GSettings *settings;

  QsQueensGameView *view;
  GtkStack *narration; /* As high as the rules, so that the board holds still. */
  GtkLabel *rules;
  GtkWidget *message_bar;
  GtkLabel *message;
  GtkLabel *load_failure;
  GtkLabel *queen_count;
  QsStepper *stepper;
  GtkWidget *sidebar;
  QsQueensPuzzleForm *form;
};

G_DEFINE_FINAL_TYPE (QsQueensSolveMode, qs_queens_solve_mode, QS_TYPE_QUEENS_MODE)

enum {
  PROP_GAME = 1,
  PROP_COACH,
  PROP_WALKTHROUGH,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* For the template's bindings */

static char *
make_title (QsQueensSolveMode *self, const QsQueensPuzzle *puzzle, guint day)
{
  return qs_queens_words_for_puzzle (puzzle, day);
}

static char *
make_details (QsQueensSolveMode *self, int size, QsQueensGrade grade, guint day, guint streak)
{
  g_autofree char *details = qs_queens_words_for_grade (size, grade);
  g_autofree char *days = day != 0 && streak > 0 ? qs_queens_words_for_streak (streak) : NULL;

  return g_strjoin (" · ", details, days, NULL);
}

static char *
format_time (QsQueensSolveMode *self, guint seconds)
{
  return qs_words_format_duration (seconds);
}

static gboolean
is_unset (QsQueensSolveMode *self, gboolean value)
{
  return !value;
}

static gboolean
is_either (QsQueensSolveMode *self, gboolean first, gboolean second)
{
  return first || second;
}

/* The models' signals */

/* @css_class may be NULL. */
static void
announce_message (QsQueensSolveMode *self, const char *text, const char *css_class)
{
  gtk_stack_set_visible_child (self->narration, self->message_bar);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message), (const char *[]){ css_class, NULL });
  qs_label_set_and_announce (self->message, text);
}

/* Shows the rules again, without announcing them. */
static void
clear_message (QsQueensSolveMode *self)
{
  gtk_stack_set_visible_child (self->narration, GTK_WIDGET (self->rules));
  gtk_label_set_text (self->message, "");
}

static void
failed_cb (QsQueensSolveMode *self, const char *message)
{
  announce_message (self, message, "error");
}

static void
update_rules (QsQueensSolveMode *self)
{
  const QsQueensPuzzle *puzzle = &qs_queens_game_get_progress (self->game)->puzzle;
  gboolean cycles = FALSE;

  g_object_get (self->view, "cycle", &cycles, NULL);
  qs_label_take_text (self->rules, qs_queens_words_for_rules (puzzle, cycles));
}

static void
update_message (QsQueensSolveMode *self)
{
  const QsQueensProgress *progress = qs_queens_game_get_progress (self->game);
  const QsQueensProofStep *step = qs_queens_walkthrough_get_step (self->walkthrough);
  gboolean has_letters = qs_chess_view_get_scene (QS_CHESS_VIEW (self->view))->has_letters;
  g_autofree char *words =
      step != NULL ? qs_queens_words_for_hint (&progress->puzzle, &step->hint, has_letters)
                   : qs_queens_words_for_coach (self->coach, self->game, has_letters);

  /* The stepper needs the room that is kept for the rules. */
  gtk_widget_set_visible (GTK_WIDGET (self->rules), step == NULL);
  if (words == NULL)
    clear_message (self);
  else if (step != NULL || qs_queens_coach_get_state (self->coach) != QS_QUEENS_COACH_IDLE)
    announce_message (self, words, NULL);
  else
    announce_message (self, words, qs_queens_game_is_solved (self->game) ? "success" : "error");
}

static void
update_queen_count (QsQueensSolveMode *self)
{
  QsQueensSet queens = qs_queens_game_get_all_queens (self->game);
  int size = qs_queens_game_get_progress (self->game)->puzzle.size;
  g_autofree char *words = g_strdup_printf (ngettext ("%d of %d queen", "%d of %d queens", size),
                                            qs_queens_set_count (&queens), size);

  qs_label_set_and_announce (self->queen_count, words);
}

static void
update_edit_actions (QsQueensSolveMode *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "puzzle.undo", qs_queens_game_can_undo (self->game));
  gtk_widget_action_set_enabled (widget, "puzzle.redo", qs_queens_game_can_redo (self->game));
  gtk_widget_action_set_enabled (widget, "puzzle.clear", qs_queens_game_can_clear (self->game));
}

static void
update_coach_actions (QsQueensSolveMode *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean solved = qs_queens_game_is_solved (self->game);
  gboolean idle = qs_queens_coach_get_state (self->coach) == QS_QUEENS_COACH_IDLE;
  gboolean has_steps = qs_queens_game_get_grade (self->game) != QS_QUEENS_UNGRADED &&
                       qs_queens_game_can_clear (self->game);
  gboolean is_walking_through = qs_queens_walkthrough_is_busy (self->walkthrough) ||
                                qs_queens_walkthrough_get_step (self->walkthrough) != NULL;

  gtk_widget_action_set_enabled (widget, "puzzle.hint", !solved);
  gtk_widget_action_set_enabled (widget, "puzzle.check", !solved);
  gtk_widget_action_set_enabled (widget, "puzzle.cancel", !idle || is_walking_through);
  gtk_widget_action_set_enabled (widget, "puzzle.copy-result", solved);
  gtk_widget_action_set_enabled (widget, "puzzle.replay", solved && has_steps);
}

static void
update_stepper (QsQueensSolveMode *self)
{
  guint count = qs_queens_walkthrough_get_n_steps (self->walkthrough);
  guint index = qs_queens_walkthrough_get_index (self->walkthrough);

  if (count == 0)
    return;

  g_autofree char *caption = g_strdup_printf (_ ("Step %'u of %'u"), index + 1, count);
  g_autofree char *longest = g_strdup_printf (_ ("Step %'u of %'u"), count, count);

  qs_stepper_show (self->stepper, index, count - 1, caption, longest);
}

static void
index_requested_cb (QsQueensSolveMode *self, guint index)
{
  qs_queens_walkthrough_go_to (self->walkthrough, index);
}

/* Each kind of board has a setting of its own. */
static void
bind_cycle (QsQueensSolveMode *self)
{
  gboolean has_regions = qs_queens_game_get_progress (self->game)->puzzle.has_regions;

  g_settings_unbind (self->view, "cycle");
  g_settings_bind (self->settings, has_regions ? "cycle-on-regions" : "cycle-on-chessboards",
                   self->view, "cycle", G_SETTINGS_BIND_DEFAULT);
}

/* Actions */

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_game_undo (QS_QUEENS_SOLVE_MODE (widget)->game);
}

static void
redo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_game_redo (QS_QUEENS_SOLVE_MODE (widget)->game);
}

static void
clear_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_game_clear (QS_QUEENS_SOLVE_MODE (widget)->game);
}

static void
follow_hint (QsQueensSolveMode *self)
{
  QsQueensSet targets = qs_queens_coach_get_hint (self->coach)->targets;

  qs_queens_coach_follow_hint (self->coach);
  QS_QUEENS_SET_FOREACH (square, &targets)
    qs_chess_view_announce_square (QS_CHESS_VIEW (self->view), square);
}

/* Asking again does what the hint says. */
static void
hint_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (widget);

  if (qs_queens_coach_get_hint (self->coach) == NULL)
    qs_queens_coach_find_hint (self->coach);
  else if (qs_queens_coach_can_follow_hint (self->coach))
    follow_hint (self);
}

static void
check_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_coach_check (QS_QUEENS_SOLVE_MODE (widget)->coach);
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (widget);

  qs_queens_coach_cancel (self->coach);
  qs_queens_walkthrough_stop (self->walkthrough);
  gtk_widget_grab_focus (widget);
}

static void
new_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (widget);
  QsQueensPuzzleSpec spec = qs_queens_puzzle_form_get_spec (self->form);

  qs_queens_coach_start_puzzle (self->coach, &spec);
  gtk_widget_grab_focus (widget);
}

static void
open_day (QsQueensSolveMode *self, guint day)
{
  qs_queens_coach_open_day (self->coach, day);
  gtk_widget_grab_focus (GTK_WIDGET (self));

  /* Any other day is announced while its puzzle is made. */
  if (qs_queens_coach_get_state (self->coach) == QS_QUEENS_COACH_IDLE) {
    const QsQueensPuzzle *puzzle = &qs_queens_game_get_progress (self->game)->puzzle;
    g_autofree char *title = qs_queens_words_for_puzzle (puzzle, day);

    qs_announce (GTK_WIDGET (self), title);
  }
}

static void
check_date (QsQueensSolveMode *self)
{
  guint32 today = qs_get_today ();

  if (qs_queens_game_begin_day (self->game, today))
    qs_queens_coach_open_day (self->coach, today);
}

static void
daily_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  check_date (QS_QUEENS_SOLVE_MODE (widget));
  open_day (QS_QUEENS_SOLVE_MODE (widget), qs_get_today ());
}

static void
calendar_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *calendar = qs_queens_calendar_new (QS_QUEENS_SOLVE_MODE (widget)->game);

  g_signal_connect_object (calendar, "day-chosen", G_CALLBACK (open_day), widget,
                           G_CONNECT_SWAPPED);
  qs_modal_present (calendar, widget);
}

static void
replay_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_walkthrough_start (QS_QUEENS_SOLVE_MODE (widget)->walkthrough);
  gtk_widget_grab_focus (widget);
}

static void
copy_text (QsQueensSolveMode *self, const char *text, const char *note)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  qs_board_view_show_note (QS_BOARD_VIEW (self->view), note, -1, -1);
}

static void
copy_id_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (widget);
  g_autofree char *id = qs_queens_puzzle_to_id (&qs_queens_game_get_progress (self->game)->puzzle);

  copy_text (self, id, _ ("Puzzle ID copied"));
}

static void
copy_result_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (widget);
  g_autofree char *result = qs_queens_words_for_result (self->game);

  copy_text (self, result, _ ("Result copied: it does not give the solution away"));
}

static void
open_id_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_opener_ask_for_id (QS_QUEENS_SOLVE_MODE (widget)->opener);
}

static void
paste_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_opener_paste (QS_QUEENS_SOLVE_MODE (widget)->opener);
}

static void
paint_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_opener_paint (QS_QUEENS_SOLVE_MODE (widget)->opener);
}

/* Overrides */

static gboolean
qs_queens_solve_mode_take_picture (QsQueensMode *mode, QsQueensPicture *picture)
{
  picture->scene = *qs_chess_view_get_scene (QS_CHESS_VIEW (QS_QUEENS_SOLVE_MODE (mode)->view));
  return TRUE;
}

static gboolean
qs_queens_solve_mode_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (QS_QUEENS_SOLVE_MODE (widget)->view));
}

static void
qs_queens_solve_mode_map (GtkWidget *widget)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (widget);

  GTK_WIDGET_CLASS (qs_queens_solve_mode_parent_class)->map (widget);
  qs_queens_game_add_viewer (self->game);

  /* A window may stay open overnight, and an idle one must not wake to look at the clock. */
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (check_date), self, G_CONNECT_SWAPPED);
  check_date (self);
}

static void
qs_queens_solve_mode_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), check_date, widget);
  qs_queens_game_remove_viewer (QS_QUEENS_SOLVE_MODE (widget)->game);
  GTK_WIDGET_CLASS (qs_queens_solve_mode_parent_class)->unmap (widget);
}

static void
qs_queens_solve_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (object);

  switch (id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  case PROP_COACH:
    g_value_set_object (value, self->coach);
    break;
  case PROP_WALKTHROUGH:
    g_value_set_object (value, self->walkthrough);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_solve_mode_dispose (GObject *object)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (object);

  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_SOLVE_MODE);
  g_clear_object (&self->opener);
  g_clear_object (&self->walkthrough);
  g_clear_object (&self->coach);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_queens_solve_mode_parent_class)->dispose (object);
}

static void
qs_queens_solve_mode_class_init (QsQueensSolveModeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_queens_solve_mode_get_property;
  object_class->dispose = qs_queens_solve_mode_dispose;
  widget_class->map = qs_queens_solve_mode_map;
  widget_class->unmap = qs_queens_solve_mode_unmap;
  widget_class->grab_focus = qs_queens_solve_mode_grab_focus;
  QS_QUEENS_MODE_CLASS (klass)->take_picture = qs_queens_solve_mode_take_picture;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, QS_TYPE_QUEENS_GAME, QS_PARAM_READABLE);
  properties[PROP_COACH] =
      g_param_spec_object ("coach", NULL, NULL, QS_TYPE_QUEENS_COACH, QS_PARAM_READABLE);
  properties[PROP_WALKTHROUGH] = g_param_spec_object (
      "walkthrough", NULL, NULL, QS_TYPE_QUEENS_WALKTHROUGH, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "puzzle.undo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.redo", NULL, redo_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.clear", NULL, clear_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.hint", NULL, hint_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.check", NULL, check_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.cancel", NULL, cancel_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.new", NULL, new_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.daily", NULL, daily_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.copy-id", NULL, copy_id_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.open-id", NULL, open_id_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.paste", NULL, paste_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.paint", NULL, paint_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.calendar", NULL, calendar_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.copy-result", NULL, copy_result_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.replay", NULL, replay_cb);

  g_type_ensure (QS_TYPE_QUEENS_GAME_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_PUZZLE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/solve/queens-solve-mode.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, narration);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, rules);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, message_bar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, message);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, load_failure);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, queen_count);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, form);
  gtk_widget_class_bind_template_callback (widget_class, make_title);
  gtk_widget_class_bind_template_callback (widget_class, make_details);
  gtk_widget_class_bind_template_callback (widget_class, format_time);
  gtk_widget_class_bind_template_callback (widget_class, is_unset);
  gtk_widget_class_bind_template_callback (widget_class, is_either);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
}

/* All windows show one game, for it has one file. */
static QsQueensGame *
get_shared_game (GError **error)
{
  GObject *application = G_OBJECT (g_application_get_default ());
  QsQueensGame *game = g_object_get_data (application, "queens-game");

  if (game == NULL) {
    game = qs_queens_game_new (error);
    g_object_set_data_full (application, "queens-game", game, g_object_unref);
    g_signal_connect_swapped (application, "shutdown", G_CALLBACK (qs_queens_game_flush), game);
  }
  return game;
}

/* Calls @update now, and whenever @model emits @signal. */
static void
follow (QsQueensSolveMode *self, GObject *model, const char *signal,
        void (*update) (QsQueensSolveMode *self))
{
  g_signal_connect_object (model, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
qs_queens_solve_mode_init (QsQueensSolveMode *self)
{
  g_autoptr (GError) error = NULL;

  self->game = get_shared_game (&error);
  self->coach = qs_queens_coach_new (self->game);
  self->walkthrough = qs_queens_walkthrough_new (self->game);

  gtk_widget_init_template (GTK_WIDGET (self));
  qs_queens_game_view_set_game (self->view, self->game, self->coach, self->walkthrough);
  qs_board_view_capture_typing (QS_BOARD_VIEW (self->view), GTK_WIDGET (self));

  follow (self, G_OBJECT (self->game), "board-changed", update_message);
  follow (self, G_OBJECT (self->coach), "notify::state", update_message);
  follow (self, G_OBJECT (self->walkthrough), "notify::step", update_message);
  follow (self, G_OBJECT (self->view), "notify::cycle", update_rules);
  follow (self, G_OBJECT (self->game), "notify::puzzle", update_rules);
  follow (self, G_OBJECT (self->view), "notify::letters", update_message);
  follow (self, G_OBJECT (self->walkthrough), "notify::step", update_stepper);
  follow (self, G_OBJECT (self->game), "notify::n-queens", update_queen_count);
  follow (self, G_OBJECT (self->game), "notify::size", update_queen_count);
  follow (self, G_OBJECT (self->game), "notify::can-undo", update_edit_actions);
  follow (self, G_OBJECT (self->game), "notify::can-redo", update_edit_actions);
  follow (self, G_OBJECT (self->game), "notify::can-clear", update_edit_actions);
  follow (self, G_OBJECT (self->game), "notify::solved", update_coach_actions);
  follow (self, G_OBJECT (self->coach), "notify::state", update_coach_actions);
  follow (self, G_OBJECT (self->game), "notify::grade", update_coach_actions);
  follow (self, G_OBJECT (self->walkthrough), "notify::busy", update_coach_actions);
  follow (self, G_OBJECT (self->walkthrough), "notify::active", update_coach_actions);
  g_signal_connect_object (self->game, "save-failed", G_CALLBACK (failed_cb), self,
                           G_CONNECT_SWAPPED);

  /* It has a label of its own, since the message under the board would soon be replaced. */
  gtk_widget_set_visible (GTK_WIDGET (self->load_failure), error != NULL);
  if (error != NULL)
    gtk_label_set_text (self->load_failure, error->message);
}

GtkWidget *
qs_queens_solve_mode_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensSolveMode *self = g_object_new (QS_TYPE_QUEENS_SOLVE_MODE, NULL);

  self->settings = g_object_ref (settings);
  self->opener = qs_queens_opener_new (GTK_WIDGET (self), self->coach, settings);
  g_signal_connect_object (self->opener, "failed", G_CALLBACK (failed_cb), self, G_CONNECT_SWAPPED);

  qs_queens_mode_follow_settings (settings, QS_CHESS_VIEW (self->view), self->sidebar);
  qs_queens_puzzle_form_set_settings (self->form, settings);
  g_settings_bind (settings, "shade-attacks", self->view, "shade-attacks", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "auto-cross", self->view, "auto-cross", G_SETTINGS_BIND_DEFAULT);
  qs_chess_view_follow_letters (QS_CHESS_VIEW (self->view), settings);
  follow (self, G_OBJECT (self->game), "notify::puzzle", bind_cycle);
  return GTK_WIDGET (self);
}
