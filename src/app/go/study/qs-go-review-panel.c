#include "qs-go-review-panel.h"

#include "config.h"
#include "qs-go-findings.h"
#include "qs-go-graph.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-notifier.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define EVEN_LEAD 0.05 /* Less is shown as 0.0. */

struct _QsGoReviewPanel {
  GtkBox parent_instance;

  QsGoSession *session;
  GSignalGroup *game_signals;

  GtkLabel *lead;
  GtkLabel *details;
  QsGoGraph *graph;
  GtkWidget *start_button;
  GtkWidget *stop_button;
  GtkWidget *candidates_toggle;
  GtkWidget *ownership_toggle;
  QsGoFindings *findings;
};

G_DEFINE_FINAL_TYPE (QsGoReviewPanel, qs_go_review_panel, GTK_TYPE_BOX)

enum {
  PROP_SESSION = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* In the other modes it is hidden, and catches up when it is shown again. */
static gboolean
is_in_use (QsGoReviewPanel *self)
{
  return qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY;
}

static char *
describe_lead (const QsGoRating *rating, QsGoGame *game)
{
  if (rating->visits == 0)
    return qs_go_words_for_phase (game);
  if (fabsf (rating->lead) < EVEN_LEAD)
    return g_strdup (_ ("Even Position"));
  return g_strdup_printf (rating->lead > 0 ? _ ("Black Leads by %.1f") : _ ("White Leads by %.1f"),
                          fabsf (rating->lead));
}

static char *
describe_chances (const QsGoRating *rating, QsGoGame *game)
{
  if (rating->visits == 0)
    return g_strdup (_ ("Analysing…"));

  g_autofree char *best =
      qs_go_words_for_move (rating->best.points[0], qs_go_game_get_setup (game)->height);

  /* Translators: the chance to win, the best move, and how many positions were looked at. */
  return g_strdup_printf (rating->win_rate >= 0.5 ? _ ("Black wins %.0f%% · best %s · visits: %u")
                                                  : _ ("White wins %.0f%% · best %s · visits: %u"),
                          100 * MAX (rating->win_rate, 1 - rating->win_rate), best, rating->visits);
}

static void
show_position (QsGoReviewPanel *self)
{
  if (!is_in_use (self))
    return;

  QsGoGame *game = qs_go_session_get_game (self->session);
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (self->session);
  QsGoRating rating = qs_go_reviewer_rate_position (reviewer);
  const char *trouble = qs_go_analyst_get_trouble (qs_go_session_get_analyst (self->session));

  qs_label_take_text (self->lead, describe_lead (&rating, game));
  qs_label_take_text (self->details,
                      trouble != NULL ? g_strdup (trouble) : describe_chances (&rating, game));
  qs_widget_toggle_css_class (GTK_WIDGET (self->details), "error", trouble != NULL);
  qs_widget_toggle_css_class (GTK_WIDGET (self->details), "dim-label", trouble == NULL);
  qs_go_graph_show (self->graph, reviewer, game);
}

static void
show_review (QsGoReviewPanel *self)
{
  if (!is_in_use (self))
    return;

  const GArray *steps = qs_go_reviewer_get_steps (qs_go_session_get_reviewer (self->session));
  qs_go_findings_show (self->findings, qs_go_session_get_game (self->session), steps);
  show_position (self);
}

static void
start_cb (QsGoReviewPanel *self)
{
  gboolean had_focus = gtk_widget_has_focus (self->start_button);

  qs_go_reviewer_start (qs_go_session_get_reviewer (self->session));
  if (had_focus)
    gtk_widget_grab_focus (self->stop_button);
}

static void
stop_cb (QsGoReviewPanel *self)
{
  qs_go_reviewer_stop (qs_go_session_get_reviewer (self->session));
}

static void
qs_go_review_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SESSION)
    g_value_set_object (value, QS_GO_REVIEW_PANEL (object)->session);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_review_panel_dispose (GObject *object)
{
  QsGoReviewPanel *self = QS_GO_REVIEW_PANEL (object);

  g_clear_object (&self->game_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_GO_REVIEW_PANEL);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qs_go_review_panel_parent_class)->dispose (object);
}

static void
qs_go_review_panel_class_init (QsGoReviewPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_go_review_panel_get_property;
  object_class->dispose = qs_go_review_panel_dispose;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, QS_TYPE_GO_SESSION, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_GO_FINDINGS);
  g_type_ensure (QS_TYPE_GO_GRAPH);
  g_type_ensure (QS_TYPE_GO_REVIEWER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, lead);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, start_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, stop_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, candidates_toggle);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, ownership_toggle);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, findings);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
}

static void
qs_go_review_panel_init (QsGoReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (show_review), self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (show_position), self);
}

GtkWidget *
qs_go_review_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoReviewPanel *self = g_object_new (QS_TYPE_GO_REVIEW_PANEL, NULL);
  GSettings *settings = qs_go_session_get_settings (session);
  QsGoAnalyst *analyst = qs_go_session_get_analyst (session);

  self->session = g_object_ref (session);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  g_settings_bind (settings, "show-candidates", self->candidates_toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-ownership", self->ownership_toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);

  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (show_review), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_reviewer (session), "notify::steps",
                           G_CALLBACK (show_review), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analyst, "notify::analysis", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analyst, "notify::trouble", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
