#include "qs-go-analysis-box.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-bot-catalogue.h"
#include "qs-go-graph.h"
#include "qs-go-study-words.h"
#include "qs-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsGoAnalysisBox {
  GtkBox parent_instance;

  GtkLabel *standing;
  GtkLabel *engine;
  GtkMenuButton *menu_button;
  GMenuModel *analysis_menu;
  GtkLabel *trouble;
  QsGoGraph *graph;
  GtkWidget *invitation;
  GtkWidget *progress_row;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (QsGoAnalysisBox, qs_go_analysis_box, GTK_TYPE_BOX)

static char *
describe_standing (QsGoSession *session, const QsGoRating *rating)
{
  if (rating->visits == 0)
    return g_strdup (qs_go_analyst_is_active (qs_go_session_get_analyst (session))
                         ? _ ("Analysing…")
                         : _ ("Analysis"));
  if (g_settings_get_boolean (qs_go_session_get_settings (session), "graph-shows-chance"))
    return qs_go_words_for_chance (rating);
  return qs_go_words_for_lead (rating);
}

static char *
describe_engine (QsGoSession *session)
{
  QsGoAnalyst *analyst = qs_go_session_get_analyst (session);
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (session);
  g_autofree char *chosen =
      g_settings_get_string (qs_go_session_get_settings (session), "analysis-engine");
  const char *large_path = qs_go_analyst_get_large_path (analyst);
  g_autofree char *network =
      large_path != NULL ? qs_bot_dup_title (large_path) : g_strdup (_ ("Built-in engine"));
  const char *name = chosen[0] != '\0' ? chosen : network;

  if (qs_go_reviewer_is_running (reviewer))
    return g_strdup (qs_go_reviewer_is_in_quick_pass (reviewer) ? _ ("Taking a first look…")
                                                                : _ ("Looking deeper…"));
  if (!qs_go_session_is_analysing (session))
    return g_strdup (_ ("The engine is switched off"));
  if (qs_go_analyst_get_analysis (analyst) == NULL)
    return g_strdup (name);

  /* Translators: an engine's name, and how many positions it has looked at. */
  return g_strdup_printf (_ ("%s · visits: %u"), name, qs_go_analyst_count_visits (analyst));
}

static gboolean
has_ratings (const GArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    if (g_array_index (steps, QsGoStep, i).rating.visits > 0)
      return TRUE;
  return FALSE;
}

static void
qs_go_analysis_box_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_ANALYSIS_BOX);

  G_OBJECT_CLASS (qs_go_analysis_box_parent_class)->dispose (object);
}

static void
qs_go_analysis_box_class_init (QsGoAnalysisBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_analysis_box_dispose;

  g_type_ensure (QS_TYPE_GO_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-analysis-box.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, standing);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, engine);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, analysis_menu);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, trouble);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, graph);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, invitation);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, progress_row);
  gtk_widget_class_bind_template_child (widget_class, QsGoAnalysisBox, progress);
}

static void
qs_go_analysis_box_init (QsGoAnalysisBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_widget_defer_menu (self->menu_button, self->analysis_menu);
}

GtkMenuButton *
qs_go_analysis_box_get_menu_button (QsGoAnalysisBox *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYSIS_BOX (self), NULL);

  return self->menu_button;
}

static void
announce_review (QsGoAnalysisBox *self, gboolean is_running)
{
  qs_announce (GTK_WIDGET (self), is_running ? _ ("Reviewing…") : _ ("The review has ended"));
  if (!is_running)
    qs_announce (GTK_WIDGET (self), gtk_label_get_text (self->standing));
}

void
qs_go_analysis_box_show (QsGoAnalysisBox *self, QsGoSession *session)
{
  g_return_if_fail (QS_IS_GO_ANALYSIS_BOX (self));

  QsGoReviewer *reviewer = qs_go_session_get_reviewer (session);
  QsGoRating rating = qs_go_reviewer_rate_position (reviewer);
  const char *trouble = qs_go_analyst_get_trouble (qs_go_session_get_analyst (session));
  gboolean is_running = qs_go_reviewer_is_running (reviewer);
  gboolean has_graph = is_running || has_ratings (qs_go_reviewer_get_steps (reviewer));

  qs_label_take_text (self->standing, describe_standing (session, &rating));
  qs_label_take_text (self->engine, describe_engine (session));
  qs_label_set_and_announce (self->trouble, trouble != NULL ? trouble : "");
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), trouble != NULL);

  qs_go_graph_show (self->graph, session);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), has_graph);
  gtk_widget_set_visible (self->invitation, !has_graph);

  if (is_running != gtk_widget_get_visible (self->progress_row) && qs_go_session_is_shown (session))
    announce_review (self, is_running);
  gtk_widget_set_visible (self->progress_row, is_running);
  gtk_progress_bar_set_fraction (self->progress, qs_go_reviewer_get_progress (reviewer));
}
