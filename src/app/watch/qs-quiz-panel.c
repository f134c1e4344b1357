#include "qs-quiz-panel.h"

#include "config.h"
#include "qs-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define N_COLUMNS 2

struct _QsQuizPanel {
  GtkBox parent_instance;

  QsQuiz *quiz;

  GtkLabel *question;
  GtkLabel *score;
  GtkGrid *answers;
  GtkWidget *buttons[QS_MAX_ANSWERS];
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (QsQuizPanel, qs_quiz_panel, GTK_TYPE_BOX)

static char *
describe_state (QsQuiz *quiz)
{
  const QsQuizQuestion *question = qs_quiz_get_question (quiz);

  switch (qs_quiz_get_state (quiz)) {
  case QS_QUIZ_ASKING:
    return g_strdup (question->text);
  case QS_QUIZ_RIGHT:
    return g_strdup (_ ("Well Done"));
  case QS_QUIZ_WRONG:
  case QS_QUIZ_REVEALED:
    return g_strdup_printf (_ ("The answer was “%s”"), question->answers[question->right_answer]);
  case QS_QUIZ_OVER:
    return g_strdup (_ ("No question is left"));
  default:
    return g_strdup (_ ("Playing stops at the next decision"));
  }
}

static void
show_answers (QsQuizPanel *self, const QsQuizQuestion *question)
{
  for (int i = 0; i < QS_MAX_ANSWERS; i++) {
    gtk_widget_set_visible (self->buttons[i], question->answers[i] != NULL);
    if (question->answers[i] != NULL) {
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))),
                          question->answers[i]);
      qs_widget_set_accessible_name (self->buttons[i], question->answers[i]);
    }
  }
}

static void
update (QsQuizPanel *self)
{
  QsQuizState state = qs_quiz_get_state (self->quiz);
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_autofree char *words = describe_state (self->quiz);

  gtk_widget_set_visible (GTK_WIDGET (self), qs_quiz_is_active (self->quiz));
  if (!qs_quiz_is_active (self->quiz))
    return;

  qs_label_set_and_announce (self->question, words);
  qs_widget_toggle_css_class (GTK_WIDGET (self->question), "success", state == QS_QUIZ_RIGHT);
  qs_widget_toggle_css_class (GTK_WIDGET (self->question), "error", state == QS_QUIZ_WRONG);
  gtk_widget_set_visible (GTK_WIDGET (self->score), qs_quiz_count_answers (self->quiz) > 0);
  qs_label_take_text (self->score,
                      g_strdup_printf (_ ("%u of %u"), qs_quiz_count_right_answers (self->quiz),
                                       qs_quiz_count_answers (self->quiz)));

  if (state == QS_QUIZ_ASKING)
    show_answers (self, qs_quiz_get_question (self->quiz));
  gtk_widget_set_visible (GTK_WIDGET (self->answers), state == QS_QUIZ_ASKING);
  gtk_widget_set_visible (self->next_button, state != QS_QUIZ_ASKING);
  if (has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
answer_cb (QsQuizPanel *self, GtkWidget *button)
{
  for (int i = 0; i < QS_MAX_ANSWERS; i++)
    if (self->buttons[i] == button)
      qs_quiz_answer (self->quiz, i);
}

static void
next_cb (QsQuizPanel *self)
{
  qs_quiz_go_on (self->quiz);
}

static gboolean
qs_quiz_panel_grab_focus (GtkWidget *widget)
{
  QsQuizPanel *self = QS_QUIZ_PANEL (widget);

  return gtk_widget_grab_focus (
      qs_quiz_get_state (self->quiz) == QS_QUIZ_ASKING ? self->buttons[0] : self->next_button);
}

static void
qs_quiz_panel_dispose (GObject *object)
{
  QsQuizPanel *self = QS_QUIZ_PANEL (object);

  if (self->quiz != NULL)
    g_signal_handlers_disconnect_by_data (self->quiz, self);
  g_clear_object (&self->quiz);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_QUIZ_PANEL);

  G_OBJECT_CLASS (qs_quiz_panel_parent_class)->dispose (object);
}

static void
qs_quiz_panel_class_init (QsQuizPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_quiz_panel_dispose;
  widget_class->grab_focus = qs_quiz_panel_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/watch/quiz-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQuizPanel, question);
  gtk_widget_class_bind_template_child (widget_class, QsQuizPanel, score);
  gtk_widget_class_bind_template_child (widget_class, QsQuizPanel, answers);
  gtk_widget_class_bind_template_child (widget_class, QsQuizPanel, next_button);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
qs_quiz_panel_init (QsQuizPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < QS_MAX_ANSWERS; i++) {
    GtkWidget *label =
        g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

    self->buttons[i] =
        g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (answer_cb), self);
    gtk_grid_attach (self->answers, self->buttons[i], i % N_COLUMNS, i / N_COLUMNS, 1, 1);
  }
}

void
qs_quiz_panel_set_quiz (QsQuizPanel *self, QsQuiz *quiz)
{
  g_return_if_fail (QS_IS_QUIZ_PANEL (self));
  g_return_if_fail (QS_IS_QUIZ (quiz));

  self->quiz = g_object_ref (quiz);
  g_signal_connect_swapped (quiz, "notify::state", G_CALLBACK (update), self);
}
