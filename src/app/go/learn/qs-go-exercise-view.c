#include "qs-go-exercise-view.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-board-pane.h"
#include "qs-go-card-view.h"
#include "qs-go-lesson-list.h"
#include "qs-go-problems.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-prose-buffer.h"
#include "qs-sentence.h"
#include "qs-spin.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <string.h>

#define FEW_PROBLEMS 10 /* Next and Previous are enough for so many. */

struct _QsGoExerciseView {
  AdwBin parent_instance;

  QsGoExercise *exercise;
  char *spoken; /* What was last said of the card. */
  guint spoken_depth;

  QsBoardPane *pane;
  QsGoCardView *view;
  GtkBox *panel;
  GtkLabel *heading;
  GtkLabel *progress;
  GtkLabel *verdict;
  GtkLabel *text;
  GtkWidget *pass_button;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *game_button;
  GtkWidget *more_button;
};

G_DEFINE_FINAL_TYPE (QsGoExerciseView, qs_go_exercise_view, ADW_TYPE_BIN)

static char *
describe_verdict (const QsGoCard *card)
{
  if (card->state == QS_GO_EXERCISE_RIGHT)
    return g_strdup (_ ("Well Done"));
  if (card->state == QS_GO_EXERCISE_WRONG)
    return g_strdup (_ ("Not Like That"));
  if (card->suggested.point == QS_GO_NO_POINT)
    return g_strdup ("");
  if (card->suggested.point == QS_GO_PASS)
    return g_strdup (_ ("Try Passing"));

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
show_verdict (QsGoExerciseView *self, const QsGoCard *card)
{
  g_autofree char *words = describe_verdict (card);
  const char *classes[] = { "name", choose_verdict_style (card), NULL };

  gtk_label_set_text (self->verdict, words);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict), classes);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), words[0] != '\0');
}

static char *
describe_card (QsGoExerciseView *self)
{
  const QsGoCard *card = qs_go_exercise_get_card (self->exercise);
  g_autofree char *words = qs_sentence_join (gtk_label_get_text (self->verdict), card->text);
  g_autofree char *marks =
      card->state == QS_GO_EXERCISE_ASKING ? qs_go_card_view_describe_marks (self->view) : NULL;

  return qs_sentence_join (words, marks);
}

/* A screen reader hears of each move, and of the words when they are new. */
static void
announce_news (QsGoExerciseView *self, const QsGoCard *card)
{
  g_autofree char *words = describe_card (self);
  guint depth = qs_go_game_get_depth (card->game);
  gboolean has_moved =
      depth > self->spoken_depth && qs_go_node_has_move (qs_go_game_get_node (card->game));

  if (has_moved) {
    g_autofree char *move = qs_go_words_for_last_move (card->game);

    qs_announce (GTK_WIDGET (self), move);
  }
  if (g_strcmp0 (words, self->spoken) != 0)
    qs_announce (GTK_WIDGET (self), words);

  g_free (self->spoken);
  self->spoken = g_steal_pointer (&words);
  self->spoken_depth = depth;
}

static void
show_controls (QsGoExerciseView *self, const QsGoCard *card)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_next = card->index + 1 < card->count;
  gboolean is_right = card->state == QS_GO_EXERCISE_RIGHT;

  gtk_widget_set_visible (self->pass_button, card->allows_pass);
  gtk_widget_set_visible (self->previous_button, card->count > 1);
  gtk_widget_set_visible (self->next_button, card->count > 1);
  gtk_widget_set_visible (self->game_button, QS_IS_GO_LESSONS (self->exercise) && !has_next);
  gtk_widget_set_visible (self->more_button, card->leads_to_more && !has_next &&
                                                 (is_right || card->state == QS_GO_EXERCISE_WRONG));
  qs_widget_toggle_css_class (self->next_button, "suggested-action", has_next && is_right);
  qs_widget_toggle_css_class (self->game_button, "suggested-action", is_right);

  gtk_widget_action_set_enabled (widget, "exercise.pass", card->allows_pass);
  gtk_widget_action_set_enabled (widget, "exercise.previous", card->index > 0);
  gtk_widget_action_set_enabled (widget, "exercise.next", has_next);
}

static char *
describe_progress (const QsGoCard *card)
{
  return g_strjoin (" · ", card->task != NULL ? card->task : card->title, card->progress, NULL);
}

/* The board alone does not show a pass. */
static void
show_pass (QsGoExerciseView *self, const QsGoCard *card)
{
  if (qs_go_node_get_move (qs_go_game_get_node (card->game)).point != QS_GO_PASS ||
      card->state != QS_GO_EXERCISE_ASKING)
    return;

  g_autofree char *words = qs_go_words_for_last_move (card->game);
  qs_board_view_show_note (QS_BOARD_VIEW (self->view), words, -1, -1);
}

static void
card_changed_cb (QsGoExerciseView *self)
{
  const QsGoCard *card = qs_go_exercise_get_card (self->exercise);

  qs_go_card_view_show (self->view, self->exercise);
  gtk_label_set_text (self->heading, card->heading);
  qs_label_take_text (self->progress, describe_progress (card));
  qs_label_take_text (self->text, qs_prose_add_breaks (card->text, strlen (card->text)));
  gtk_widget_set_visible (GTK_WIDGET (self->text), card->text[0] != '\0');
  show_verdict (self, card);
  show_controls (self, card);

  if (gtk_widget_get_mapped (GTK_WIDGET (self))) {
    announce_news (self, card);
    show_pass (self, card);
  }
}

static void
point_activated_cb (QsGoExerciseView *self, int column, int row)
{
  g_autoptr (GError) error = NULL;

  if (qs_go_exercise_answer (self->exercise, qs_go_card_view_get_point (self->view, column, row),
                             &error))
    qs_board_view_play_sound (QS_BOARD_VIEW (self->view), 0);
  else
    qs_board_view_show_note (QS_BOARD_VIEW (self->view), error->message, column, row);
}

static guint
get_index (QsGoExerciseView *self)
{
  return qs_go_exercise_get_card (self->exercise)->index;
}

static void
go_to_card (QsGoExerciseView *self, guint index)
{
  qs_go_exercise_go_to (self->exercise, index);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
go_to_cb (GtkWidget *widget, const char *action, GVariant *index)
{
  go_to_card (QS_GO_EXERCISE_VIEW (widget), g_variant_get_uint32 (index));
}

static void
previous_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoExerciseView *self = QS_GO_EXERCISE_VIEW (widget);

  go_to_card (self, get_index (self) - 1);
}

static void
again_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoExerciseView *self = QS_GO_EXERCISE_VIEW (widget);

  go_to_card (self, get_index (self));
}

static void
next_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoExerciseView *self = QS_GO_EXERCISE_VIEW (widget);

  go_to_card (self, get_index (self) + 1);
}

static void
reveal_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_exercise_reveal (QS_GO_EXERCISE_VIEW (widget)->exercise);
}

static void
pass_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_exercise_answer (QS_GO_EXERCISE_VIEW (widget)->exercise, QS_GO_PASS, NULL);
}

static void
qs_go_exercise_view_map (GtkWidget *widget)
{
  QsGoExerciseView *self = QS_GO_EXERCISE_VIEW (widget);
  const QsGoCard *card = qs_go_exercise_get_card (self->exercise);

  GTK_WIDGET_CLASS (qs_go_exercise_view_parent_class)->map (widget);

  g_clear_pointer (&self->spoken, g_free);
  qs_announce (widget, card->heading);
  announce_news (self, card);
}

static gboolean
qs_go_exercise_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (QS_GO_EXERCISE_VIEW (widget)->view));
}

static void
qs_go_exercise_view_dispose (GObject *object)
{
  QsGoExerciseView *self = QS_GO_EXERCISE_VIEW (object);

  if (self->exercise != NULL)
    g_signal_handlers_disconnect_by_data (self->exercise, self);
  g_clear_object (&self->exercise);
  g_clear_pointer (&self->spoken, g_free);
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_EXERCISE_VIEW);

  G_OBJECT_CLASS (qs_go_exercise_view_parent_class)->dispose (object);
}

static void
qs_go_exercise_view_class_init (QsGoExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_exercise_view_dispose;
  widget_class->map = qs_go_exercise_view_map;
  widget_class->grab_focus = qs_go_exercise_view_grab_focus;
  widget_class->focus = qs_widget_focus_child;

  gtk_widget_class_install_action (widget_class, "exercise.go-to", "u", go_to_cb);
  gtk_widget_class_install_action (widget_class, "exercise.previous", NULL, previous_cb);
  gtk_widget_class_install_action (widget_class, "exercise.again", NULL, again_cb);
  gtk_widget_class_install_action (widget_class, "exercise.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "exercise.reveal", NULL, reveal_cb);
  gtk_widget_class_install_action (widget_class, "exercise.pass", NULL, pass_cb);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_GO_CARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/learn/go-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, view);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, heading);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, progress);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, verdict);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, text);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, pane);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, panel);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, pass_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, previous_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, game_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, more_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoExerciseView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, point_activated_cb);
}

static void
qs_go_exercise_view_init (QsGoExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_board_view_capture_typing (QS_BOARD_VIEW (self->view), GTK_WIDGET (self));
}

static void
number_chosen_cb (QsGoExerciseView *self, GtkSpinButton *number)
{
  guint index = gtk_spin_button_get_value_as_int (number) - 1;

  if (self->exercise != NULL && index != get_index (self))
    qs_go_exercise_go_to (self->exercise, index);
}

static void
show_number (GtkSpinButton *number, GParamSpec *pspec, QsGoExercise *exercise)
{
  guint index = qs_go_exercise_get_card (exercise)->index;

  /* Setting it again would wipe out what is being typed. */
  if ((guint) gtk_spin_button_get_value_as_int (number) != index + 1)
    gtk_spin_button_set_value (number, index + 1);
}

static GtkWidget *
new_number_row (QsGoExerciseView *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *number =
      gtk_spin_button_new_with_range (1, qs_go_exercise_get_card (self->exercise)->count, 1);

  show_number (GTK_SPIN_BUTTON (number), NULL, self->exercise);
  qs_spin_make_lenient (GTK_SPIN_BUTTON (number));
  qs_widget_set_accessible_name (number, _ ("Go to Problem"));
  g_signal_connect_swapped (number, "value-changed", G_CALLBACK (number_chosen_cb), self);
  g_signal_connect_object (self->exercise, "notify::card", G_CALLBACK (show_number), number,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", _ ("Go to Problem"),
                                               "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (row), number);
  return row;
}

GtkWidget *
qs_go_exercise_view_new (GSettings *settings, QsGoExercise *exercise)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (QS_IS_GO_EXERCISE (exercise), NULL);

  QsGoExerciseView *self = g_object_new (QS_TYPE_GO_EXERCISE_VIEW, NULL);

  self->exercise = g_object_ref (exercise);
  g_signal_connect_swapped (exercise, "notify::card", G_CALLBACK (card_changed_cb), self);
  card_changed_cb (self);
  qs_board_view_set_settings (QS_BOARD_VIEW (self->view), settings);
  g_object_set (self->view, "show-coordinates", TRUE, NULL);
  g_settings_bind (settings, "go-sidebar-width", self->pane, "sidebar-width",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
  if (QS_IS_GO_LESSONS (exercise))
    gtk_box_append (self->panel, qs_go_lesson_list_new (QS_GO_LESSONS (exercise)));
  if (QS_IS_GO_PROBLEMS (exercise) && qs_go_exercise_get_card (exercise)->count > FEW_PROBLEMS)
    gtk_box_append (self->panel, new_number_row (self));
  return GTK_WIDGET (self);
}
