#include "qs-go-find-bar.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-go-search.h"

#include <glib/gi18n.h>

struct _QsGoFindBar {
  GtkBox parent_instance;

  QsGoSession *session;

  GtkEditable *entry;
  GtkWidget *failure;
};

G_DEFINE_FINAL_TYPE (QsGoFindBar, qs_go_find_bar, GTK_TYPE_BOX)

enum {
  CLOSED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
find (QsGoFindBar *self, gboolean backward)
{
  QsGoGame *game = qs_go_session_get_game (self->session);
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  if (text[0] == '\0')
    return;

  const QsGoNode *node = qs_go_search_text (qs_go_game_get_cursor (game), text, backward);
  gtk_widget_set_visible (self->failure, node == NULL);
  if (node != NULL)
    qs_go_game_go_to_node (game, node);
  else
    qs_announce (GTK_WIDGET (self), _ ("Not found"));
}

static void
previous_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  find (QS_GO_FIND_BAR (widget), TRUE);
}

static void
next_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  find (QS_GO_FIND_BAR (widget), FALSE);
}

static void
entry_activated_cb (QsGoFindBar *self)
{
  find (self, FALSE);
}

static void
text_changed_cb (QsGoFindBar *self)
{
  gtk_widget_set_visible (self->failure, FALSE);
}

static void
close_cb (QsGoFindBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, signals[CLOSED], 0);
}

static void
qs_go_find_bar_dispose (GObject *object)
{
  g_clear_object (&QS_GO_FIND_BAR (object)->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_FIND_BAR);

  G_OBJECT_CLASS (qs_go_find_bar_parent_class)->dispose (object);
}

static void
qs_go_find_bar_class_init (QsGoFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_find_bar_dispose;

  signals[CLOSED] = g_signal_new ("closed", QS_TYPE_GO_FIND_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "find.previous", NULL, previous_cb);
  gtk_widget_class_install_action (widget_class, "find.next", NULL, next_cb);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoFindBar, entry);
  gtk_widget_class_bind_template_child (widget_class, QsGoFindBar, failure);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
}

static void
qs_go_find_bar_init (QsGoFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

QsGoFindBar *
qs_go_find_bar_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoFindBar *self = g_object_new (QS_TYPE_GO_FIND_BAR, NULL);

  self->session = g_object_ref (session);
  return self;
}

void
qs_go_find_bar_open (QsGoFindBar *self)
{
  g_return_if_fail (QS_IS_GO_FIND_BAR (self));

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}
