#include "qs-queens-solve-mode.h"

#include "config.h"
#include "qs-label.h"
#include "qs-notifier.h"
#include "qs-prompt.h"
#include "qs-queens-game-view.h"
#include "qs-queens-game-words.h"
#include "qs-queens-puzzle-form.h"
#include "qs-words.h"

#include <glib/gi18n.h>

struct _QsQueensSolveMode {
  QsQueensMode parent_instance;

  QsQueensGame *game; /* The application's. */
  QsQueensCoach *coach;

  QsQueensGameView *view;
  GtkLabel *message;
  GtkLabel *queen_count;
  GtkWidget *sidebar;
  QsQueensPuzzleForm *form;
};

G_DEFINE_FINAL_TYPE (QsQueensSolveMode, qs_queens_solve_mode, QS_TYPE_QUEENS_MODE)

enum {
  PROP_GAME = 1,
  PROP_COACH,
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
make_details (QsQueensSolveMode *self, int size, QsQueensGrade grade)
{
  return qs_queens_words_for_grade (size, grade);
}

static char *
format_time (QsQueensSolveMode *self, guint seconds)
{
  return qs_words_format_duration (seconds);
}

/* The models' signals */

/* @css_class may be NULL. */
static void
set_message_style (QsQueensSolveMode *self, const char *css_class)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self->message), (const char *[]){ css_class, NULL });
}

static void
announce_message (QsQueensSolveMode *self, const char *text, const char *css_class)
{
  qs_label_set_and_announce (self->message, text);
  set_message_style (self, css_class);
}

static void
failed_cb (QsQueensSolveMode *self, const char *message)
{
  announce_message (self, message, "error");
}

static void
update_message (QsQueensSolveMode *self)
{
  const QsQueensProgress *progress = qs_queens_game_get_progress (self->game);
  g_autofree char *words = qs_queens_words_for_coach (self->coach, self->game);

  if (qs_queens_coach_get_state (self->coach) != QS_QUEENS_COACH_IDLE) {
    announce_message (self, words, NULL);
  } else if (qs_queens_has_conflict (&progress->puzzle, &progress->queens)) {
    announce_message (self, words, "error");
  } else if (qs_queens_game_is_solved (self->game)) {
    announce_message (self, words, "success");
  } else {
    /* These are the rules, which nobody wants to hear after each move. */
    gtk_label_set_text (self->message, words);
    set_message_style (self, "dim-label");
  }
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

  gtk_widget_action_set_enabled (widget, "puzzle.hint", !solved);
  gtk_widget_action_set_enabled (widget, "puzzle.check", !solved);
  gtk_widget_action_set_enabled (widget, "puzzle.cancel", !idle);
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

/* Asking again does what the hint says. */
static void
hint_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensCoach *coach = QS_QUEENS_SOLVE_MODE (widget)->coach;

  if (qs_queens_coach_get_hint (coach) == NULL)
    qs_queens_coach_find_hint (coach);
  else if (qs_queens_coach_can_follow_hint (coach))
    qs_queens_coach_follow_hint (coach);
}

static void
check_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_coach_check (QS_QUEENS_SOLVE_MODE (widget)->coach);
}

static void
cancel_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_coach_cancel (QS_QUEENS_SOLVE_MODE (widget)->coach);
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
daily_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_coach_start_daily_puzzle (QS_QUEENS_SOLVE_MODE (widget)->coach);
  gtk_widget_grab_focus (widget);
}

static void
copy_id_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (widget);
  g_autofree char *id = qs_queens_puzzle_to_id (&qs_queens_game_get_progress (self->game)->puzzle);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), id);
  qs_board_view_show_note (QS_BOARD_VIEW (self->view), _ ("Puzzle ID copied"), -1, -1);
}

static void
open_id (QsQueensSolveMode *self, const char *id)
{
  /* The window may have closed while the clipboard was being read. */
  if (self->coach == NULL)
    return;
  qs_queens_coach_open_id (self->coach, id);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
id_given_cb (const char *id, gpointer user_data)
{
  open_id (user_data, id);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsQueensSolveMode) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  open_id (self, text != NULL ? text : "");
}

static void
open_id_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_prompt_for_text (widget, _ ("Open a Puzzle by Its ID"), "", id_given_cb, widget);
}

/* A clipboard without text is refused like any other text that is no ID. */
static void
paste_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, pasted_cb, g_object_ref (widget));
  else
    open_id (QS_QUEENS_SOLVE_MODE (widget), "");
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
  GTK_WIDGET_CLASS (qs_queens_solve_mode_parent_class)->map (widget);
  qs_queens_game_add_viewer (QS_QUEENS_SOLVE_MODE (widget)->game);
}

static void
qs_queens_solve_mode_unmap (GtkWidget *widget)
{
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
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_solve_mode_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_SOLVE_MODE);
  g_clear_object (&QS_QUEENS_SOLVE_MODE (object)->coach);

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

  g_type_ensure (QS_TYPE_QUEENS_GAME_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_PUZZLE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/solve/queens-solve-mode.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, message);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, queen_count);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, form);
  gtk_widget_class_bind_template_callback (widget_class, make_title);
  gtk_widget_class_bind_template_callback (widget_class, make_details);
  gtk_widget_class_bind_template_callback (widget_class, format_time);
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

  gtk_widget_init_template (GTK_WIDGET (self));
  qs_queens_game_view_set_game (self->view, self->game, self->coach);
  qs_board_view_capture_typing (QS_BOARD_VIEW (self->view), GTK_WIDGET (self));

  follow (self, G_OBJECT (self->game), "board-changed", update_message);
  follow (self, G_OBJECT (self->coach), "notify::state", update_message);
  follow (self, G_OBJECT (self->game), "notify::n-queens", update_queen_count);
  follow (self, G_OBJECT (self->game), "notify::size", update_queen_count);
  follow (self, G_OBJECT (self->game), "notify::can-undo", update_edit_actions);
  follow (self, G_OBJECT (self->game), "notify::can-redo", update_edit_actions);
  follow (self, G_OBJECT (self->game), "notify::can-clear", update_edit_actions);
  follow (self, G_OBJECT (self->game), "notify::solved", update_coach_actions);
  follow (self, G_OBJECT (self->coach), "notify::state", update_coach_actions);
  g_signal_connect_object (self->game, "save-failed", G_CALLBACK (failed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "open-failed", G_CALLBACK (failed_cb), self,
                           G_CONNECT_SWAPPED);

  if (error != NULL)
    failed_cb (self, error->message);
}

GtkWidget *
qs_queens_solve_mode_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensSolveMode *self = g_object_new (QS_TYPE_QUEENS_SOLVE_MODE, NULL);

  qs_queens_mode_follow_settings (settings, QS_CHESS_VIEW (self->view), self->sidebar);
  qs_queens_puzzle_form_set_settings (self->form, settings);
  g_settings_bind (settings, "shade-attacks", self->view, "shade-attacks", G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (self);
}
