#include "qs-canvas.h"

#include "qs-compat.h"

QsBoardStyle
qs_canvas_get_style (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return (QsBoardStyle){
    .dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
    .font_family = g_intern_string (pango_font_description_get_family (font)),
    .high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
  };
}

void
qs_canvas_follow_style (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

QsBoardLayout
qs_canvas_fit_board (GtkWidget *widget, QsBoardShape shape)
{
  return qs_board_layout_fit (shape, gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                              qs_compat_get_scale (widget));
}

cairo_t *
qs_canvas_begin (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  double scale = qs_compat_get_scale (widget);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (gtk_widget_get_width (widget) * scale),
      (int) (gtk_widget_get_height (widget) * scale));

  return cairo_create (image);
}

void
qs_canvas_end (cairo_t *cr, GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_autoptr (cairo_surface_t) image = cairo_surface_reference (cairo_get_target (cr));

  cairo_destroy (cr);
  if (cairo_image_surface_get_width (image) > 0 && cairo_image_surface_get_height (image) > 0)
    qs_compat_append_image (snapshot, widget, image);
}
