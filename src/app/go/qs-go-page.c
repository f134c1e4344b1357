#include "config.h"
#include "qs-announcer.h"
#include "qs-board-pane.h"
#include "qs-go-page-private.h"
#include "qs-go-words.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (QsGoPage, qs_go_page, ADW_TYPE_BIN)

static gboolean
board_has_focus (QsGoPage *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->view)) != NULL;
}

/* From the game */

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

static char *
describe_progress (guint n_played, guint n_moves)
{
  return g_strdup_printf (_ ("Move %u of %u"), n_played, n_moves);
}

/* The match also reports each change of the position. */
static void
match_changed_cb (QsGoPage *self)
{
  gboolean waits = qs_go_match_can_resume (self->match);

  qs_go_summary_show (self->summary, self->match);
  qs_go_view_set_hint (QS_GO_VIEW (self->view), qs_go_adviser_get_hint (self->adviser));
  qs_go_actions_update (self->actions);
  gtk_widget_set_visible (self->pause_button, !waits && qs_go_match_is_contest (self->match));
  gtk_widget_set_visible (self->resume_button, waits);
  qs_go_page_announce_interruption (self);
  reclaim_focus (self);
}

static void
count_changed_cb (QsGoPage *self)
{
  gboolean counting = qs_go_page_is_counting (self);

  if (counting && self->count_panel == NULL) {
    self->count_panel = g_object_new (QS_TYPE_GO_SCORE_PANEL, NULL);
    gtk_box_append (self->panels, GTK_WIDGET (self->count_panel));
  }
  if (counting) {
    g_settings_set_boolean (self->settings, "show-sidebar", TRUE);
    qs_go_score_panel_show (self->count_panel, self->count, self->match);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->count_panel), counting);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), !counting);
  gtk_widget_set_visible (self->play_panel, !counting);
  match_changed_cb (self);
}

static void
teacher_changed_cb (QsGoPage *self)
{
  qs_go_view_set_objection (QS_GO_VIEW (self->view), qs_go_teacher_get_objection (self->teacher));
}

static void
hurried_cb (QsGoPage *self)
{
  G_STATIC_ASSERT (QS_GO_MATCH_LAST_SECONDS == 10);
  qs_go_page_say (self, _ ("Ten seconds left"));
}

static void
ended_cb (QsGoPage *self)
{
  g_autofree char *result = qs_go_words_for_phase (self->game);

  qs_go_page_say (self, result);
  qs_announce (self, _ ("The game is over"));
}

static void
position_changed_cb (QsGoPage *self)
{
  const QsGoCursor *cursor = qs_go_game_get_cursor (self->game);
  guint depth = qs_go_cursor_get_depth (cursor);
  guint last_depth = qs_go_cursor_get_last_depth (cursor);
  guint n_moves = qs_go_cursor_count_moves (cursor, last_depth);
  g_autofree char *caption = describe_progress (qs_go_cursor_count_moves (cursor, depth), n_moves);
  g_autofree char *longest_caption = describe_progress (MAX (n_moves, 99), MAX (n_moves, 99));

  qs_stepper_show (self->stepper, depth, last_depth, caption, longest_caption);
}

static gboolean
starts_variation (const QsGoNode *node)
{
  return node->first_child == NULL && node->parent->first_child != node;
}

/* The board alone does not show a pass, or that the earlier line is still there. */
static void
move_played_cb (QsGoPage *self, const QsGoMove *move, const QsGoCapture *capture)
{
  if (move->point == QS_GO_PASS) {
    gboolean both_passed = qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED;
    g_autofree char *words =
        both_passed ? qs_go_words_for_phase (self->game) : qs_go_words_for_status (self->game);

    qs_go_page_say (self, words);
  } else if (qs_go_page_is_playing (self) && starts_variation (qs_go_game_get_node (self->game))) {
    qs_go_page_say (self, _ ("New variation. Undo returns to the earlier line"));
  }
  qs_go_page_announce_capture (self, capture);
}

static void
game_changed_cb (QsGoPage *self)
{
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (self->document));
  g_autofree char *place =
      g_strdup_printf (_ ("Game %u of %u"), qs_go_document_get_index (self->document) + 1, n_games);

  gtk_widget_set_visible (self->games_button, n_games > 1);
  gtk_label_set_text (self->games_label, place);

  qs_go_scorer_end (self->count);
  g_signal_group_set_target (self->match_signals, NULL);
  if (self->match != NULL)
    qs_go_match_set_suspended (self->match, TRUE);
  g_set_object (&self->match, qs_go_document_get_match (self->document));
  self->game = qs_go_document_get_game (self->document);
  qs_go_match_set_settings (self->match, self->settings);
  qs_go_adviser_set_match (self->adviser, self->match);
  qs_go_teacher_set_match (self->teacher, self->match);
  qs_go_scorer_set_match (self->count, self->match);
  qs_go_view_set_game (QS_GO_VIEW (self->view), self->game);
  qs_go_editor_set_match (self->editor, self->match);
  if (self->edit_panel != NULL)
    qs_go_edit_panel_follow_game (self->edit_panel);
  g_signal_group_set_target (self->game_signals, self->game);
  g_signal_group_set_target (self->match_signals, self->match);
  if (self->review_panel != NULL)
    qs_go_review_panel_set_game (self->review_panel, self->game);
  qs_go_match_set_suspended (self->match, !qs_go_page_is_playing (self));
  position_changed_cb (self);
  qs_go_page_announce_game (self);
}

/* From the user */

static void
point_activated_cb (QsGoPage *self, int column, int row)
{
  g_autoptr (GError) error = NULL;

  if (!board_has_focus (self))
    qs_go_page_focus (self);
  if (qs_go_page_is_counting (self))
    qs_go_scorer_toggle (self->count, qs_go_point (column, row));
  else if (!qs_go_editor_use (self->editor, qs_go_point (column, row), &error))
    qs_board_view_show_note (self->view, error->message, column, row);
}

static void
depth_requested_cb (QsGoPage *self, guint depth)
{
  qs_go_game_go_to_depth (self->game, depth);
}

static gboolean
scroll_cb (QsGoPage *self, double across, double down)
{
  qs_stepper_step (self->stepper, (int) down);
  return TRUE;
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
  qs_go_scorer_end (QS_GO_PAGE (widget)->count);
  qs_go_editor_set_tool (QS_GO_PAGE (widget)->editor, QS_GO_TOOL_PLAY);
  qs_go_page_focus (QS_GO_PAGE (widget));
}

/* GObject */

static void
qs_go_page_dispose (GObject *object)
{
  QsGoPage *self = QS_GO_PAGE (object);

  g_clear_object (&self->match_signals);
  if (self->match != NULL)
    qs_go_match_set_suspended (self->match, TRUE);
  g_clear_object (&self->match);
  g_clear_object (&self->adviser);
  g_clear_object (&self->teacher);
  g_clear_object (&self->count);
  g_clear_object (&self->settings);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->document_signals);
  g_clear_object (&self->actions);
  g_clear_object (&self->editor);
  g_clear_object (&self->document);
  g_clear_pointer (&self->announced.move, g_free);
  g_clear_pointer (&self->announced.phase, g_free);

  G_OBJECT_CLASS (qs_go_page_parent_class)->dispose (object);
}

static void
qs_go_page_class_init (QsGoPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_page_dispose;

  gtk_widget_class_install_action (widget_class, "page.toggle-focus", NULL, toggle_focus_cb);
  gtk_widget_class_install_action (widget_class, "page.escape", NULL, escape_cb);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_GO_SUMMARY);
  g_type_ensure (QS_TYPE_GO_VIEW);
  g_type_ensure (QS_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/go/go-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, content);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, view);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, play_mode);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, edit_mode);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, review_mode);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, panels);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, games_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, games_label);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, summary);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, play_panel);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, point_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, depth_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
  qs_go_page_class_add_modes (widget_class);
}

static void
qs_go_page_init (QsGoPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_board_view_take_typing (self->view, GTK_WIDGET (self));
  self->editor = qs_go_editor_new ();
  self->count = qs_go_scorer_new ();
  qs_go_view_set_editor (QS_GO_VIEW (self->view), self->editor);
  qs_go_view_set_count (QS_GO_VIEW (self->view), self->count);
  g_signal_connect_object (self->count, "changed", G_CALLBACK (count_changed_cb), self,
                           G_CONNECT_SWAPPED);

  self->document_signals = g_signal_group_new (QS_TYPE_GO_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "game-changed",
                                  G_CALLBACK (game_changed_cb), self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (qs_go_page_announce_position), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (move_played_cb),
                                  self);
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "changed", G_CALLBACK (match_changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "hurried", G_CALLBACK (hurried_cb), self);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (ended_cb), self);
}

QsGoPage *
qs_go_page_new (GSettings *settings, QsGoDocument *document)
{
  static const char *const view_keys[] = { "show-liberties", "show-coordinates",
                                           "show-move-numbers", "show-next-moves" };
  QsGoPage *self = g_object_new (QS_TYPE_GO_PAGE, NULL);

  self->settings = g_object_ref (settings);
  self->adviser = qs_go_adviser_new (settings);
  g_signal_connect_object (self->adviser, "changed", G_CALLBACK (match_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->adviser, "remarked", G_CALLBACK (qs_go_page_say), self,
                           G_CONNECT_SWAPPED);
  self->teacher = qs_go_teacher_new (settings);
  g_signal_connect_object (self->teacher, "changed", G_CALLBACK (teacher_changed_cb), self,
                           G_CONNECT_SWAPPED);
  self->actions = qs_go_actions_new (self->editor, self->adviser, self->count, self->view);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "go", G_ACTION_GROUP (self->actions));

  qs_go_page_set_document (self, document);
  qs_board_view_set_settings (self->view, settings);
  for (gsize i = 0; i < G_N_ELEMENTS (view_keys); i++)
    g_settings_bind (settings, view_keys[i], self->view, view_keys[i], G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-sidebar", self->sidebar, "visible", G_SETTINGS_BIND_GET);
  return self;
}

QsGoAdviser *
qs_go_page_get_adviser (QsGoPage *self)
{
  return self->adviser;
}

QsGoTeacher *
qs_go_page_get_teacher (QsGoPage *self)
{
  return self->teacher;
}

void
qs_go_page_set_document (QsGoPage *self, QsGoDocument *document)
{
  g_signal_group_set_target (self->document_signals, document);
  g_set_object (&self->document, document);
  game_changed_cb (self);
}

void
qs_go_page_focus (QsGoPage *self)
{
  if ((qs_go_page_is_editing (self) && qs_go_edit_panel_focus_tree (self->edit_panel)) ||
      (!qs_go_page_is_playing (self) && qs_stepper_focus_slider (self->stepper)))
    qs_board_view_forgo_focus (self->view);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
qs_go_page_say (QsGoPage *self, const char *text)
{
  qs_board_view_show_note (self->view, text, -1, -1);
}
