#include "qs-go-review-panel.h"

#include "config.h"
#include "qs-compat.h"
#include "qs-go-findings.h"
#include "qs-go-graph.h"
#include "qs-go-words.h"
#include "qs-label.h"

#include <glib/gi18n.h>
#include <math.h>

struct _QsGoReviewPanel {
  GtkBox parent_instance;

  GSettings *settings;
  QsGoView *view;
  QsGoGame *game;
  QsGoAnalyst *analyst;
  QsGoReviewer *reviewer;
  GSignalGroup *surface_signals;
  gboolean open;

  GtkLabel *lead;
  GtkLabel *details;
  QsGoGraph *graph;
  GtkWidget *start_button;
  GtkWidget *progress_box;
  GtkProgressBar *progress;
  GtkWidget *stop_button;
  GtkWidget *candidates_toggle;
  GtkWidget *ownership_toggle;
  QsGoFindings *findings;
};

G_DEFINE_FINAL_TYPE (QsGoReviewPanel, qs_go_review_panel, GTK_TYPE_BOX)

static gboolean
can_be_seen (QsGoReviewPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    return FALSE;

  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self->view)));
  g_signal_group_set_target (self->surface_signals, surface);
  return !qs_compat_is_out_of_sight (GDK_TOPLEVEL (surface));
}

/* A review has the engine to itself. */
static void
update_activity (QsGoReviewPanel *self)
{
  qs_go_analyst_set_active (self->analyst, self->open && can_be_seen (self) &&
                                               !qs_go_reviewer_is_running (self->reviewer));
}

static char *
describe_lead (const QsGoRating *rating)
{
  if (fabsf (rating->lead) < 0.05)
    return g_strdup (_ ("Even Position"));
  return g_strdup_printf (rating->lead > 0 ? _ ("Black Leads by %.1f") : _ ("White Leads by %.1f"),
                          fabsf (rating->lead));
}

static char *
describe_chances (const QsGoRating *rating, int height)
{
  g_autofree char *best = qs_go_words_for_move (rating->best.points[0], height);

  /* Translators: the chance to win, the best move, and how many positions were looked at. */
  return g_strdup_printf (rating->win_rate >= 0.5 ? _ ("Black wins %.0f%% · best %s · visits: %u")
                                                  : _ ("White wins %.0f%% · best %s · visits: %u"),
                          100 * MAX (rating->win_rate, 1 - rating->win_rate), best, rating->visits);
}

/* Until the engine has spoken, what the review found here will do. */
static QsGoRating
find_rating (QsGoReviewPanel *self)
{
  const QsGoAnalysis *analysis = qs_go_analyst_get_analysis (self->analyst);
  const GArray *steps = qs_go_reviewer_get_steps (self->reviewer);
  guint depth = MIN (qs_go_game_get_depth (self->game), steps->len - 1);
  const QsGoStep *step = &g_array_index (steps, QsGoStep, depth);

  if (analysis != NULL)
    return qs_go_rating_from_analysis (analysis);
  return step->node == qs_go_game_get_node (self->game) ? step->rating : (QsGoRating){ 0 };
}

static void
show_position (QsGoReviewPanel *self)
{
  const QsGoAnalysis *analysis = self->open ? qs_go_analyst_get_analysis (self->analyst) : NULL;
  const char *failure = qs_go_analyst_get_failure (self->analyst);

  qs_go_view_set_analysis (
      self->view, g_settings_get_boolean (self->settings, "show-candidates") ? analysis : NULL,
      g_settings_get_boolean (self->settings, "show-ownership") ? analysis : NULL);
  if (!self->open)
    return;

  QsGoRating rating = find_rating (self);
  qs_label_take_text (self->lead, rating.visits > 0 ? describe_lead (&rating)
                                                    : qs_go_words_for_phase (self->game));
  qs_label_take_text (self->details,
                      failure != NULL ? g_strdup (failure)
                      : rating.visits > 0
                          ? describe_chances (&rating, qs_go_game_get_setup (self->game)->height)
                          : g_strdup (_ ("Analysing…")));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->details),
      (const char *[]){ "details", failure != NULL ? "error" : "dim-label", NULL });
  qs_go_graph_show (self->graph, self->reviewer, self->game);
}

static void
show_review (QsGoReviewPanel *self)
{
  gboolean running = qs_go_reviewer_is_running (self->reviewer);

  update_activity (self);
  if (running)
    qs_go_graph_show (self->graph, self->reviewer, self->game);
  else
    show_position (self);
  if (!self->open)
    return;

  const GArray *steps = qs_go_reviewer_get_steps (self->reviewer);
  gtk_widget_set_visible (self->start_button, !running);
  gtk_widget_set_sensitive (self->start_button, steps->len > 1);
  gtk_widget_set_visible (self->progress_box, running);
  gtk_progress_bar_set_fraction (self->progress, qs_go_reviewer_get_progress (self->reviewer));
  qs_go_findings_show (self->findings, self->game, steps);
}

static void
start_cb (QsGoReviewPanel *self)
{
  gboolean had_focus = gtk_widget_has_focus (self->start_button);

  qs_go_reviewer_start (self->reviewer);
  if (had_focus)
    gtk_widget_grab_focus (self->stop_button);
}

void
qs_go_review_panel_stop (QsGoReviewPanel *self)
{
  qs_go_reviewer_stop (self->reviewer);
}

static void
qs_go_review_panel_dispose (GObject *object)
{
  QsGoReviewPanel *self = QS_GO_REVIEW_PANEL (object);

  g_clear_object (&self->surface_signals);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->analyst);
  g_clear_object (&self->game);
  g_clear_object (&self->view);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_go_review_panel_parent_class)->dispose (object);
}

static void
qs_go_review_panel_class_init (QsGoReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_review_panel_dispose;

  g_type_ensure (QS_TYPE_GO_FINDINGS);
  g_type_ensure (QS_TYPE_GO_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, lead);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, start_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, progress_box);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, stop_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, candidates_toggle);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, ownership_toggle);
  gtk_widget_class_bind_template_child (widget_class, QsGoReviewPanel, findings);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, qs_go_review_panel_stop);
}

static void
qs_go_review_panel_init (QsGoReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->surface_signals = g_signal_group_new (GDK_TYPE_SURFACE);
  g_signal_group_connect_swapped (self->surface_signals, "notify::state",
                                  G_CALLBACK (update_activity), self);
}

static void
follow (QsGoReviewPanel *self, gpointer object, const char *signal,
        void (*callback) (QsGoReviewPanel *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (callback), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

QsGoReviewPanel *
qs_go_review_panel_new (GSettings *settings, QsGoView *view, QsGoGame *game)
{
  QsGoReviewPanel *self = g_object_new (QS_TYPE_GO_REVIEW_PANEL, NULL);

  self->settings = g_object_ref (settings);
  self->view = g_object_ref (view);
  self->analyst = qs_go_analyst_new (settings);
  self->reviewer = qs_go_reviewer_new (self->analyst);
  qs_go_review_panel_set_game (self, game);

  g_settings_bind (settings, "show-candidates", self->candidates_toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-ownership", self->ownership_toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
  follow (self, settings, "changed::show-candidates", show_position);
  follow (self, settings, "changed::show-ownership", show_position);
  follow (self, self->analyst, "changed", show_position);
  follow (self, self->reviewer, "changed", show_review);
  follow (self, view, "map", update_activity);
  follow (self, view, "unmap", update_activity);
  return self;
}

void
qs_go_review_panel_set_game (QsGoReviewPanel *self, QsGoGame *game)
{
  qs_go_reviewer_stop (self->reviewer);
  g_set_object (&self->game, game);
  qs_go_reviewer_set_game (self->reviewer, game);
  qs_go_analyst_set_game (self->analyst, game);
}

void
qs_go_review_panel_set_open (QsGoReviewPanel *self, gboolean open)
{
  self->open = open;
  if (!open)
    qs_go_reviewer_stop (self->reviewer);
  gtk_widget_set_visible (GTK_WIDGET (self), open);
  show_review (self);
}
