#include "qs-list-label.h"

#include "qs-compat.h"
#include "qs-widget.h"

struct _QsListLabel {
  GtkWidget parent_instance;

  char *text;
  double xalign;
};

G_DEFINE_FINAL_TYPE (QsListLabel, qs_list_label, GTK_TYPE_WIDGET)

static void
qs_list_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsListLabel *self = QS_LIST_LABEL (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, self->text);
  GdkRGBA color = qs_compat_get_text_color (widget);
  gboolean is_right_to_left = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  double xalign = is_right_to_left ? 1 - self->xalign : self->xalign;
  PangoRectangle text;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, gtk_widget_get_width (widget) * PANGO_SCALE);
  pango_layout_get_pixel_extents (layout, NULL, &text);

  int left = (int) (xalign * (gtk_widget_get_width (widget) - text.width));
  int top = (gtk_widget_get_height (widget) - text.height) / 2;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left - text.x, top));
  gtk_snapshot_append_layout (snapshot, layout, &color);
}

static void
qs_list_label_finalize (GObject *object)
{
  g_free (QS_LIST_LABEL (object)->text);

  G_OBJECT_CLASS (qs_list_label_parent_class)->finalize (object);
}

static void
qs_list_label_class_init (QsListLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_list_label_finalize;
  widget_class->snapshot = qs_list_label_snapshot;

  gtk_widget_class_set_css_name (widget_class, "listlabel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
qs_list_label_init (QsListLabel *self)
{
}

GtkWidget *
qs_list_label_new (double xalign, const char *style)
{
  QsListLabel *self = g_object_new (QS_TYPE_LIST_LABEL, NULL);

  self->xalign = xalign;
  if (style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), style);
  return GTK_WIDGET (self);
}

void
qs_list_label_set_text (QsListLabel *self, const char *text)
{
  g_return_if_fail (QS_IS_LIST_LABEL (self));
  g_return_if_fail (text != NULL);

  g_free (self->text);
  self->text = g_strdup (text);
  qs_widget_set_accessible_name (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
