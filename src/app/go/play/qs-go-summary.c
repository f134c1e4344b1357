#include "qs-go-summary.h"

#include "config.h"
#include "qs-go-match-words.h"
#include "qs-go-player-card.h"
#include "qs-label.h"
#include "qs-notifier.h"
#include "qs-widget.h"

struct _QsGoSummary {
  GtkBox parent_instance;

  QsGoMatch *match;
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;

  GtkWidget *status;
  GtkLabel *phase;
  GtkLabel *last_move;
  QsGoPlayerCard *black;
  QsGoPlayerCard *white;
};

G_DEFINE_FINAL_TYPE (QsGoSummary, qs_go_summary, GTK_TYPE_BOX)

enum {
  PROP_MATCH = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
show_turn (QsGoSummary *self)
{
  /* The result has a panel of its own. */
  gtk_widget_set_visible (self->status, !qs_go_match_is_concluded (self->match));
  qs_label_take_text (self->phase, qs_go_words_for_match_phase (self->match));
  qs_label_take_text (self->last_move, qs_go_words_for_match_status (self->match));

  /* What a beginner is told must not look like small print. */
  gboolean is_for_beginner = qs_go_match_is_for_beginner (self->match);
  qs_widget_toggle_css_class (GTK_WIDGET (self->last_move), "dim-label", !is_for_beginner);

  qs_go_player_card_show (self->black, self->match, QS_GO_BLACK);
  qs_go_player_card_show (self->white, self->match, QS_GO_WHITE);
}

static void
set_match (QsGoSummary *self, QsGoMatch *match)
{
  if (match == NULL || !g_set_object (&self->match, match))
    return;

  g_signal_group_set_target (self->match_signals, match);
  g_signal_group_set_target (self->game_signals, qs_go_match_get_game (match));
  show_turn (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MATCH]);
}

static void
qs_go_summary_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MATCH)
    g_value_set_object (value, QS_GO_SUMMARY (object)->match);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_summary_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MATCH)
    set_match (QS_GO_SUMMARY (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_summary_dispose (GObject *object)
{
  QsGoSummary *self = QS_GO_SUMMARY (object);

  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_SUMMARY);

  G_OBJECT_CLASS (qs_go_summary_parent_class)->dispose (object);
}

static void
qs_go_summary_class_init (QsGoSummaryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_go_summary_get_property;
  object_class->set_property = qs_go_summary_set_property;
  object_class->dispose = qs_go_summary_dispose;

  properties[PROP_MATCH] =
      g_param_spec_object ("match", NULL, NULL, QS_TYPE_GO_MATCH, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_GO_PLAYER_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, phase);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, last_move);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, black);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, white);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, status);
}

static void
qs_go_summary_init (QsGoSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "notify::state", G_CALLBACK (show_turn),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "notify::ticking", G_CALLBACK (show_turn),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "notify::concluded", G_CALLBACK (show_turn),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "seating-changed", G_CALLBACK (show_turn),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "move-made", G_CALLBACK (show_turn), self);

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (show_turn),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (show_turn),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::phase", G_CALLBACK (show_turn),
                                  self);
}
