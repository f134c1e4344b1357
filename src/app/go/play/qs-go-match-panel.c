#include "qs-go-match-panel.h"

#include "config.h"
#include "qs-go-match-words.h"
#include "qs-go-summary.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-notifier.h"

#include <glib/gi18n.h>

struct _QsGoMatchPanel {
  GtkBox parent_instance;

  QsGoSession *session;
  GSignalGroup *game_signals;

  GtkWidget *estimate_button;
  GtkWidget *estimate;
  GtkLabel *lead;
  GtkLabel *board;
  GtkLabel *rules;
};

G_DEFINE_FINAL_TYPE (QsGoMatchPanel, qs_go_match_panel, GTK_TYPE_BOX)

enum {
  PROP_SESSION = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* Count takes its place at the end. In Capture Go, the prisoners say who is ahead. */
static void
update_estimate_button (QsGoMatchPanel *self)
{
  gtk_widget_set_visible (
      self->estimate_button,
      qs_go_game_get_setup (qs_go_session_get_game (self->session))->capture_goal == 0 &&
          !qs_go_scorer_is_due (qs_go_session_get_scorer (self->session)));
}

static void
show_estimate (QsGoMatchPanel *self)
{
  QsGoEstimator *estimator = qs_go_session_get_estimator (self->session);

  gtk_widget_set_visible (self->estimate, qs_go_estimator_is_active (estimator));
  if (qs_go_estimator_get_estimate (estimator) == NULL) {
    gtk_label_set_text (self->lead, _ ("Estimating…"));
    return;
  }

  g_autofree char *lead = qs_go_words_for_estimate (qs_go_estimator_get_lead (estimator));
  qs_label_set_and_announce (self->lead, lead);
}

static void
show_terms (QsGoMatchPanel *self)
{
  QsGoGame *game = qs_go_session_get_game (self->session);
  const QsGoSetup *setup = qs_go_game_get_setup (game);

  qs_label_take_text (self->board, qs_go_words_for_board (game));
  qs_label_take_text (self->rules, g_strdup (setup->capture_goal > 0
                                                 ? _ ("Capture Go")
                                                 : _ (qs_go_rules_get (setup->rule_set)->title)));
  update_estimate_button (self);
}

static gboolean
offers_controls (QsGoMatchPanel *self, gboolean is_concluded)
{
  return !is_concluded;
}

static gboolean
offers_pause (QsGoMatchPanel *self, gboolean is_contest, gboolean can_resume)
{
  return is_contest && !can_resume;
}

static void
qs_go_match_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SESSION)
    g_value_set_object (value, QS_GO_MATCH_PANEL (object)->session);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_match_panel_dispose (GObject *object)
{
  QsGoMatchPanel *self = QS_GO_MATCH_PANEL (object);

  g_clear_object (&self->game_signals);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_MATCH_PANEL);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qs_go_match_panel_parent_class)->dispose (object);
}

static void
qs_go_match_panel_class_init (QsGoMatchPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = qs_go_match_panel_dispose;
  object_class->get_property = qs_go_match_panel_get_property;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, QS_TYPE_GO_SESSION, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_GO_MATCH);
  g_type_ensure (QS_TYPE_GO_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-match-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoMatchPanel, estimate_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoMatchPanel, estimate);
  gtk_widget_class_bind_template_child (widget_class, QsGoMatchPanel, lead);
  gtk_widget_class_bind_template_child (widget_class, QsGoMatchPanel, board);
  gtk_widget_class_bind_template_child (widget_class, QsGoMatchPanel, rules);
  gtk_widget_class_bind_template_callback (widget_class, offers_controls);
  gtk_widget_class_bind_template_callback (widget_class, offers_pause);
}

static void
qs_go_match_panel_init (QsGoMatchPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (show_terms), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (show_terms),
                                  self);
}

GtkWidget *
qs_go_match_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoMatchPanel *self = g_object_new (QS_TYPE_GO_MATCH_PANEL, NULL);

  self->session = g_object_ref (session);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "notify::count-due", G_CALLBACK (update_estimate_button), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_estimator (session), "notify",
                           G_CALLBACK (show_estimate), self, G_CONNECT_SWAPPED);
  show_estimate (self);
  return GTK_WIDGET (self);
}
