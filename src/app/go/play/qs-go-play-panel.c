#include "qs-go-play-panel.h"

#include "qs-go-match-panel.h"
#include "qs-go-result-panel.h"
#include "qs-go-score-panel.h"
#include "qs-go-welcome.h"

#define SPACING 12

struct _QsGoPlayPanel {
  GtkBox parent_instance;

  QsGoSession *session;
  GSignalGroup *document_signals;
  GSignalGroup *match_signals;

  /* Each is made on first use, to keep it out of the start-up time. */
  GtkWidget *welcome;
  GtkWidget *result_panel;
  GtkWidget *match_panel;
  GtkWidget *score_panel;
};

G_DEFINE_FINAL_TYPE (QsGoPlayPanel, qs_go_play_panel, GTK_TYPE_BOX)

static gboolean
is_welcoming (QsGoPlayPanel *self)
{
  return qs_go_document_is_blank (qs_go_session_get_document (self->session)) &&
         !qs_go_match_is_contest (qs_go_session_get_match (self->session)) &&
         !qs_go_estimator_is_active (qs_go_session_get_estimator (self->session)) &&
         !qs_go_terms_are_remembered (qs_go_session_get_settings (self->session));
}

static GtkWidget *
prepend (QsGoPlayPanel *self, GtkWidget *panel)
{
  gtk_box_prepend (GTK_BOX (self), panel);
  return panel;
}

static void
set_visible (GtkWidget *panel, gboolean visible)
{
  if (panel != NULL)
    gtk_widget_set_visible (panel, visible);
}

static void
choose_panels (QsGoPlayPanel *self)
{
  gboolean shows_score = qs_go_scorer_is_counting (qs_go_session_get_scorer (self->session));
  gboolean shows_welcome = !shows_score && is_welcoming (self);
  gboolean shows_match = !shows_score && !shows_welcome;
  gboolean shows_result =
      shows_match && qs_go_match_is_concluded (qs_go_session_get_match (self->session));

  if (shows_score && self->score_panel == NULL)
    self->score_panel = prepend (self, qs_go_score_panel_new (self->session));
  if (shows_welcome && self->welcome == NULL)
    self->welcome = prepend (self, qs_go_welcome_new ());
  if (shows_match && self->match_panel == NULL)
    self->match_panel = prepend (self, qs_go_match_panel_new (self->session));
  if (shows_result && self->result_panel == NULL)
    self->result_panel = prepend (self, qs_go_result_panel_new (self->session));

  set_visible (self->score_panel, shows_score);
  set_visible (self->welcome, shows_welcome);
  set_visible (self->match_panel, shows_match);
  set_visible (self->result_panel, shows_result);
}

static void
qs_go_play_panel_dispose (GObject *object)
{
  QsGoPlayPanel *self = QS_GO_PLAY_PANEL (object);

  g_clear_object (&self->document_signals);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qs_go_play_panel_parent_class)->dispose (object);
}

static void
qs_go_play_panel_class_init (QsGoPlayPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_play_panel_dispose;
}

static void
qs_go_play_panel_init (QsGoPlayPanel *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), SPACING);

  self->document_signals = g_signal_group_new (QS_TYPE_GO_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "notify::blank",
                                  G_CALLBACK (choose_panels), self);
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_connect_swapped (self->match_signals, "bind", G_CALLBACK (choose_panels), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::contest",
                                  G_CALLBACK (choose_panels), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::concluded",
                                  G_CALLBACK (choose_panels), self);
}

GtkWidget *
qs_go_play_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoPlayPanel *self = g_object_new (QS_TYPE_GO_PLAY_PANEL, NULL);

  self->session = g_object_ref (session);
  g_object_bind_property (session, "document", self->document_signals, "target",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (session, "match", self->match_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (qs_go_session_get_scorer (session), "notify::counting",
                           G_CALLBACK (choose_panels), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_estimator (session), "notify::active",
                           G_CALLBACK (choose_panels), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
