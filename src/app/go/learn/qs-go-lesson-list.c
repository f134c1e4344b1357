#include "qs-go-lesson-list.h"

#include "qs-go-syllabus.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsGoLessonList {
  AdwBin parent_instance;

  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (QsGoLessonList, qs_go_lesson_list, ADW_TYPE_BIN)

static GtkWidget *
new_row (guint index)
{
  const char *title = _ (qs_go_syllabus_get (index)->title);
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                               "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "exercise.go-to");
  qs_widget_set_accessible_name (row, title);
  return row;
}

static void
card_changed_cb (QsGoLessonList *self, GParamSpec *pspec, QsGoExercise *exercise)
{
  const QsGoCard *card = qs_go_exercise_get_card (exercise);

  for (guint i = 0; i < card->count; i++) {
    GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, (int) i));
    gboolean is_solved = qs_go_solved_has (card->solved, i);

    qs_widget_toggle_css_class (row, "current", i == card->index);
    qs_widget_toggle_css_class (row, "solved", is_solved);
    qs_widget_set_accessible_description (row, is_solved ? _ ("Solved") : "");
  }
}

static void
qs_go_lesson_list_class_init (QsGoLessonListClass *klass)
{
}

static void
qs_go_lesson_list_init (QsGoLessonList *self)
{
  GtkWidget *rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  self->rows = GTK_LIST_BOX (rows);
  gtk_widget_add_css_class (rows, "boxed-list");
  gtk_widget_add_css_class (rows, "lessons");
  qs_widget_set_accessible_name (rows, _ ("Lessons"));
  for (guint i = 0; i < qs_go_syllabus_get_length (); i++)
    gtk_list_box_append (self->rows, new_row (i));
  adw_bin_set_child (ADW_BIN (self), rows);
}

GtkWidget *
qs_go_lesson_list_new (QsGoLessons *lessons)
{
  g_return_val_if_fail (QS_IS_GO_LESSONS (lessons), NULL);

  QsGoLessonList *self = g_object_new (QS_TYPE_GO_LESSON_LIST, NULL);

  g_signal_connect_object (lessons, "notify::card", G_CALLBACK (card_changed_cb), self,
                           G_CONNECT_SWAPPED);
  card_changed_cb (self, NULL, QS_GO_EXERCISE (lessons));
  return GTK_WIDGET (self);
}
