#include "qs-go-comment-box.h"

#include "config.h"
#include "qs-go-value.h"
#include "qs-go-words.h"
#include "qs-prose-buffer.h"

#include <string.h>

/* Of a longer comment only the start is shown, and it cannot be edited. */
#define MAX_COMMENT_BYTES 200000
#define PAUSE_MICROSECONDS (2 * G_USEC_PER_SEC)

struct _QsGoCommentBox {
  GtkBox parent_instance;

  QsGoGame *game;
  GSignalGroup *game_signals;
  gboolean copying_comment; /* Between the game and the text view, either way. */

  /* A run of typing, or of deleting, is one step of undo until a pause ends it. */
  int length;
  gboolean growing;
  gint64 end_of_run;
  int n_changes_in_action; /* Replacing a selection makes two. */

  GtkLabel *annotations;
  GtkTextView *comment_view;
  GtkTextBuffer *comment;
};

G_DEFINE_FINAL_TYPE (QsGoCommentBox, qs_go_comment_box, GTK_TYPE_BOX)

static void
show_comment (QsGoCommentBox *self, const QsGoNode *node)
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
show_node (QsGoCommentBox *self)
{
  g_autofree char *annotations = qs_go_words_for_annotations (self->game);

  gtk_label_set_text (self->annotations, annotations);
  gtk_widget_set_visible (GTK_WIDGET (self->annotations), annotations[0] != '\0');
  if (!self->copying_comment)
    show_comment (self, qs_go_game_get_node (self->game));
}

static void
user_action_cb (QsGoCommentBox *self)
{
  self->n_changes_in_action = 0;
}

static void
comment_changed_cb (QsGoCommentBox *self)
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
  qs_go_game_set_text (self->game, "C", text, continues);
  self->copying_comment = FALSE;
}

static void
qs_go_comment_box_dispose (GObject *object)
{
  g_clear_object (&QS_GO_COMMENT_BOX (object)->game_signals);
  g_clear_object (&QS_GO_COMMENT_BOX (object)->game);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_COMMENT_BOX);

  G_OBJECT_CLASS (qs_go_comment_box_parent_class)->dispose (object);
}

static void
qs_go_comment_box_class_init (QsGoCommentBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_comment_box_dispose;

  g_type_ensure (QS_TYPE_PROSE_BUFFER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-comment-box.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoCommentBox, annotations);
  gtk_widget_class_bind_template_child (widget_class, QsGoCommentBox, comment_view);
  gtk_widget_class_bind_template_child (widget_class, QsGoCommentBox, comment);
  gtk_widget_class_bind_template_callback (widget_class, user_action_cb);
  gtk_widget_class_bind_template_callback (widget_class, comment_changed_cb);
}

static void
qs_go_comment_box_init (QsGoCommentBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_prose_keep_breaks_off_clipboard (self->comment_view);

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (show_node), self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (show_node),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (show_node),
                                  self);
}

void
qs_go_comment_box_set_game (QsGoCommentBox *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_COMMENT_BOX (self));

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
}

void
qs_go_comment_box_focus (QsGoCommentBox *self)
{
  g_return_if_fail (QS_IS_GO_COMMENT_BOX (self));

  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->comment, &end);
  gtk_text_buffer_place_cursor (self->comment, &end);
  gtk_widget_grab_focus (GTK_WIDGET (self->comment_view));
}
