#include "qs-queens-thumbnail.h"

#include "qs-canvas.h"
#include "qs-queens-painter.h"
#include "qs-widget.h"

#include <adwaita.h>

struct _QsQueensThumbnail {
  GtkWidget parent_instance;

  QsQueensSolution solution;
  int max_side;
};

G_DEFINE_FINAL_TYPE (QsQueensThumbnail, qs_queens_thumbnail, GTK_TYPE_WIDGET)

static void
qs_queens_thumbnail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  QsQueensThumbnail *self = QS_QUEENS_THUMBNAIL (widget);

  *minimum = self->max_side - self->max_side % self->solution.size;
  *natural = *minimum;
}

static void
qs_queens_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  cairo_t *cr = qs_canvas_begin (widget);

  qs_queens_draw_thumbnail (cr, &QS_QUEENS_THUMBNAIL (widget)->solution,
                            cairo_image_surface_get_width (cairo_get_target (cr)),
                            adw_style_manager_get_dark (adw_style_manager_get_default ()));
  qs_canvas_end (cr, widget, snapshot);
}

static void
qs_queens_thumbnail_class_init (QsQueensThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = qs_queens_thumbnail_measure;
  widget_class->snapshot = qs_queens_thumbnail_snapshot;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qs_queens_thumbnail_init (QsQueensThumbnail *self)
{
  self->solution.size = 1;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  qs_canvas_follow_style (GTK_WIDGET (self));
}

GtkWidget *
qs_queens_thumbnail_new (int max_side)
{
  QsQueensThumbnail *self = g_object_new (QS_TYPE_QUEENS_THUMBNAIL, NULL);

  self->max_side = max_side;
  return GTK_WIDGET (self);
}

void
qs_queens_thumbnail_set_solution (QsQueensThumbnail *self, const QsQueensSolution *solution)
{
  g_return_if_fail (QS_IS_QUEENS_THUMBNAIL (self));
  g_return_if_fail (solution != NULL);

  g_autoptr (GString) columns = g_string_new (NULL);

  self->solution = *solution;
  qs_queens_solution_print (solution, columns);
  qs_widget_set_accessible_name (GTK_WIDGET (self), columns->str);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
