#include "qs-excerpt-list.h"

#include "qs-go-value.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define MAX_COMMENT_LENGTH 80
#define MARGIN 6

struct _QsExcerptList {
  GtkBox parent_instance;

  GPtrArray *excerpts;
  GPtrArray *buttons; /* In the same order. */
  GtkCheckButton *all_button;
  gboolean is_updating; /* The buttons are being toggled by the program. */
};

G_DEFINE_FINAL_TYPE (QsExcerptList, qs_excerpt_list, GTK_TYPE_BOX)

enum {
  CHOICE_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
update_all_button (QsExcerptList *self)
{
  g_autoptr (GPtrArray) chosen = qs_excerpt_list_dup_chosen (self);
  gboolean has_all = chosen->len == self->buttons->len;

  self->is_updating = TRUE;
  gtk_check_button_set_active (self->all_button, has_all);
  gtk_check_button_set_inconsistent (self->all_button, !has_all && chosen->len > 0);
  self->is_updating = FALSE;
}

static void
toggled_cb (QsExcerptList *self)
{
  if (self->is_updating)
    return;
  update_all_button (self);
  g_signal_emit (self, signals[CHOICE_CHANGED], 0);
}

static void
all_toggled_cb (QsExcerptList *self)
{
  if (self->is_updating)
    return;

  self->is_updating = TRUE;
  for (guint i = 0; i < self->buttons->len; i++)
    gtk_check_button_set_active (g_ptr_array_index (self->buttons, i),
                                 gtk_check_button_get_active (self->all_button));
  self->is_updating = FALSE;
  toggled_cb (self);
}

/* The start of its first comment tells an excerpt from others of the same title. */
static char *
dup_first_comment (const QsGoExcerpt *excerpt)
{
  const QsGoNode *node = excerpt->first_own;

  if (excerpt->kind == QS_GO_EXCERPT_MOVES)
    return g_strdup ("");
  while (node != excerpt->last && qs_go_node_get (node, "C") == NULL)
    node = node->first_child;

  char *comment = qs_go_shorten_text (qs_go_node_dup_text (node, "C"), MAX_COMMENT_LENGTH);
  return g_strstrip (g_strdelimit (comment, "\n\t", ' '));
}

static GtkCheckButton *
add_button (QsExcerptList *self, const char *title, const char *comment)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "margin-start", MARGIN, "margin-end", MARGIN, NULL);
  g_autofree char *markup =
      g_markup_printf_escaped ("%s\u2002<span alpha='60%%'>%s</span>", title, comment);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0, "ellipsize",
                    PANGO_ELLIPSIZE_END, "margin-start", MARGIN, NULL);

  gtk_check_button_set_child (GTK_CHECK_BUTTON (button), label);
  qs_widget_set_accessible_name (button, title);
  qs_widget_set_accessible_description (button, comment);
  gtk_box_append (GTK_BOX (self), button);
  return GTK_CHECK_BUTTON (button);
}

static void
qs_excerpt_list_finalize (GObject *object)
{
  QsExcerptList *self = QS_EXCERPT_LIST (object);

  g_clear_pointer (&self->excerpts, g_ptr_array_unref);
  g_ptr_array_unref (self->buttons);

  G_OBJECT_CLASS (qs_excerpt_list_parent_class)->finalize (object);
}

static void
qs_excerpt_list_class_init (QsExcerptListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_excerpt_list_finalize;

  signals[CHOICE_CHANGED] = g_signal_new ("choice-changed", QS_TYPE_EXCERPT_LIST, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_excerpt_list_init (QsExcerptList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->buttons = g_ptr_array_new ();
  self->all_button = add_button (self, _ ("All"), "");
  gtk_widget_set_margin_top (GTK_WIDGET (self->all_button), MARGIN);
  gtk_widget_set_margin_bottom (GTK_WIDGET (self->all_button), MARGIN);
  g_signal_connect_swapped (self->all_button, "toggled", G_CALLBACK (all_toggled_cb), self);
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SEPARATOR, "margin-bottom", MARGIN, NULL));
}

static gboolean
has_suggestions (const GPtrArray *excerpts)
{
  for (guint i = 0; i < excerpts->len; i++)
    if (((const QsGoExcerpt *) g_ptr_array_index (excerpts, i))->is_suggested)
      return TRUE;
  return FALSE;
}

static gboolean
has_variations (const GPtrArray *excerpts)
{
  for (guint i = 0; i < excerpts->len; i++)
    if (((const QsGoExcerpt *) g_ptr_array_index (excerpts, i))->kind == QS_GO_EXCERPT_VARIATION)
      return TRUE;
  return FALSE;
}

void
qs_excerpt_list_prefer_variations (QsExcerptList *self)
{
  g_return_if_fail (QS_IS_EXCERPT_LIST (self));

  if (!has_variations (self->excerpts))
    return;

  self->is_updating = TRUE;
  for (guint i = 0; i < self->excerpts->len; i++) {
    const QsGoExcerpt *excerpt = g_ptr_array_index (self->excerpts, i);

    if (excerpt->kind != QS_GO_EXCERPT_VARIATION)
      gtk_check_button_set_active (g_ptr_array_index (self->buttons, i), FALSE);
  }
  self->is_updating = FALSE;
  update_all_button (self);
}

void
qs_excerpt_list_set_excerpts (QsExcerptList *self, GPtrArray *excerpts)
{
  g_return_if_fail (QS_IS_EXCERPT_LIST (self));
  g_return_if_fail (excerpts != NULL);

  gboolean checks_all = !has_suggestions (excerpts);

  for (guint i = 0; i < self->buttons->len; i++)
    gtk_box_remove (GTK_BOX (self), g_ptr_array_index (self->buttons, i));
  g_ptr_array_set_size (self->buttons, 0);
  g_clear_pointer (&self->excerpts, g_ptr_array_unref);
  self->excerpts = excerpts;

  for (guint i = 0; i < excerpts->len; i++) {
    const QsGoExcerpt *excerpt = g_ptr_array_index (excerpts, i);
    g_autofree char *comment = dup_first_comment (excerpt);
    GtkCheckButton *button =
        add_button (self, excerpt->title[0] != '\0' ? excerpt->title : _ ("Position"), comment);

    gtk_check_button_set_active (button, checks_all || excerpt->is_suggested);
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
    g_ptr_array_add (self->buttons, button);
    if (i + 1 == excerpts->len)
      gtk_widget_set_margin_bottom (GTK_WIDGET (button), MARGIN);
  }
  update_all_button (self);
}

GPtrArray *
qs_excerpt_list_get_excerpts (QsExcerptList *self)
{
  g_return_val_if_fail (QS_IS_EXCERPT_LIST (self), NULL);

  return self->excerpts;
}

GPtrArray *
qs_excerpt_list_dup_chosen (QsExcerptList *self)
{
  g_return_val_if_fail (QS_IS_EXCERPT_LIST (self), NULL);

  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < self->buttons->len; i++)
    if (gtk_check_button_get_active (g_ptr_array_index (self->buttons, i)))
      g_ptr_array_add (chosen, g_ptr_array_index (self->excerpts, i));
  return chosen;
}
