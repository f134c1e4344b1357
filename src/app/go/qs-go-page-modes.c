/* Switching between Play, Edit and Review. */
#include "qs-go-page-private.h"

static void
mode_changed_cb (QsGoPage *self, GtkToggleButton *button)
{
  gboolean playing = button == self->play_mode;
  gboolean editing = button == self->edit_mode;
  gboolean reviewing = button == self->review_mode;

  if (!gtk_toggle_button_get_active (button))
    return;

  if (editing && self->edit_panel == NULL) {
    self->edit_panel = qs_go_edit_panel_new (self->editor);
    gtk_box_append (self->panels, GTK_WIDGET (self->edit_panel));
  }
  if (reviewing && self->review_panel == NULL) {
    self->review_panel =
        qs_go_review_panel_new (self->settings, QS_GO_VIEW (self->view), self->game);
    gtk_box_append (self->panels, GTK_WIDGET (self->review_panel));
  }
  /* It moves the focus, so only now that the panel is there. */
  qs_go_scorer_end (self->count);
  if (self->edit_panel != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->edit_panel), editing);
  if (self->review_panel != NULL)
    qs_go_review_panel_set_open (self->review_panel, reviewing);
  gtk_widget_set_visible (self->play_panel, playing);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), !reviewing);
  qs_go_summary_set_brief (self->summary, editing);
  qs_go_view_set_editing (QS_GO_VIEW (self->view), !playing);
  qs_go_actions_set_editing (self->actions, editing);

  /* Outside Play mode, clicks should leave the arrow keys browsing. */
  gtk_widget_set_focus_on_click (GTK_WIDGET (self->view), playing);
  qs_go_editor_set_tool (self->editor, QS_GO_TOOL_PLAY);
  qs_go_match_set_suspended (self->match, !playing);
  if (!playing)
    qs_go_game_resume (self->game);
  qs_go_page_focus (self);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->sidebar)), 0);
}

static void
review_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  gtk_toggle_button_set_active (
      gtk_toggle_button_get_active (self->review_mode) ? self->play_mode : self->review_mode, TRUE);
}

static void
toggle_mode_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_page_set_editing (QS_GO_PAGE (widget), !qs_go_page_is_editing (QS_GO_PAGE (widget)));
}

static void
comment_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_page_set_editing (QS_GO_PAGE (widget), TRUE);
  qs_go_edit_panel_focus_comment (QS_GO_PAGE (widget)->edit_panel);
}

static void
find_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  if (self->find_bar == NULL) {
    self->find_bar = qs_go_find_bar_new (self->editor);
    g_signal_connect_swapped (self->find_bar, "closed", G_CALLBACK (qs_go_page_focus), self);
    gtk_box_prepend (self->content, GTK_WIDGET (self->find_bar));
  }
  qs_go_page_set_editing (self, TRUE);
  qs_go_find_bar_open (self->find_bar);
}

void
qs_go_page_set_editing (QsGoPage *self, gboolean editing)
{
  gtk_toggle_button_set_active (editing ? self->edit_mode : self->play_mode, TRUE);
}

void
qs_go_page_stop_review (QsGoPage *self)
{
  if (self->review_panel != NULL)
    qs_go_review_panel_stop (self->review_panel);
}

void
qs_go_page_class_add_modes (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "page.toggle-mode", NULL, toggle_mode_cb);
  gtk_widget_class_install_action (widget_class, "page.review", NULL, review_cb);
  gtk_widget_class_install_action (widget_class, "page.comment", NULL, comment_cb);
  gtk_widget_class_install_action (widget_class, "page.find", NULL, find_cb);
  gtk_widget_class_bind_template_callback (widget_class, mode_changed_cb);
}
