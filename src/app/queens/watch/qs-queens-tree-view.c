#include "qs-queens-tree-view.h"

#include "qs-canvas.h"
#include "qs-compat.h"
#include "qs-queens-tree-painter.h"

struct _QsQueensTreeView {
  GtkWidget parent_instance;

  QsQueensPlayback *playback;
};

G_DEFINE_FINAL_TYPE (QsQueensTreeView, qs_queens_tree_view, GTK_TYPE_WIDGET)

static void
qs_queens_tree_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsQueensPlayback *playback = QS_QUEENS_TREE_VIEW (widget)->playback;
  cairo_t *cr = qs_canvas_begin (widget);
  cairo_surface_t *image = cairo_get_target (cr);

  qs_queens_tree_draw (
      cr, qs_queens_playback_get_trace (playback), qs_queens_playback_get_replay (playback),
      cairo_image_surface_get_width (image), cairo_image_surface_get_height (image),
      qs_compat_get_scale (widget), qs_canvas_get_style (widget).dark);
  qs_canvas_end (cr, widget, snapshot);
}

static void
qs_queens_tree_view_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_TREE_VIEW (object)->playback);

  G_OBJECT_CLASS (qs_queens_tree_view_parent_class)->dispose (object);
}

static void
qs_queens_tree_view_class_init (QsQueensTreeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_tree_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = qs_queens_tree_view_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qs_queens_tree_view_init (QsQueensTreeView *self)
{
}

void
qs_queens_tree_view_set_playback (QsQueensTreeView *self, QsQueensPlayback *playback)
{
  g_return_if_fail (QS_IS_QUEENS_TREE_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (playback));
  g_return_if_fail (self->playback == NULL);

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "notify::trace", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify::position", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}
