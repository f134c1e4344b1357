#include "qs-go-learn-page.h"

#include "qs-compat.h"
#include "qs-go-capture-watch.h"
#include "qs-go-exercise-view.h"
#include "qs-go-lessons.h"

struct _QsGoLearnPage {
  GtkBox parent_instance;

  GSettings *settings;
  QsGoLearnHome *home;
  GtkWidget *activity; /* An exercise or a capture being watched; NULL while the home is shown. */
  gboolean needs_document; /* The activity ends when the session leaves its document. */
};

G_DEFINE_FINAL_TYPE (QsGoLearnPage, qs_go_learn_page, GTK_TYPE_BOX)

static void
document_changed_cb (QsGoLearnPage *self)
{
  if (self->needs_document)
    qs_go_learn_page_set_exercise (self, NULL);
}

static gboolean
qs_go_learn_page_grab_focus (GtkWidget *widget)
{
  QsGoLearnPage *self = QS_GO_LEARN_PAGE (widget);

  return gtk_widget_grab_focus (self->activity != NULL ? self->activity : GTK_WIDGET (self->home));
}

static void
qs_go_learn_page_finalize (GObject *object)
{
  g_object_unref (QS_GO_LEARN_PAGE (object)->settings);

  G_OBJECT_CLASS (qs_go_learn_page_parent_class)->finalize (object);
}

static void
qs_go_learn_page_class_init (QsGoLearnPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_learn_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = qs_go_learn_page_grab_focus;
}

static void
qs_go_learn_page_init (QsGoLearnPage *self)
{
}

GtkWidget *
qs_go_learn_page_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoLearnPage *self = g_object_new (QS_TYPE_GO_LEARN_PAGE, "hexpand", TRUE, NULL);

  self->settings = g_object_ref (qs_go_session_get_settings (session));
  self->home = qs_go_learn_home_new (session);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->home));
  g_signal_connect_object (session, "notify::document", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

QsGoLearnHome *
qs_go_learn_page_get_home (QsGoLearnPage *self)
{
  g_return_val_if_fail (QS_IS_GO_LEARN_PAGE (self), NULL);

  return self->home;
}

/* With no @view, the choice of exercises comes back. */
static void
show_view (QsGoLearnPage *self, GtkWidget *view)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (view == NULL && self->activity == NULL)
    return;

  qs_compat_drop_focus_within (widget);
  if (self->activity != NULL)
    gtk_box_remove (GTK_BOX (self), self->activity);

  self->activity = view;
  gtk_widget_set_visible (GTK_WIDGET (self->home), view == NULL);
  if (view != NULL)
    gtk_box_append (GTK_BOX (self), view);
  if (gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (widget);
}

void
qs_go_learn_page_set_exercise (QsGoLearnPage *self, QsGoExercise *exercise)
{
  g_return_if_fail (QS_IS_GO_LEARN_PAGE (self));
  g_return_if_fail (exercise == NULL || QS_IS_GO_EXERCISE (exercise));

  self->needs_document = exercise != NULL && !QS_IS_GO_LESSONS (exercise) &&
                         !qs_go_exercise_get_card (exercise)->leads_to_more;
  show_view (self, exercise != NULL ? qs_go_exercise_view_new (self->settings, exercise) : NULL);
}

void
qs_go_learn_page_watch_capture (QsGoLearnPage *self, QsGoGame *game, gboolean begins_with_game)
{
  g_return_if_fail (QS_IS_GO_LEARN_PAGE (self));

  self->needs_document = FALSE;
  show_view (self, qs_go_capture_watch_new (self->settings, game, begins_with_game));
}
