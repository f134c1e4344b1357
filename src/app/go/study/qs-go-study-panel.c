#include "qs-go-study-panel.h"

#include "config.h"
#include "qs-go-analysis-box.h"
#include "qs-go-candidate-list.h"
#include "qs-go-comment-box.h"
#include "qs-go-life-card.h"
#include "qs-go-mistake-list.h"
#include "qs-go-move-card.h"
#include "qs-go-players-strip.h"
#include "qs-go-rank-box.h"
#include "qs-go-stage-table.h"
#include "qs-go-tools.h"
#include "qs-go-tree-view.h"
#include "qs-go-words.h"
#include "qs-notifier.h"
#include "qs-widget.h"

#define LANES_THAT_FIT 2

typedef enum {
  TAB_COMMENT,
  TAB_MISTAKES,
  TAB_CANDIDATES,
  TAB_REPORT,
  TAB_RANKS,
} QsGoStudyTab;

static GType qs_go_study_tab_get_type (void);

G_DEFINE_ENUM_TYPE (QsGoStudyTab, qs_go_study_tab, G_DEFINE_ENUM_VALUE (TAB_COMMENT, "comment"),
                    G_DEFINE_ENUM_VALUE (TAB_MISTAKES, "mistakes"),
                    G_DEFINE_ENUM_VALUE (TAB_CANDIDATES, "candidates"),
                    G_DEFINE_ENUM_VALUE (TAB_REPORT, "report"),
                    G_DEFINE_ENUM_VALUE (TAB_RANKS, "ranks"))

struct _QsGoStudyPanel {
  GtkBox parent_instance;

  QsGoSession *session;
  GSignalGroup *game_signals;
  gboolean wide;
  QsGoStudyTab tab;

  QsGoPlayersStrip *players;
  QsGoMoveCard *move_card;
  AdwBin *life; /* Filled when it is first asked for. */
  QsGoAnalysisBox *analysis;
  GtkMenuButton *annotation_button;
  GtkMenuButton *variation_button;
  GMenuModel *annotation_menu;
  GMenuModel *variation_menu;
  GtkWidget *tree_scroller;
  QsGoTreeView *tree;
  AdwBin *tools;
  GtkLabel *hint;
  GtkWidget *tabs;
  GtkWidget *comment_heading;
  QsGoCommentBox *comment;

  GtkWidget *second_column;
  GtkWidget *mistakes_heading;
  QsGoMistakeList *mistakes;
  GtkWidget *candidates_heading;
  QsGoCandidateList *candidates;
  GtkGrid *stages;
  AdwBin *ranks; /* Filled when it is first shown. */
};

G_DEFINE_FINAL_TYPE (QsGoStudyPanel, qs_go_study_panel, GTK_TYPE_BOX)

enum {
  PROP_WIDE = 1,
  PROP_TAB,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* In the other modes it is hidden, and catches up when it is shown again. */
static gboolean
is_in_use (QsGoStudyPanel *self)
{
  return qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY;
}

static gboolean
shows (QsGoStudyPanel *self, QsGoStudyTab tab)
{
  return self->wide || self->tab == tab;
}

/* Following the session */

/* The card of life and death takes its place, unless it steps through a line. */
static gboolean
needs_move_card (QsGoStudyPanel *self)
{
  return qs_go_life_reader_get_state (qs_go_session_get_life_reader (self->session)) ==
             QS_GO_LIFE_IDLE ||
         qs_go_preview_is_active (
             qs_go_analyst_get_preview (qs_go_session_get_analyst (self->session)));
}

static void
show_analysis (QsGoStudyPanel *self)
{
  if (!is_in_use (self))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->move_card), needs_move_card (self));
  qs_go_move_card_show (self->move_card, self->session);
  qs_go_analysis_box_show (self->analysis, self->session);
  if (shows (self, TAB_CANDIDATES))
    qs_go_candidate_list_show (self->candidates, qs_go_session_get_analyst (self->session),
                               qs_go_session_get_game (self->session));
}

static void
show_life (QsGoStudyPanel *self)
{
  QsGoLifeState state = qs_go_life_reader_get_state (qs_go_session_get_life_reader (self->session));

  if (adw_bin_get_child (self->life) == NULL)
    adw_bin_set_child (self->life, g_object_new (QS_TYPE_GO_LIFE_CARD, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->life), state != QS_GO_LIFE_IDLE);
  qs_go_life_card_show (QS_GO_LIFE_CARD (adw_bin_get_child (self->life)), self->session);
  show_analysis (self);
}

static void
show_review (QsGoStudyPanel *self)
{
  if (!is_in_use (self))
    return;

  gboolean has_report = qs_go_stage_table_show (self->stages, self->session);
  gtk_widget_set_visible (GTK_WIDGET (self->stages),
                          self->wide ? has_report : self->tab == TAB_REPORT);
  if (shows (self, TAB_MISTAKES))
    qs_go_mistake_list_show (self->mistakes, self->session);
  show_analysis (self);
}

static void
show_node (QsGoStudyPanel *self)
{
  QsGoGame *game = qs_go_session_get_game (self->session);
  g_autofree char *status = qs_go_words_for_status (game);

  qs_go_players_strip_show (self->players, game);
  gtk_widget_set_vexpand (self->tree_scroller, qs_go_game_get_map (game)->n_lanes > LANES_THAT_FIT);
  qs_widget_set_accessible_description (GTK_WIDGET (self->tree), status);
  qs_go_mistake_list_show_place (self->mistakes);
  show_analysis (self);
}

static void
follow_session (QsGoStudyPanel *self)
{
  QsGoGame *game = is_in_use (self) ? qs_go_session_get_game (self->session) : NULL;

  g_signal_group_set_target (self->game_signals, game);
  qs_go_tree_view_set_game (self->tree, game);
  qs_go_comment_box_set_game (self->comment, game);
  if (game != NULL) {
    show_review (self);
    show_node (self);
  }
}

static void
tool_changed_cb (QsGoStudyPanel *self)
{
  gtk_label_set_text (self->hint, qs_go_tools_get_hint (qs_go_session_get_editor (self->session)));
}

/* Columns and tabs */

static void
arrange (QsGoStudyPanel *self)
{
  g_object_set (self, "orientation",
                self->wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "homogeneous",
                self->wide, "spacing", self->wide ? 12 : 6, NULL);
  qs_widget_toggle_css_class (GTK_WIDGET (self), "two-columns", self->wide);

  gtk_widget_set_visible (self->tabs, !self->wide);
  gtk_widget_set_visible (self->comment_heading, self->wide);
  gtk_widget_set_visible (self->mistakes_heading, self->wide);
  gtk_widget_set_visible (self->candidates_heading, self->wide);
  gtk_widget_set_visible (GTK_WIDGET (self->comment), shows (self, TAB_COMMENT));
  gtk_widget_set_visible (GTK_WIDGET (self->mistakes), shows (self, TAB_MISTAKES));
  gtk_widget_set_visible (GTK_WIDGET (self->candidates), shows (self, TAB_CANDIDATES));
  gtk_widget_set_visible (GTK_WIDGET (self->ranks), shows (self, TAB_RANKS));
  if (shows (self, TAB_RANKS) && adw_bin_get_child (self->ranks) == NULL)
    adw_bin_set_child (self->ranks, qs_go_rank_box_new (self->session));
  gtk_widget_set_visible (self->second_column, self->wide || self->tab != TAB_COMMENT);
  show_review (self);
}

static void
set_tab (QsGoStudyPanel *self, QsGoStudyTab tab)
{
  if (self->tab == tab)
    return;

  self->tab = tab;
  arrange (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TAB]);
}

/* What the user has just asked for comes to the front, unless they are writing. */
static void
bring_forward (QsGoStudyPanel *self, QsGoStudyTab tab)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->comment)) == NULL)
    set_tab (self, tab);
}

static void
review_running_cb (QsGoStudyPanel *self)
{
  if (qs_go_reviewer_is_running (qs_go_session_get_reviewer (self->session)))
    bring_forward (self, TAB_MISTAKES);
}

static void
analysing_changed_cb (QsGoStudyPanel *self)
{
  if (!qs_go_session_is_analysing (self->session) && self->tab == TAB_CANDIDATES)
    bring_forward (self, TAB_COMMENT);
  show_analysis (self);
}

/* GObject */

static void
qs_go_study_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TAB)
    g_value_set_enum (value, QS_GO_STUDY_PANEL (object)->tab);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_study_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsGoStudyPanel *self = QS_GO_STUDY_PANEL (object);

  switch (id) {
  case PROP_WIDE:
    self->wide = g_value_get_boolean (value);
    arrange (self);
    break;
  case PROP_TAB:
    set_tab (self, g_value_get_enum (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_study_panel_dispose (GObject *object)
{
  g_clear_object (&QS_GO_STUDY_PANEL (object)->game_signals);
  g_clear_object (&QS_GO_STUDY_PANEL (object)->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_STUDY_PANEL);

  G_OBJECT_CLASS (qs_go_study_panel_parent_class)->dispose (object);
}

static void
qs_go_study_panel_class_init (QsGoStudyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_study_panel_dispose;
  G_OBJECT_CLASS (klass)->get_property = qs_go_study_panel_get_property;
  G_OBJECT_CLASS (klass)->set_property = qs_go_study_panel_set_property;

  properties[PROP_WIDE] =
      g_param_spec_boolean ("wide", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_TAB] = g_param_spec_enum ("tab", NULL, NULL, qs_go_study_tab_get_type (),
                                            TAB_COMMENT, QS_PARAM_READWRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  gtk_widget_class_install_property_action (widget_class, "study.tab", "tab");

  g_type_ensure (QS_TYPE_GO_ANALYSIS_BOX);
  g_type_ensure (QS_TYPE_GO_CANDIDATE_LIST);
  g_type_ensure (QS_TYPE_GO_COMMENT_BOX);
  g_type_ensure (QS_TYPE_GO_MISTAKE_LIST);
  g_type_ensure (QS_TYPE_GO_MOVE_CARD);
  g_type_ensure (QS_TYPE_GO_PLAYERS_STRIP);
  g_type_ensure (QS_TYPE_GO_TREE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-study-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, players);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, move_card);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, life);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, analysis);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, annotation_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, variation_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, annotation_menu);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, variation_menu);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, tree_scroller);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, tree);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, comment_heading);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, comment);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, second_column);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, mistakes_heading);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, mistakes);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, candidates_heading);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, candidates);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, stages);
  gtk_widget_class_bind_template_child (widget_class, QsGoStudyPanel, ranks);
}

/* So that the arrow keys go on browsing. */
static void
menu_made_cb (QsGoStudyPanel *self, GParamSpec *pspec, GtkMenuButton *button)
{
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (qs_go_study_panel_focus_tree), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
refocus_after (QsGoStudyPanel *self, GtkMenuButton *button)
{
  g_signal_connect_swapped (button, "notify::menu-model", G_CALLBACK (menu_made_cb), self);
}

static void
qs_go_study_panel_init (QsGoStudyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->tools, qs_go_tools_new ());
  qs_go_stage_table_fill (self->stages);
  qs_widget_defer_menu (self->variation_button, self->variation_menu);
  qs_widget_defer_menu (self->annotation_button, self->annotation_menu);
  refocus_after (self, self->variation_button);
  refocus_after (self, self->annotation_button);
  refocus_after (self, qs_go_analysis_box_get_menu_button (self->analysis));

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (show_node),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (show_node),
                                  self);
}

static void
follow (QsGoStudyPanel *self, GObject *model, const char *signal,
        void (*callback) (QsGoStudyPanel *))
{
  g_signal_connect_object (model, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED);
}

GtkWidget *
qs_go_study_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoStudyPanel *self = g_object_new (QS_TYPE_GO_STUDY_PANEL, NULL);
  QsGoAnalyst *analyst = qs_go_session_get_analyst (session);
  GObject *reviewer = G_OBJECT (qs_go_session_get_reviewer (session));
  GObject *settings = G_OBJECT (qs_go_session_get_settings (session));

  self->session = g_object_ref (session);
  follow (self, G_OBJECT (session), "notify::game", follow_session);
  follow (self, G_OBJECT (session), "notify::mode", follow_session);
  follow (self, G_OBJECT (session), "notify::analysing", analysing_changed_cb);
  follow (self, G_OBJECT (qs_go_session_get_editor (session)), "notify", tool_changed_cb);
  follow (self, G_OBJECT (analyst), "notify", show_analysis);
  follow (self, G_OBJECT (qs_go_analyst_get_preview (analyst)), "notify::n-shown", show_analysis);
  follow (self, G_OBJECT (qs_go_session_get_life_reader (session)), "notify::state", show_life);
  follow (self, reviewer, "notify::steps", show_review);
  follow (self, G_OBJECT (qs_go_session_get_rank_guide (session)), "mistake-judged", show_review);
  follow (self, reviewer, "notify::running", review_running_cb);
  follow (self, settings, "changed::graph-shows-chance", show_analysis);
  follow (self, settings, "changed::analysis-engine", show_analysis);

  tool_changed_cb (self);
  arrange (self);
  follow_session (self);
  review_running_cb (self);
  return GTK_WIDGET (self);
}

gboolean
qs_go_study_panel_focus_tree (QsGoStudyPanel *self)
{
  g_return_val_if_fail (QS_IS_GO_STUDY_PANEL (self), FALSE);

  return gtk_widget_is_visible (GTK_WIDGET (self)) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->tree));
}

void
qs_go_study_panel_focus_comment (QsGoStudyPanel *self)
{
  g_return_if_fail (QS_IS_GO_STUDY_PANEL (self));

  set_tab (self, TAB_COMMENT);
  qs_go_comment_box_focus (self->comment);
}
