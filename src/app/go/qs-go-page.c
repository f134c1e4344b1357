#include "qs-go-page.h"

#include "config.h"
#include "qs-board-pane.h"
#include "qs-compat.h"
#include "qs-go-edit-actions.h"
#include "qs-go-find-bar.h"
#include "qs-go-learn-page.h"
#include "qs-go-library-page.h"
#include "qs-go-match-words.h"
#include "qs-go-narrator.h"
#include "qs-go-pattern-actions.h"
#include "qs-go-pattern-panel.h"
#include "qs-go-play-actions.h"
#include "qs-go-play-panel.h"
#include "qs-go-study-actions.h"
#include "qs-go-study-panel.h"
#include "qs-go-view.h"
#include "qs-go-words.h"
#include "qs-notifier.h"
#include "qs-stepper.h"

#include <glib/gi18n.h>

struct _QsGoPage {
  GtkBox parent_instance;

  QsGoSession *session;
  GSignalGroup *game_signals;
  GSignalGroup *match_signals;
  QsGoPlayActions *play_actions;
  QsGoEditActions *edit_actions;
  QsGoStudyActions *study_actions;
  QsGoPatternActions *pattern_actions;
  QsGoNarrator *narrator;

  GtkWidget *pane;
  GtkBox *content;
  QsBoardView *view;
  QsStepper *stepper;
  GtkScrolledWindow *sidebar;
  GtkBox *panels;
  AdwClamp *play_bin;

  /* Made on first use, to keep them out of the start-up time. */
  GtkWidget *learn_page;
  GtkWidget *library_page;
  GtkWidget *study_panel;
  GtkWidget *pattern_panel;
  QsGoFindBar *find_bar;
  guint play_panel_source;
};

G_DEFINE_FINAL_TYPE (QsGoPage, qs_go_page, GTK_TYPE_BOX)

enum {
  PROP_SESSION = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static gboolean
is_in_mode (QsGoPage *self, QsGoMode mode)
{
  return qs_go_session_get_mode (self->session) == mode;
}

static QsGoPreview *
get_preview (QsGoPage *self)
{
  return qs_go_analyst_get_preview (qs_go_session_get_analyst (self->session));
}

/* The focus */

static gboolean
board_has_focus (QsGoPage *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->view)) != NULL;
}

/* The keys should go on working after the focused button greys out, or after a menu closes. */
static void
reclaim_focus (QsGoPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_get_mapped (widget))
    return;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus == NULL || !gtk_widget_is_ancestor (focus, widget) ||
      !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus))
    qs_go_page_focus (self);
}

/* A preview would take the arrow keys from someone who writes. */
static void
focus_moved_cb (QsGoPage *self, GParamSpec *pspec, GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (self->session != NULL && (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)))
    qs_go_preview_end (get_preview (self));
}

static void
qs_go_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_go_page_parent_class)->root (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::focus-widget",
                           G_CALLBACK (focus_moved_cb), widget, G_CONNECT_SWAPPED);
}

/* The sidebar */

static void
make_play_panel_cb (gpointer user_data)
{
  QsGoPage *self = user_data;

  self->play_panel_source = 0;
  adw_clamp_set_child (self->play_bin, qs_go_play_panel_new (self->session));
}

/* The board is shown first, and what stands beside it a frame later. */
static void
qs_go_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  GTK_WIDGET_CLASS (qs_go_page_parent_class)->snapshot (widget, snapshot);

  if (adw_clamp_get_child (self->play_bin) == NULL && self->play_panel_source == 0)
    self->play_panel_source = g_idle_add_once (make_play_panel_cb, self);
}

static void
ensure_study_panel (QsGoPage *self)
{
  if (self->study_panel != NULL)
    return;

  self->study_panel = qs_go_study_panel_new (self->session);
  g_object_bind_property (self->pane, "wide", self->study_panel, "wide", G_BINDING_SYNC_CREATE);
  gtk_box_append (self->panels, self->study_panel);
}

static void
ensure_pattern_panel (QsGoPage *self)
{
  if (self->pattern_panel != NULL)
    return;

  self->pattern_panel = qs_go_pattern_panel_new (self->session);
  g_object_bind_property (self->pane, "wide", self->pattern_panel, "wide", G_BINDING_SYNC_CREATE);
  gtk_box_append (self->panels, self->pattern_panel);
}

static void
ensure_library_page (QsGoPage *self)
{
  if (self->library_page != NULL)
    return;

  GtkWidget *bin = gtk_widget_get_ancestor (GTK_WIDGET (self), QS_TYPE_NARROW_BIN);

  self->library_page =
      qs_go_library_page_new (qs_go_session_get_library (self->session), QS_NARROW_BIN (bin));
  gtk_box_append (GTK_BOX (self), self->library_page);
}

static gboolean
is_finding_pattern (QsGoPage *self)
{
  return is_in_mode (self, QS_GO_MODE_STUDY) &&
         qs_go_pattern_finder_get_scope (qs_go_session_get_pattern_finder (self->session)) !=
             QS_GO_PATTERN_OFF;
}

static void
show_if_made (GtkWidget *part, gboolean visible)
{
  if (part != NULL)
    gtk_widget_set_visible (part, visible);
}

/* What is left is hidden, or a screen reader would still find it. */
static void
show_mode (QsGoPage *self)
{
  gboolean studying = is_in_mode (self, QS_GO_MODE_STUDY);
  gboolean learning = is_in_mode (self, QS_GO_MODE_LEARN);

  if (studying)
    ensure_study_panel (self);
  if (learning)
    qs_go_page_get_learn_page (self);
  if (is_in_mode (self, QS_GO_MODE_LIBRARY))
    ensure_library_page (self);
  if (is_finding_pattern (self))
    ensure_pattern_panel (self);

  qs_compat_drop_focus_within (GTK_WIDGET (self));
  gtk_widget_set_visible (self->pane,
                          qs_go_mode_shows_game (qs_go_session_get_mode (self->session)));
  gtk_widget_set_visible (GTK_WIDGET (self->play_bin), is_in_mode (self, QS_GO_MODE_PLAY));
  show_if_made (self->study_panel, studying && !is_finding_pattern (self));
  show_if_made (self->pattern_panel, is_finding_pattern (self));
  show_if_made (self->learn_page, learning);
  show_if_made (self->library_page, is_in_mode (self, QS_GO_MODE_LIBRARY));
}

static void
pattern_scope_changed_cb (QsGoPage *self)
{
  gboolean was_finding =
      self->pattern_panel != NULL && gtk_widget_get_visible (self->pattern_panel);

  if (is_in_mode (self, QS_GO_MODE_STUDY) && was_finding != is_finding_pattern (self)) {
    show_mode (self);
    qs_go_page_focus (self);
  }
}

static void
end_pattern (QsGoPage *self)
{
  qs_go_pattern_finder_set_scope (qs_go_session_get_pattern_finder (self->session),
                                  QS_GO_PATTERN_OFF);
}

static void
mode_changed_cb (QsGoPage *self)
{
  show_mode (self);

  /* Outside Play mode, clicks should leave the arrow keys browsing. */
  gtk_widget_set_focus_on_click (GTK_WIDGET (self->view), is_in_mode (self, QS_GO_MODE_PLAY));
  qs_go_page_focus (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->sidebar), 0);
}

static void
counting_changed_cb (QsGoPage *self, GParamSpec *pspec, QsGoScorer *scorer)
{
  if (qs_go_scorer_is_counting (scorer))
    g_settings_set_boolean (qs_go_session_get_settings (self->session), "show-sidebar", TRUE);
  reclaim_focus (self);
}

static gboolean
has_several_games (QsGoPage *self, QsGoDocument *document)
{
  return g_list_model_get_n_items (G_LIST_MODEL (document)) > 1;
}

static char *
describe_game_number (QsGoPage *self, QsGoDocument *document, guint index)
{
  return g_strdup_printf (_ ("Game %u of %u"), index + 1,
                          g_list_model_get_n_items (G_LIST_MODEL (document)));
}

/* From the game */

static char *
describe_progress (guint n_played, guint n_moves)
{
  return g_strdup_printf (_ ("Move %u of %u"), n_played, n_moves);
}

static void
update_stepper (QsGoPage *self)
{
  const QsGoCursor *cursor = qs_go_game_get_cursor (qs_go_session_get_game (self->session));
  guint depth = qs_go_cursor_get_depth (cursor);
  guint last_depth = qs_go_cursor_get_last_depth (cursor);
  guint last = qs_go_cursor_get_move_number (cursor, last_depth);
  g_autofree char *caption = describe_progress (qs_go_cursor_get_move_number (cursor, depth), last);
  g_autofree char *longest_caption = describe_progress (MAX (last, 99), MAX (last, 99));

  qs_stepper_show (self->stepper, depth, last_depth, caption, longest_caption);
  reclaim_focus (self);
}

static gboolean
starts_variation (const QsGoNode *node)
{
  return node->first_child == NULL && node->parent->first_child != node;
}

/* Below the board, the sidebar has room for the players alone. */
static gboolean
shows_status (QsGoPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->sidebar)) &&
         gtk_widget_get_width (GTK_WIDGET (self->sidebar)) < gtk_widget_get_width (self->pane);
}

/* The board alone does not show a pass, or that the earlier line is still there. */
static void
move_played_cb (QsGoPage *self, const QsGoMove *move, const QsGoCapture *capture, QsGoGame *game)
{
  g_autofree char *advice = qs_go_words_for_playing_on (qs_go_session_get_match (self->session));

  if (advice != NULL && is_in_mode (self, QS_GO_MODE_PLAY) && !shows_status (self)) {
    qs_go_page_say (self, advice);
  } else if (move->point == QS_GO_PASS) {
    g_autofree char *words = qs_go_words_for_pass (qs_go_session_get_match (self->session));

    qs_go_page_say (self, words);
  } else if (is_in_mode (self, QS_GO_MODE_PLAY) && starts_variation (qs_go_game_get_node (game))) {
    qs_go_page_say (self, _ ("New variation. Undo returns to the earlier line"));
  }
}

static void
estimated_cb (QsGoPage *self, GParamSpec *pspec, QsGoEstimator *estimator)
{
  if (qs_go_estimator_get_estimate (estimator) == NULL || shows_status (self))
    return;

  g_autofree char *lead = qs_go_words_for_estimate (qs_go_estimator_get_lead (estimator));
  qs_go_page_say (self, lead);
}

static void
time_running_out_cb (QsGoPage *self)
{
  G_STATIC_ASSERT (QS_GO_LAST_SECONDS == 10);
  qs_go_page_say (self, _ ("Ten seconds left"));
}

static void
ended_cb (QsGoPage *self)
{
  g_autofree char *result = qs_go_words_for_match_ending (qs_go_session_get_match (self->session));

  qs_go_page_say (self, result);
}

/* From the user */

/* While there is a verdict, another stone asks for that of its group. */
static gboolean
asks_about_life (QsGoPage *self, QsGoPoint point)
{
  QsGoLifeState state = qs_go_life_reader_get_state (qs_go_session_get_life_reader (self->session));

  return state == QS_GO_LIFE_CHOOSING ||
         (state != QS_GO_LIFE_IDLE &&
          qs_go_editor_get_tool (qs_go_session_get_editor (self->session)) == QS_GO_TOOL_PLAY &&
          qs_go_board_has_stone (qs_go_game_get_board (qs_go_session_get_game (self->session)),
                                 point));
}

static void
point_activated_cb (QsGoPage *self, int column, int row)
{
  QsGoAnalyst *analyst = qs_go_session_get_analyst (self->session);
  QsGoLifeReader *life_reader = qs_go_session_get_life_reader (self->session);
  QsGoPoint point = qs_go_view_get_point (QS_GO_VIEW (self->view), column, row);
  g_autoptr (GError) error = NULL;

  if (!board_has_focus (self))
    qs_go_page_focus (self);

  if (qs_go_preview_is_active (get_preview (self)))
    qs_go_preview_end (get_preview (self));
  else if (asks_about_life (self, point))
    qs_go_life_reader_read (life_reader, point, qs_go_analyst_get_region (analyst), &error);
  else if (qs_go_analyst_is_choosing (analyst))
    qs_go_analyst_add_corner (analyst, point);
  else
    qs_go_session_activate_point (self->session, point, &error);

  if (error != NULL)
    qs_board_view_show_note (self->view, error->message, column, row);
}

static void
depth_requested_cb (QsGoPage *self, guint depth)
{
  qs_go_game_go_to_depth (qs_go_session_get_game (self->session), depth);
}

static gboolean
scroll_cb (QsGoPage *self, double across, double down)
{
  if (qs_go_preview_is_active (get_preview (self)))
    qs_go_preview_step (get_preview (self), (int) down);
  else
    qs_stepper_step (self->stepper, (int) down);
  return TRUE;
}

/* Leads to Study with or without analysis, and from just that back to Play. */
static void
toggle_study (QsGoPage *self, gboolean analysing)
{
  gboolean is_there = is_in_mode (self, QS_GO_MODE_STUDY) &&
                      qs_go_session_is_analysing (self->session) == analysing;

  qs_go_session_set_analysing (self->session, analysing);
  qs_go_session_set_mode (self->session, is_there ? QS_GO_MODE_PLAY : QS_GO_MODE_STUDY);
}

static void
toggle_mode_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  toggle_study (QS_GO_PAGE (widget), FALSE);
}

static void
toggle_review_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  toggle_study (QS_GO_PAGE (widget), TRUE);
}

static void
comment_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  qs_go_session_set_mode (self->session, QS_GO_MODE_STUDY);
  qs_go_preview_end (get_preview (self));
  end_pattern (self);
  g_settings_set_boolean (qs_go_session_get_settings (self->session), "show-sidebar", TRUE);
  qs_go_study_panel_focus_comment (QS_GO_STUDY_PANEL (self->study_panel));
}

static void
find_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  if (self->find_bar == NULL) {
    self->find_bar = qs_go_find_bar_new (self->session);
    g_signal_connect_swapped (self->find_bar, "closed", G_CALLBACK (qs_go_page_focus), self);
    gtk_box_prepend (self->content, GTK_WIDGET (self->find_bar));
  }
  qs_go_session_set_mode (self->session, QS_GO_MODE_STUDY);
  qs_go_find_bar_open (self->find_bar);
}

static void
toggle_focus_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  if (board_has_focus (self))
    qs_go_page_focus (self);
  else
    gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
}

static void
escape_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  /* The verdict outlasts a look at its lines. */
  if (!qs_go_preview_is_active (get_preview (self)))
    qs_go_life_reader_end (qs_go_session_get_life_reader (self->session));
  end_pattern (self);
  qs_go_scorer_end (qs_go_session_get_scorer (self->session));
  qs_go_estimator_set_active (qs_go_session_get_estimator (self->session), FALSE);
  qs_go_preview_end (get_preview (self));
  qs_go_analyst_set_region (qs_go_session_get_analyst (self->session), NULL);
  qs_go_editor_set_tool (qs_go_session_get_editor (self->session), QS_GO_TOOL_PLAY);
  qs_go_page_focus (self);
}

/* GObject */

static void
qs_go_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SESSION)
    g_value_set_object (value, QS_GO_PAGE (object)->session);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_page_dispose (GObject *object)
{
  QsGoPage *self = QS_GO_PAGE (object);

  g_clear_handle_id (&self->play_panel_source, g_source_remove);
  g_clear_object (&self->narrator);
  g_clear_object (&self->pattern_actions);
  g_clear_object (&self->study_actions);
  g_clear_object (&self->edit_actions);
  g_clear_object (&self->play_actions);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_GO_PAGE);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (qs_go_page_parent_class)->dispose (object);
}

static void
qs_go_page_class_init (QsGoPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_go_page_get_property;
  object_class->dispose = qs_go_page_dispose;
  widget_class->root = qs_go_page_root;
  widget_class->snapshot = qs_go_page_snapshot;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, QS_TYPE_GO_SESSION, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "page.toggle-mode", NULL, toggle_mode_cb);
  gtk_widget_class_install_action (widget_class, "page.review", NULL, toggle_review_cb);
  gtk_widget_class_install_action (widget_class, "page.comment", NULL, comment_cb);
  gtk_widget_class_install_action (widget_class, "page.find", NULL, find_cb);
  gtk_widget_class_install_action (widget_class, "page.toggle-focus", NULL, toggle_focus_cb);
  gtk_widget_class_install_action (widget_class, "page.escape", NULL, escape_cb);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_GO_DOCUMENT);
  g_type_ensure (QS_TYPE_GO_VIEW);
  g_type_ensure (QS_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/go/go-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, content);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, view);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, panels);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, pane);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, play_bin);
  gtk_widget_class_bind_template_callback (widget_class, has_several_games);
  gtk_widget_class_bind_template_callback (widget_class, describe_game_number);
  gtk_widget_class_bind_template_callback (widget_class, point_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, depth_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
}

static void
qs_go_page_init (QsGoPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_board_view_capture_typing (self->view, self->pane);

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (update_stepper), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (update_stepper),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (update_stepper), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (move_played_cb),
                                  self);

  /* The focus is looked at after the buttons have followed the match. */
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_object (self->match_signals, "notify", G_CALLBACK (reclaim_focus), self,
                                 G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_swapped (self->match_signals, "time-running-out",
                                  G_CALLBACK (time_running_out_cb), self);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (ended_cb), self);
}

static void
add_actions (QsGoPage *self)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  self->play_actions = qs_go_play_actions_new (self->session, self->view, G_ACTION_MAP (group));
  self->edit_actions = qs_go_edit_actions_new (self->session, self->view, G_ACTION_MAP (group));
  self->study_actions = qs_go_study_actions_new (self->session, self->view, G_ACTION_MAP (group));
  self->pattern_actions =
      qs_go_pattern_actions_new (self->session, QS_GO_VIEW (self->view), G_ACTION_MAP (group));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "go", G_ACTION_GROUP (group));
}

QsGoPage *
qs_go_page_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoPage *self = g_object_new (QS_TYPE_GO_PAGE, NULL);
  QsGoAdviser *adviser = qs_go_session_get_adviser (session);

  self->session = g_object_ref (session);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  qs_go_view_set_session (QS_GO_VIEW (self->view), session);
  add_actions (self);

  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_object_bind_property (session, "match", self->match_signals, "target", G_BINDING_SYNC_CREATE);
  self->narrator = qs_go_narrator_new (session, GTK_WIDGET (self));

  g_signal_connect_object (session, "notify::mode", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (qs_go_session_get_pattern_finder (session), "notify::scope",
                           G_CALLBACK (pattern_scope_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sidebar, "notify::visible", G_CALLBACK (reclaim_focus), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_scorer (session), "notify::counting",
                           G_CALLBACK (counting_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_estimator (session), "notify::estimate",
                           G_CALLBACK (estimated_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adviser, "notify::searching", G_CALLBACK (reclaim_focus), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adviser, "remarked", G_CALLBACK (qs_go_page_say), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_editor (session), "remarked",
                           G_CALLBACK (qs_go_page_say), self, G_CONNECT_SWAPPED);
  g_settings_bind (qs_go_session_get_settings (session), "show-sidebar", self->sidebar, "visible",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (qs_go_session_get_settings (session), "go-sidebar-width", self->pane,
                   "sidebar-width", G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
  return self;
}

static gboolean
focus_browsing_control (QsGoPage *self)
{
  if (is_in_mode (self, QS_GO_MODE_PLAY))
    return FALSE;
  if (self->study_panel != NULL &&
      qs_go_study_panel_focus_tree (QS_GO_STUDY_PANEL (self->study_panel)))
    return TRUE;
  return qs_stepper_focus_slider (self->stepper);
}

void
qs_go_page_focus (QsGoPage *self)
{
  g_return_if_fail (QS_IS_GO_PAGE (self));

  if (is_in_mode (self, QS_GO_MODE_LEARN))
    gtk_widget_grab_focus (qs_go_page_get_learn_page (self));
  else if (is_in_mode (self, QS_GO_MODE_LIBRARY) && self->library_page != NULL)
    gtk_widget_grab_focus (self->library_page);
  else if (focus_browsing_control (self))
    qs_board_view_cancel_pending_focus (self->view);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

GtkWidget *
qs_go_page_get_learn_page (QsGoPage *self)
{
  g_return_val_if_fail (QS_IS_GO_PAGE (self), NULL);

  if (self->learn_page == NULL) {
    self->learn_page = qs_go_learn_page_new (self->session);
    gtk_widget_set_visible (self->learn_page, FALSE);
    gtk_box_append (GTK_BOX (self), self->learn_page);
  }
  return self->learn_page;
}

void
qs_go_page_say (QsGoPage *self, const char *text)
{
  g_return_if_fail (QS_IS_GO_PAGE (self));

  qs_board_view_show_note (self->view, text, -1, -1);
}
