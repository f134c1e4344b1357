#include "qs-queens-solve-mode.h"

#include "config.h"
#include "qs-label.h"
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
  GtkWidget *spinner;
  GtkWidget *cancel_button;
  GtkWidget *follow_button;
  GtkLabel *tally;
  GtkLabel *timer;
  GtkToggleButton *pencil;

  GtkWidget *sidebar;
  GtkLabel *title;
  GtkLabel *details;
  GtkSwitch *shading;
  QsQueensPuzzleForm *form;
};

G_DEFINE_FINAL_TYPE (QsQueensSolveMode, qs_queens_solve_mode, QS_TYPE_QUEENS_MODE)

/* The models' signals */

static void
say (QsQueensSolveMode *self, const char *text, const char *style)
{
  /* The dim one is the rules, which nobody wants to hear after each move. */
  if (g_strcmp0 (style, "dim-label") == 0)
    gtk_label_set_text (self->message, text);
  else
    qs_label_set_and_announce (self->message, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message), (const char *[]){ style, NULL });
}

static void
failed_cb (QsQueensSolveMode *self, const char *message)
{
  say (self, message, "error");
}

static void
ticked_cb (QsQueensSolveMode *self)
{
  qs_label_take_text (self->timer,
                      qs_words_for_time (qs_queens_game_get_progress (self->game)->seconds));
}

static void
show_tally (QsQueensSolveMode *self, int n_queens, int size)
{
  g_autofree char *words =
      g_strdup_printf (ngettext ("%d of %d queen", "%d of %d queens", size), n_queens, size);

  qs_label_set_and_announce (self->tally, words);
}

static void
game_changed_cb (QsQueensSolveMode *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const QsQueensProgress *progress = qs_queens_game_get_progress (self->game);
  QsQueensSet queens = qs_queens_game_get_all_queens (self->game);
  int size = progress->puzzle.size;
  gboolean solved = qs_queens_game_is_solved (self->game);

  qs_label_take_text (self->title, qs_queens_words_for_puzzle (progress));
  qs_label_take_text (self->details,
                      qs_queens_words_for_grade (size, qs_queens_game_get_grade (self->game)));
  show_tally (self, qs_queens_set_count (&queens), size);

  gtk_widget_action_set_enabled (widget, "puzzle.undo", qs_queens_game_can_undo (self->game));
  gtk_widget_action_set_enabled (widget, "puzzle.redo", qs_queens_game_can_redo (self->game));
  gtk_widget_action_set_enabled (widget, "puzzle.clear",
                                 !qs_queens_set_is_empty (&progress->queens) ||
                                     !qs_queens_set_is_empty (&progress->marks));
  gtk_widget_action_set_enabled (widget, "puzzle.hint", !solved);
  gtk_widget_action_set_enabled (widget, "puzzle.check", !solved);
}

static const char *
choose_style (QsQueensGame *game)
{
  const QsQueensProgress *progress = qs_queens_game_get_progress (game);

  if (qs_queens_has_conflict (&progress->puzzle, &progress->queens))
    return "error";
  return qs_queens_game_is_solved (game) ? "success" : "dim-label";
}

static void
coach_changed_cb (QsQueensSolveMode *self)
{
  QsQueensCoachState state = qs_queens_coach_get_state (self->coach);
  const QsQueensHint *hint = qs_queens_coach_get_hint (self->coach);
  gboolean busy = state == QS_QUEENS_COACH_PREPARING || state == QS_QUEENS_COACH_SEARCHING;
  g_autofree char *words = qs_queens_words_for_coach (self->coach, self->game);

  say (self, words, state == QS_QUEENS_COACH_IDLE ? choose_style (self->game) : NULL);
  g_object_set (self->spinner, "visible", busy, "spinning", busy, NULL);
  gtk_widget_set_visible (self->cancel_button, busy);
  gtk_widget_set_visible (self->follow_button,
                          hint != NULL && hint->kind != QS_QUEENS_HINT_NOTHING);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.cancel", state != QS_QUEENS_COACH_IDLE);
}

/* Actions */

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensGame *game = QS_QUEENS_SOLVE_MODE (widget)->game;

  if (g_str_equal (action, "puzzle.undo"))
    qs_queens_game_undo (game);
  else if (g_str_equal (action, "puzzle.redo"))
    qs_queens_game_redo (game);
  else
    qs_queens_game_clear (game);
}

/* Asking again does what the hint says. */
static void
hint_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensCoach *coach = QS_QUEENS_SOLVE_MODE (widget)->coach;
  const QsQueensHint *hint = qs_queens_coach_get_hint (coach);

  if (hint == NULL)
    qs_queens_coach_find_hint (coach);
  else if (hint->kind != QS_QUEENS_HINT_NOTHING)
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

  if (g_str_equal (action, "puzzle.daily"))
    qs_queens_coach_set_daily_puzzle (self->coach);
  else if (spec.grade == QS_QUEENS_UNGRADED)
    qs_queens_game_start (self->game, &(QsQueensPuzzle){ .size = spec.size }, 0);
  else
    qs_queens_coach_set_puzzle (self->coach, &spec, 0);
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
id_given_cb (const char *id, gpointer user_data)
{
  QsQueensSolveMode *self = user_data;

  if (self->coach == NULL)
    return;
  qs_queens_coach_open_id (self->coach, id);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsQueensSolveMode) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  id_given_cb (text != NULL ? text : "", self);
}

static void
open_id_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  if (!g_str_equal (action, "puzzle.paste"))
    qs_prompt_for_text (widget, _ ("Open a Puzzle by Its ID"), "", id_given_cb, widget);
  else if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, pasted_cb, g_object_ref (widget));
  else
    id_given_cb ("", widget);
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
qs_queens_solve_mode_dispose (GObject *object)
{
  QsQueensSolveMode *self = QS_QUEENS_SOLVE_MODE (object);

  g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (qs_queens_solve_mode_parent_class)->dispose (object);
}

static void
qs_queens_solve_mode_class_init (QsQueensSolveModeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_solve_mode_dispose;
  widget_class->map = qs_queens_solve_mode_map;
  widget_class->unmap = qs_queens_solve_mode_unmap;
  widget_class->grab_focus = qs_queens_solve_mode_grab_focus;
  QS_QUEENS_MODE_CLASS (klass)->take_picture = qs_queens_solve_mode_take_picture;

  gtk_widget_class_install_action (widget_class, "puzzle.undo", NULL, edit_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.redo", NULL, edit_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.clear", NULL, edit_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.hint", NULL, hint_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.check", NULL, check_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.cancel", NULL, cancel_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.new", NULL, new_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.daily", NULL, new_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.copy-id", NULL, copy_id_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.open-id", NULL, open_id_cb);
  gtk_widget_class_install_action (widget_class, "puzzle.paste", NULL, open_id_cb);

  g_type_ensure (QS_TYPE_QUEENS_GAME_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_PUZZLE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/solve/queens-solve-mode.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, message);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, spinner);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, follow_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, tally);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, timer);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, pencil);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, title);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, details);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, shading);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSolveMode, form);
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

static void
qs_queens_solve_mode_init (QsQueensSolveMode *self)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->game = get_shared_game (&error);
  self->coach = qs_queens_coach_new (self->game);
  qs_queens_game_view_set_game (self->view, self->game, self->coach);
  qs_board_view_take_typing (QS_BOARD_VIEW (self->view), GTK_WIDGET (self));
  g_object_bind_property (self->pencil, "active", self->view, "pencil", G_BINDING_DEFAULT);
  g_object_bind_property (self->shading, "active", self->view, "shade-attacks", G_BINDING_DEFAULT);

  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (game_changed_cb), self);
  g_signal_connect_swapped (self->game, "ticked", G_CALLBACK (ticked_cb), self);
  g_signal_connect_swapped (self->game, "failed", G_CALLBACK (failed_cb), self);
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (coach_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "failed", G_CALLBACK (failed_cb), self, G_CONNECT_SWAPPED);

  game_changed_cb (self);
  ticked_cb (self);
  coach_changed_cb (self);
  if (error != NULL)
    failed_cb (self, error->message);
}

GtkWidget *
qs_queens_solve_mode_new (GSettings *settings)
{
  QsQueensSolveMode *self = g_object_new (QS_TYPE_QUEENS_SOLVE_MODE, NULL);

  qs_queens_mode_follow_settings (settings, self->view, self->sidebar);
  qs_queens_puzzle_form_set_settings (self->form, settings);
  g_settings_bind (settings, "shade-attacks", self->shading, "active", G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (self);
}
