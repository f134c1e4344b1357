#include "qs-go-play-panel.h"

#include "config.h"
#include "qs-go-score-panel.h"
#include "qs-go-summary.h"
#include "qs-notifier.h"

struct _QsGoPlayPanel {
  GtkBox parent_instance;

  QsGoSession *session;

  GtkWidget *summary;
  GtkWidget *controls;
  GtkWidget *score_panel; /* Made on first use, to keep it out of the start-up time. */
};

G_DEFINE_FINAL_TYPE (QsGoPlayPanel, qs_go_play_panel, GTK_TYPE_BOX)

enum {
  PROP_SESSION = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
counting_changed_cb (QsGoPlayPanel *self)
{
  gboolean counting = qs_go_scorer_is_counting (qs_go_session_get_scorer (self->session));

  if (self->score_panel == NULL) {
    self->score_panel = qs_go_score_panel_new (self->session);
    gtk_box_append (GTK_BOX (self), self->score_panel);
  }
  gtk_widget_set_visible (self->score_panel, counting);
  gtk_widget_set_visible (self->summary, !counting);
  gtk_widget_set_visible (self->controls, !counting);
}

static gboolean
offers_pause (QsGoPlayPanel *self, gboolean is_contest, gboolean can_resume)
{
  return is_contest && !can_resume;
}

static void
qs_go_play_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SESSION)
    g_value_set_object (value, QS_GO_PLAY_PANEL (object)->session);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_play_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_PLAY_PANEL);
  g_clear_object (&QS_GO_PLAY_PANEL (object)->session);

  G_OBJECT_CLASS (qs_go_play_panel_parent_class)->dispose (object);
}

static void
qs_go_play_panel_class_init (QsGoPlayPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_go_play_panel_get_property;
  object_class->dispose = qs_go_play_panel_dispose;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, QS_TYPE_GO_SESSION, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_GO_MATCH);
  g_type_ensure (QS_TYPE_GO_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayPanel, controls);
  gtk_widget_class_bind_template_callback (widget_class, offers_pause);
}

static void
qs_go_play_panel_init (QsGoPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_go_play_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoPlayPanel *self = g_object_new (QS_TYPE_GO_PLAY_PANEL, NULL);

  self->session = g_object_ref (session);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  g_signal_connect_object (qs_go_session_get_scorer (session), "notify::counting",
                           G_CALLBACK (counting_changed_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
