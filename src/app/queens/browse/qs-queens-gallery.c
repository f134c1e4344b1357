#include "qs-queens-gallery.h"

#include "config.h"
#include "qs-compat.h"
#include "qs-list-label.h"
#include "qs-queens-thumbnail.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 88
#define STRIP_MARGIN 6

struct _QsQueensGallery {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *grid;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (QsQueensGallery, qs_queens_gallery, ADW_TYPE_BIN)

enum {
  INDEX_REQUESTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
set_up_tile_cb (GtkSignalListItemFactory *factory, GtkListItem *tile)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), qs_queens_thumbnail_new (THUMBNAIL_SIDE));
  gtk_box_append (GTK_BOX (box), qs_list_label_new (0.5, NULL));
  gtk_list_item_set_child (tile, box);
}

static void
bind_tile_cb (GtkSignalListItemFactory *factory, GtkListItem *tile)
{
  GtkWidget *box = gtk_list_item_get_child (tile);
  guint number = gtk_list_item_get_position (tile) + 1;
  g_autofree char *digits = g_strdup_printf ("%'u", number);
  g_autofree char *name = g_strdup_printf (_ ("Solution %'u"), number);

  qs_queens_thumbnail_set_solution (QS_QUEENS_THUMBNAIL (gtk_widget_get_first_child (box)),
                                    qs_queens_item_get_solution (gtk_list_item_get_item (tile)));
  qs_list_label_set_text (QS_LIST_LABEL (gtk_widget_get_last_child (box)), digits);
  qs_compat_name_list_item (tile, name);
}

static void
selection_changed_cb (QsQueensGallery *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);
  QsQueensModel *model = QS_QUEENS_MODEL (gtk_single_selection_get_model (self->selection));

  if (selected != GTK_INVALID_LIST_POSITION && selected != qs_queens_model_get_index (model))
    g_signal_emit (self, signals[INDEX_REQUESTED], 0, selected);
}

static void
solution_changed_cb (QsQueensGallery *self, guint symmetry, QsQueensModel *model)
{
  guint index = qs_queens_model_get_index (model);

  gtk_single_selection_set_selected (self->selection, index);
  if (index != QS_QUEENS_UNNUMBERED)
    qs_widget_scroll_to_item (self->grid, index);
}

/* Tab stops once, on the current solution, rather than on each of thousands. */
static gboolean
qs_queens_gallery_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL &&
         qs_widget_focus_selected (QS_QUEENS_GALLERY (widget)->grid);
}

static void
qs_queens_gallery_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_GALLERY);

  G_OBJECT_CLASS (qs_queens_gallery_parent_class)->dispose (object);
}

static void
qs_queens_gallery_class_init (QsQueensGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_gallery_dispose;
  widget_class->focus = qs_queens_gallery_focus;

  signals[INDEX_REQUESTED] =
      g_signal_new ("index-requested", QS_TYPE_QUEENS_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/browse/queens-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensGallery, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsQueensGallery, grid);
  gtk_widget_class_bind_template_child (widget_class, QsQueensGallery, selection);
  gtk_widget_class_bind_template_callback (widget_class, set_up_tile_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_tile_cb);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
}

static void
qs_queens_gallery_init (QsQueensGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The current solution may have changed while this was hidden. */
static void
mapped_cb (QsQueensGallery *self)
{
  solution_changed_cb (self, 0, QS_QUEENS_MODEL (gtk_single_selection_get_model (self->selection)));
}

QsQueensGallery *
qs_queens_gallery_new_strip (QsQueensModel *model)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (model), NULL);

  QsQueensGallery *self = g_object_new (QS_TYPE_QUEENS_GALLERY, "margin-top", STRIP_MARGIN, NULL);

  g_object_set (self->grid, "orientation", GTK_ORIENTATION_HORIZONTAL, "min-columns", 1,
                "max-columns", 1, NULL);
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_AUTOMATIC, GTK_POLICY_NEVER);
  qs_queens_gallery_set_model (self, model);
  return self;
}

void
qs_queens_gallery_set_model (QsQueensGallery *self, QsQueensModel *model)
{
  g_return_if_fail (QS_IS_QUEENS_GALLERY (self));
  g_return_if_fail (QS_IS_QUEENS_MODEL (model));

  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (model));
  gtk_single_selection_set_selected (self->selection, qs_queens_model_get_index (model));
  g_signal_connect (self, "map", G_CALLBACK (mapped_cb), NULL);
  g_signal_connect_object (model, "solution-changed", G_CALLBACK (solution_changed_cb), self,
                           G_CONNECT_SWAPPED);
}
