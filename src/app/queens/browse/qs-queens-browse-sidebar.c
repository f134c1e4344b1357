#include "qs-queens-browse-sidebar.h"

#include "config.h"
#include "qs-button.h"
#include "qs-label.h"
#include "qs-prompt.h"
#include "qs-queens-class-view.h"
#include "qs-queens-gallery.h"
#include "qs-spin.h"

#include <glib/gi18n.h>

struct _QsQueensBrowseSidebar {
  GtkBox parent_instance;

  QsQueensModel *model;

  GtkLabel *heading;
  GtkWidget *counting;
  GtkProgressBar *progress;
  GtkButton *pause_button;
  GtkLabel *pins;
  GtkWidget *clear_button;
  GtkStack *stack;
  QsQueensGallery *gallery;
  QsQueensClassView *class_view;
};

G_DEFINE_FINAL_TYPE (QsQueensBrowseSidebar, qs_queens_browse_sidebar, GTK_TYPE_BOX)

enum {
  INDEX_REQUESTED,
  HEAT_TOGGLED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static char *
describe_total (guint total, gboolean distinct, gboolean complete)
{
  if (!complete)
    return g_strdup_printf (ngettext ("%'u So Far", "%'u So Far", total), total);
  return g_strdup_printf (distinct
                              ? ngettext ("%'u Distinct Solution", "%'u Distinct Solutions", total)
                              : ngettext ("%'u Solution", "%'u Solutions", total),
                          total);
}

static void
indexed_cb (QsQueensBrowseSidebar *self)
{
  const QsQueensSubtreeCounts *counts = qs_queens_model_get_counts (self->model);
  guint total = g_list_model_get_n_items (G_LIST_MODEL (self->model));
  gboolean indexing = qs_queens_model_is_indexing (self->model);
  g_autofree char *pins = qs_queens_set_print (qs_queens_model_get_pins (self->model), _ (", "));

  if (counts == NULL)
    return;

  qs_label_take_text (
      self->heading,
      describe_total (total, qs_queens_model_get_distinct (self->model), counts->done));
  gtk_widget_set_visible (self->counting, qs_queens_model_get_progress (self->model) < 1);
  gtk_progress_bar_set_fraction (self->progress, qs_queens_model_get_progress (self->model));
  qs_button_show_playing (self->pause_button, indexing,
                          indexing ? _ ("Pause Counting") : _ ("Resume Counting"));

  qs_label_take_text (
      self->pins, *pins != '\0' ? g_strdup_printf (_ ("With a queen on %s"), pins)
                                : g_strdup (_ ("Click a square to list the solutions through it")));
  gtk_widget_set_visible (self->clear_button, *pins != '\0');
}

static void
index_requested_cb (QsQueensBrowseSidebar *self, guint index)
{
  g_signal_emit (self, signals[INDEX_REQUESTED], 0, index);
}

static void
number_given_cb (const char *text, gpointer user_data)
{
  QsQueensBrowseSidebar *self = user_data;
  guint number = qs_spin_parse_whole (text);
  guint total = g_list_model_get_n_items (G_LIST_MODEL (self->model));

  if (number == 0 || (number > total && qs_queens_model_get_counts (self->model)->done)) {
    g_autofree char *heading = g_strdup_printf (_ ("Give a Number From 1 to %'u"), total);

    qs_prompt_for_text (GTK_WIDGET (self), heading, text, number_given_cb, self);
  } else if (number > total) {
    qs_queens_model_await_index (self->model, number - 1);
  } else {
    index_requested_cb (self, number - 1);
  }
}

static void
pause_clicked_cb (QsQueensBrowseSidebar *self)
{
  qs_queens_model_set_indexing (self->model, !qs_queens_model_is_indexing (self->model));
}

static void
symmetry_toggled_cb (QsQueensBrowseSidebar *self, GtkToggleButton *button)
{
  gtk_stack_set_visible_child_name (self->stack,
                                    gtk_toggle_button_get_active (button) ? "class" : "gallery");
}

static void
heat_toggled_cb (QsQueensBrowseSidebar *self, GtkToggleButton *button)
{
  g_signal_emit (self, signals[HEAT_TOGGLED], 0, gtk_toggle_button_get_active (button));
}

static void
qs_queens_browse_sidebar_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_BROWSE_SIDEBAR (object)->model);

  G_OBJECT_CLASS (qs_queens_browse_sidebar_parent_class)->dispose (object);
}

static void
qs_queens_browse_sidebar_class_init (QsQueensBrowseSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_browse_sidebar_dispose;

  signals[INDEX_REQUESTED] =
      g_signal_new ("index-requested", QS_TYPE_QUEENS_BROWSE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[HEAT_TOGGLED] =
      g_signal_new ("heat-toggled", QS_TYPE_QUEENS_BROWSE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (QS_TYPE_QUEENS_CLASS_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_GALLERY);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/browse/queens-browse-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, heading);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, counting);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, progress);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, pause_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, pins);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, clear_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, stack);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, gallery);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowseSidebar, class_view);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, pause_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, symmetry_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, heat_toggled_cb);
}

static void
qs_queens_browse_sidebar_init (QsQueensBrowseSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qs_queens_browse_sidebar_set_model (QsQueensBrowseSidebar *self, QsQueensModel *model)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  qs_queens_gallery_set_model (self->gallery, model);
  qs_queens_class_view_set_model (self->class_view, model);
  g_signal_connect_object (model, "indexed", G_CALLBACK (indexed_cb), self, G_CONNECT_SWAPPED);
  indexed_cb (self);
}

void
qs_queens_browse_sidebar_ask_for_number (QsQueensBrowseSidebar *self)
{
  qs_prompt_for_text (GTK_WIDGET (self), _ ("Go to Solution Number"), "", number_given_cb, self);
}
