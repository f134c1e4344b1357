#include "qs-help-window.h"

#include "config.h"
#include "qs-manual.h"
#include "qs-modal.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <string.h>

/* Laying out a whole page at once would hold the window up. */
#define BYTES_PER_FRAME 1200

static const char *const pages[] = {
  "go.md",      "opponents.md",       "counting.md",    "learning.md", "review.md", "life.md",
  "library.md", "records.md",         "editing.md",     "networks.md", "queens.md", "watching.md",
  "puzzles.md", "queens-counting.md", "preferences.md", "cli.md",      "engine.md",
};

struct _QsHelpWindow {
  AdwWindow parent_instance;

  GArray *history; /* The pages that were shown, as indices; the last is the present one. */

  /* The present page, which grows from frame to frame. */
  GArray *blocks;
  guint n_shown;
  GtkBox *table;
  char *anchor;
  GtkWidget *target; /* The heading that has that anchor. */

  GtkDropDown *chooser;
  GtkStringList *titles;
  GtkLabel *language_note;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE (QsHelpWindow, qs_help_window, ADW_TYPE_WINDOW)

static GBytes *
get_text (guint page)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/docs/", pages[page], NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static gboolean
follow_link_cb (gpointer user_data)
{
  GtkWidget *label = user_data;

  gtk_widget_activate_action (label, "help.follow", "s",
                              g_object_get_data (G_OBJECT (label), "link"));
  return G_SOURCE_REMOVE;
}

/* Following it destroys the label, which is still at work. */
static gboolean
link_activated_cb (GObject *label, const char *link)
{
  g_object_set_data_full (label, "link", g_strdup (link), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT, follow_link_cb, g_object_ref (label), g_object_unref);
  return TRUE;
}

static GtkWidget *
new_label (const QsManualBlock *block)
{
  static const char *const headings[] = { NULL, "title-1", "title-3", "heading" };
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", block->markup, "wrap", TRUE,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 20, "xalign", 0.0,
                    "selectable", block->kind == QS_MANUAL_CODE, NULL);

  if (block->kind == QS_MANUAL_CODE)
    gtk_widget_set_css_classes (label, (const char *[]){ "card", "monospace", NULL });
  if (block->kind == QS_MANUAL_HEADING)
    gtk_widget_add_css_class (label, headings[MIN (block->level, 3)]);
  g_signal_connect (label, "activate-link", G_CALLBACK (link_activated_cb), NULL);
  return label;
}

static GtkBox *
new_column (const char *style, int spacing)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", spacing,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
append_block (QsHelpWindow *self, GtkBox *page, const QsManualBlock *block)
{
  GtkWidget *label = new_label (block);

  if (block->kind != QS_MANUAL_ROW) {
    self->table = NULL;
  } else if (self->table == NULL) {
    self->table = new_column ("card", 0);
    gtk_box_append (page, GTK_WIDGET (self->table));
  }
  gtk_box_append (self->table != NULL ? self->table : page, label);
  if (self->anchor != NULL && g_strcmp0 (block->anchor, self->anchor) == 0)
    self->target = label;
}

static gboolean
grow_page_cb (GtkWidget *page, GdkFrameClock *clock, gpointer user_data)
{
  QsHelpWindow *self = user_data;
  graphene_rect_t bounds;

  if (self->n_shown == self->blocks->len) {
    if (self->target != NULL && gtk_widget_compute_bounds (self->target, page, &bounds))
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                                bounds.origin.y);
    return G_SOURCE_REMOVE;
  }

  for (gsize n_bytes = 0; n_bytes < BYTES_PER_FRAME && self->n_shown < self->blocks->len;) {
    const QsManualBlock *block = &g_array_index (self->blocks, QsManualBlock, self->n_shown++);

    append_block (self, GTK_BOX (page), block);
    n_bytes += strlen (block->markup);
  }
  return G_SOURCE_CONTINUE;
}

static void
show_page (QsHelpWindow *self, guint index, const char *anchor)
{
  g_autoptr (GBytes) text = get_text (index);
  GtkBox *page = new_column ("manual", 12);

  g_clear_pointer (&self->blocks, g_array_unref);
  g_free (self->anchor);
  self->blocks = qs_manual_parse (g_bytes_get_data (text, NULL));
  self->anchor = g_strdup (anchor);
  self->n_shown = 0;
  self->table = NULL;
  self->target = NULL;

  if (self->history->len == 0 ||
      g_array_index (self->history, guint, self->history->len - 1) != index)
    g_array_append_val (self->history, index);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->history->len > 1);
  gtk_drop_down_set_selected (self->chooser, index);
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  adw_clamp_set_child (self->clamp, GTK_WIDGET (page));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_add_tick_callback (GTK_WIDGET (page), grow_page_cb, self, NULL);
}

static guint
get_present_page (QsHelpWindow *self)
{
  return g_array_index (self->history, guint, self->history->len - 1);
}

static void
follow_cb (GtkWidget *widget, const char *action, GVariant *link)
{
  QsHelpWindow *self = QS_HELP_WINDOW (widget);
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (link, NULL), "#", 2);

  if (parts[0] == NULL)
    return;

  const char *name = parts[0][0] != '\0' ? parts[0] : pages[get_present_page (self)];
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (name, pages[i]))
      show_page (self, i, parts[1]);
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsHelpWindow *self = QS_HELP_WINDOW (widget);

  g_array_set_size (self->history, self->history->len - 1);
  show_page (self, get_present_page (self), NULL);
}

static void
page_chosen_cb (QsHelpWindow *self)
{
  guint chosen = gtk_drop_down_get_selected (self->chooser);

  if (self->history->len > 0 && chosen < G_N_ELEMENTS (pages) && chosen != get_present_page (self))
    show_page (self, chosen, NULL);
}

static void
qs_help_window_finalize (GObject *object)
{
  QsHelpWindow *self = QS_HELP_WINDOW (object);

  g_array_unref (self->history);
  g_clear_pointer (&self->blocks, g_array_unref);
  g_free (self->anchor);

  G_OBJECT_CLASS (qs_help_window_parent_class)->finalize (object);
}

static void
qs_help_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_HELP_WINDOW);

  G_OBJECT_CLASS (qs_help_window_parent_class)->dispose (object);
}

static void
qs_help_window_class_init (QsHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_help_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = qs_help_window_finalize;

  gtk_widget_class_install_action (widget_class, "help.follow", "s", follow_cb);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, back_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QsHelpWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, QsHelpWindow, titles);
  gtk_widget_class_bind_template_child (widget_class, QsHelpWindow, language_note);
  gtk_widget_class_bind_template_child (widget_class, QsHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsHelpWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, page_chosen_cb);
}

static void
qs_help_window_init (QsHelpWindow *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Only a reader of another language needs to be told. */
  const char *note = N_ ("This manual is in English.");
  gtk_label_set_text (self->language_note, _ (note));
  gtk_widget_set_visible (GTK_WIDGET (self->language_note), !g_str_equal (_ (note), note));

  /* Older GTK leaves the button of a drop-down without a name. */
  qs_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->chooser)),
                                 _ ("Page of the Manual"));

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_autoptr (GBytes) text = get_text (i);
    const char *title = (const char *) g_bytes_get_data (text, NULL) + strlen ("# ");

    gtk_string_list_take (self->titles, g_strndup (title, strcspn (title, "\n")));
  }
}

void
qs_help_window_show (GtkWindow *parent, const char *link)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWidget *self = NULL;

  for (GList *each = windows; each != NULL; each = each->next)
    if (QS_IS_HELP_WINDOW (each->data) && gtk_window_get_transient_for (each->data) == parent)
      self = each->data;
  if (self == NULL)
    self = g_object_new (QS_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
  gtk_widget_activate_action (self, "help.follow", "s", link);
  qs_modal_present (self, GTK_WIDGET (parent));
}
