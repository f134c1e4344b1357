#include "qs-exercise-window.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-board-pane.h"
#include "qs-go-card-view.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-prose-buffer.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <string.h>

struct _QsExerciseWindow {
  AdwWindow parent_instance;

  QsGoExercise *exercise;

  QsGoCardView *view;
  GtkLabel *heading;
  GtkLabel *progress;
  GtkLabel *verdict;
  GtkLabel *text;
  GtkWidget *steps;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (QsExerciseWindow, qs_exercise_window, ADW_TYPE_WINDOW)

static char *
describe_verdict (const QsGoCard *card)
{
  if (card->state == QS_GO_EXERCISE_RIGHT)
    return g_strdup (_ ("Well Done"));
  if (card->state == QS_GO_EXERCISE_WRONG)
    return g_strdup (_ ("Not Like That"));
  if (card->suggested.point == QS_GO_NO_POINT)
    return g_strdup ("");

  g_autofree char *answer =
      qs_go_words_for_move (card->suggested.point, qs_go_game_get_setup (card->game)->height);
  return g_strdup_printf (_ ("Try %s"), answer);
}

static const char *
choose_verdict_style (const QsGoCard *card)
{
  switch (card->state) {
  case QS_GO_EXERCISE_RIGHT:
    return "success";
  case QS_GO_EXERCISE_WRONG:
    return "error";
  default:
    return "accent";
  }
}

static void
show_verdict (QsExerciseWindow *self, const QsGoCard *card)
{
  g_autofree char *words = describe_verdict (card);
  g_autofree char *spoken = g_strjoin (" ", words, card->text, NULL);
  const char *classes[] = { "name", choose_verdict_style (card), NULL };

  gtk_label_set_text (self->verdict, words);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict), classes);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), words[0] != '\0');
  qs_announce (GTK_WIDGET (self), g_strstrip (spoken));
}

static void
card_changed_cb (QsExerciseWindow *self)
{
  const QsGoCard *card = qs_go_exercise_get_card (self->exercise);
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_next = card->index + 1 < card->count;

  qs_go_card_view_show (self->view, self->exercise);
  gtk_label_set_text (self->heading, card->heading);
  qs_label_take_text (self->progress, card->task != NULL
                                          ? g_strjoin (" · ", card->task, card->progress, NULL)
                                          : g_strdup (card->progress));
  qs_label_take_text (self->text, qs_prose_add_breaks (card->text, strlen (card->text)));
  gtk_widget_set_visible (GTK_WIDGET (self->text), card->text[0] != '\0');
  show_verdict (self, card);

  gtk_widget_set_visible (self->steps, card->count > 1);
  gtk_widget_action_set_enabled (widget, "study.previous", card->index > 0);
  gtk_widget_action_set_enabled (widget, "study.next", has_next);
  qs_widget_toggle_css_class (self->next_button, "suggested-action",
                              has_next && card->state == QS_GO_EXERCISE_RIGHT);
}

static void
point_activated_cb (QsExerciseWindow *self, int column, int row)
{
  g_autoptr (GError) error = NULL;

  if (qs_go_exercise_answer (self->exercise, qs_go_card_view_get_point (self->view, column, row),
                             &error))
    qs_board_view_play_sound (QS_BOARD_VIEW (self->view), 0);
  else
    qs_board_view_show_note (QS_BOARD_VIEW (self->view), error->message, column, row);
}

static guint
get_index (QsExerciseWindow *self)
{
  return qs_go_exercise_get_card (self->exercise)->index;
}

static void
go_to_card (QsExerciseWindow *self, guint index)
{
  qs_go_exercise_go_to (self->exercise, index);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
previous_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsExerciseWindow *self = QS_EXERCISE_WINDOW (widget);

  go_to_card (self, get_index (self) - 1);
}

static void
again_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsExerciseWindow *self = QS_EXERCISE_WINDOW (widget);

  go_to_card (self, get_index (self));
}

static void
next_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsExerciseWindow *self = QS_EXERCISE_WINDOW (widget);

  go_to_card (self, get_index (self) + 1);
}

static void
reveal_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_exercise_reveal (QS_EXERCISE_WINDOW (widget)->exercise);
}

static void
pass_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_exercise_answer (QS_EXERCISE_WINDOW (widget)->exercise, QS_GO_PASS, NULL);
}

static void
qs_exercise_window_dispose (GObject *object)
{
  QsExerciseWindow *self = QS_EXERCISE_WINDOW (object);

  if (self->exercise != NULL)
    g_signal_handlers_disconnect_by_data (self->exercise, self);
  g_clear_object (&self->exercise);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_EXERCISE_WINDOW);

  G_OBJECT_CLASS (qs_exercise_window_parent_class)->dispose (object);
}

static void
qs_exercise_window_class_init (QsExerciseWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_exercise_window_dispose;

  gtk_widget_class_install_action (widget_class, "study.previous", NULL, previous_cb);
  gtk_widget_class_install_action (widget_class, "study.again", NULL, again_cb);
  gtk_widget_class_install_action (widget_class, "study.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "study.reveal", NULL, reveal_cb);
  gtk_widget_class_install_action (widget_class, "study.pass", NULL, pass_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "study.again",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "study.reveal",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_ALT_MASK, "study.pass", NULL);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_GO_CARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/learn/exercise-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QsExerciseWindow, view);
  gtk_widget_class_bind_template_child (widget_class, QsExerciseWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, QsExerciseWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, QsExerciseWindow, verdict);
  gtk_widget_class_bind_template_child (widget_class, QsExerciseWindow, text);
  gtk_widget_class_bind_template_child (widget_class, QsExerciseWindow, steps);
  gtk_widget_class_bind_template_child (widget_class, QsExerciseWindow, next_button);
  gtk_widget_class_bind_template_callback (widget_class, point_activated_cb);
}

static void
qs_exercise_window_init (QsExerciseWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_exercise_window_new (GSettings *settings, const char *title, QsGoExercise *exercise)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (QS_IS_GO_EXERCISE (exercise), NULL);

  QsExerciseWindow *self = g_object_new (QS_TYPE_EXERCISE_WINDOW, "title", title, NULL);

  self->exercise = g_object_ref (exercise);
  g_signal_connect_swapped (exercise, "notify::card", G_CALLBACK (card_changed_cb), self);
  card_changed_cb (self);
  qs_board_view_set_settings (QS_BOARD_VIEW (self->view), settings);
  g_object_set (self->view, "show-coordinates", TRUE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return GTK_WIDGET (self);
}
