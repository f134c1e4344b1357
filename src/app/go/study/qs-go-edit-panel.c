#include "qs-go-edit-panel.h"

#include "config.h"
#include "qs-go-tools.h"
#include "qs-go-tree-view.h"
#include "qs-go-value.h"
#include "qs-go-words.h"
#include "qs-prose-buffer.h"
#include "qs-widget.h"

#include <string.h>

/* Of a longer comment only the start is shown, and it cannot be edited. */
#define MAX_COMMENT_BYTES 200000
#define LANES_THAT_FIT 3
#define PAUSE_MICROSECONDS (2 * G_USEC_PER_SEC)

struct _QsGoEditPanel {
  GtkBox parent_instance;

  QsGoSession *session;
  GSignalGroup *game_signals;
  gboolean copying_comment; /* Between the game and the text view, either way. */

  /* A run of typing, or of deleting, is one step of undo until a pause ends it. */
  int length;
  gboolean growing;
  gint64 end_of_run;
  int n_changes_in_action; /* Replacing a selection makes two. */

  AdwBin *tools;
  GtkLabel *hint;
  GtkMenuButton *variation_button;
  GtkWidget *tree_scroller;
  QsGoTreeView *tree;
  GtkMenuButton *annotation_button;
  GtkLabel *annotations;
  GtkTextView *comment_view;
  GtkTextBuffer *comment;
};

G_DEFINE_FINAL_TYPE (QsGoEditPanel, qs_go_edit_panel, GTK_TYPE_BOX)

static void
tool_changed_cb (QsGoEditPanel *self)
{
  gtk_label_set_text (self->hint, qs_go_tools_get_hint (qs_go_session_get_editor (self->session)));
}

static void
show_comment (QsGoEditPanel *self, const QsGoNode *node)
{
  g_autofree char *text = qs_go_node_dup_text (node, "C");
  gboolean fits = strlen (text) <= MAX_COMMENT_BYTES;
  GtkTextIter start;

  self->copying_comment = TRUE;
  gtk_text_buffer_set_text (self->comment, text,
                            fits ? -1 : (int) (g_utf8_prev_char (text + MAX_COMMENT_BYTES) - text));
  self->copying_comment = FALSE;

  self->length = gtk_text_buffer_get_char_count (self->comment);
  self->end_of_run = 0;
  self->n_changes_in_action = 0;
  gtk_text_view_set_editable (self->comment_view, fits);
  gtk_text_buffer_get_start_iter (self->comment, &start);
  gtk_text_buffer_place_cursor (self->comment, &start);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->comment_view)),
                            0);
}

static void
show_node (QsGoEditPanel *self)
{
  QsGoGame *game = qs_go_session_get_game (self->session);
  g_autofree char *annotations = qs_go_words_for_annotations (game);
  g_autofree char *status = qs_go_words_for_status (game);

  gtk_widget_set_vexpand (self->tree_scroller, qs_go_game_get_map (game)->n_lanes > LANES_THAT_FIT);
  gtk_label_set_text (self->annotations, annotations);
  gtk_widget_set_visible (GTK_WIDGET (self->annotations), annotations[0] != '\0');
  qs_widget_set_accessible_description (GTK_WIDGET (self->tree), status);
  if (!self->copying_comment)
    show_comment (self, qs_go_game_get_node (game));
}

static void
user_action_cb (QsGoEditPanel *self)
{
  self->n_changes_in_action = 0;
}

static void
comment_changed_cb (QsGoEditPanel *self)
{
  if (self->copying_comment)
    return;

  int length = gtk_text_buffer_get_char_count (self->comment);
  gboolean growing = length > self->length;
  gboolean continues = self->n_changes_in_action > 0 ||
                       (growing == self->growing && g_get_monotonic_time () < self->end_of_run);

  self->n_changes_in_action++;
  self->length = length;
  self->growing = growing;
  self->end_of_run = g_get_monotonic_time () + PAUSE_MICROSECONDS;

  g_autofree char *text = qs_prose_buffer_dup_text (QS_PROSE_BUFFER (self->comment));
  self->copying_comment = TRUE;
  qs_go_game_set_text (qs_go_session_get_game (self->session), "C", text, continues);
  self->copying_comment = FALSE;
}

static void
qs_go_edit_panel_dispose (GObject *object)
{
  QsGoEditPanel *self = QS_GO_EDIT_PANEL (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_EDIT_PANEL);

  G_OBJECT_CLASS (qs_go_edit_panel_parent_class)->dispose (object);
}

static void
qs_go_edit_panel_class_init (QsGoEditPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_edit_panel_dispose;

  g_type_ensure (QS_TYPE_GO_TREE_VIEW);
  g_type_ensure (QS_TYPE_PROSE_BUFFER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-edit-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, variation_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, tree_scroller);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, tree);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, annotation_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, annotations);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, comment_view);
  gtk_widget_class_bind_template_child (widget_class, QsGoEditPanel, comment);
  gtk_widget_class_bind_template_callback (widget_class, user_action_cb);
  gtk_widget_class_bind_template_callback (widget_class, comment_changed_cb);
}

/* So that the arrow keys go on browsing. */
static void
refocus_after (QsGoEditPanel *self, GtkMenuButton *button)
{
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (qs_go_edit_panel_focus_tree), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
qs_go_edit_panel_init (QsGoEditPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_prose_keep_breaks_off_clipboard (self->comment_view);
  adw_bin_set_child (self->tools, qs_go_tools_new ());
  refocus_after (self, self->variation_button);
  refocus_after (self, self->annotation_button);

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (show_node),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (show_node),
                                  self);
}

/* In the other modes it is hidden, and follows no game. */
static void
follow_session (QsGoEditPanel *self)
{
  gboolean is_in_use = qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY;
  QsGoGame *game = is_in_use ? qs_go_session_get_game (self->session) : NULL;

  g_signal_group_set_target (self->game_signals, game);
  qs_go_tree_view_set_game (self->tree, game);
  if (is_in_use)
    show_node (self);
}

GtkWidget *
qs_go_edit_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoEditPanel *self = g_object_new (QS_TYPE_GO_EDIT_PANEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (qs_go_session_get_editor (session), "notify",
                           G_CALLBACK (tool_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  tool_changed_cb (self);
  follow_session (self);
  return GTK_WIDGET (self);
}

gboolean
qs_go_edit_panel_focus_tree (QsGoEditPanel *self)
{
  g_return_val_if_fail (QS_IS_GO_EDIT_PANEL (self), FALSE);

  return gtk_widget_is_visible (GTK_WIDGET (self)) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->tree));
}

gboolean
qs_go_edit_panel_focus_comment (QsGoEditPanel *self)
{
  g_return_val_if_fail (QS_IS_GO_EDIT_PANEL (self), FALSE);

  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->comment, &end);
  gtk_text_buffer_place_cursor (self->comment, &end);
  return gtk_widget_is_visible (GTK_WIDGET (self)) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->comment_view));
}
