#include "qs-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static const cairo_user_data_key_t output_key;

const char *
qs_export_format_get_extension (QsExportFormat format)
{
  static const char *const extensions[QS_EXPORT_N_FORMATS] = {
    [QS_EXPORT_PNG] = "png",
    [QS_EXPORT_SVG] = "svg",
    [QS_EXPORT_PDF] = "pdf",
  };

  g_return_val_if_fail (format < QS_EXPORT_N_FORMATS, NULL);

  return extensions[format];
}

gboolean
qs_export_format_from_name (const char *file_name, QsExportFormat *format)
{
  g_return_val_if_fail (file_name != NULL && format != NULL, FALSE);

  const char *dot = strrchr (file_name, '.');

  for (QsExportFormat each = 0; dot != NULL && each < QS_EXPORT_N_FORMATS; each++) {
    if (g_ascii_strcasecmp (dot + 1, qs_export_format_get_extension (each)) == 0) {
      *format = each;
      return TRUE;
    }
  }
  return FALSE;
}

static cairo_status_t
append_cb (void *output, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (output, data, length);
  return CAIRO_STATUS_SUCCESS;
}

cairo_t *
qs_export_begin (QsExportFormat format, double width, double height)
{
  GByteArray *output = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = NULL;

  if (format == QS_EXPORT_PNG) {
    surface =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (width), (int) ceil (height));
  } else if (format == QS_EXPORT_SVG) {
    surface = cairo_svg_surface_create_for_stream (append_cb, output, width, height);
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  } else {
    surface = cairo_pdf_surface_create_for_stream (append_cb, output, width, height);
  }

  /* A surface that could not be made takes no data, and never writes. */
  if (cairo_surface_set_user_data (surface, &output_key, output,
                                   (cairo_destroy_func_t) g_byte_array_unref) !=
      CAIRO_STATUS_SUCCESS)
    g_byte_array_unref (output);
  return cairo_create (surface);
}

GBytes *
qs_export_end (cairo_t *cr, GError **error)
{
  g_return_val_if_fail (cr != NULL, NULL);

  cairo_surface_t *surface = cairo_get_target (cr);
  GByteArray *output = cairo_surface_get_user_data (surface, &output_key);
  cairo_status_t status = cairo_status (cr);

  if (status == CAIRO_STATUS_SUCCESS &&
      cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, append_cb, output);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);

  GBytes *contents = status == CAIRO_STATUS_SUCCESS
                         ? g_byte_array_free_to_bytes (g_byte_array_ref (output))
                         : NULL;
  cairo_destroy (cr);
  if (contents == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
  return contents;
}
