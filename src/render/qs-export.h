/* A drawing as the bytes of a PNG, SVG or PDF file. Any thread may use this. */
#pragma once

#include "qs-paint.h"

#include <gio/gio.h>

#define QS_EXPORT_FONT "Sans"

/* A4, in points. */
#define QS_PAPER_WIDTH 595.276
#define QS_PAPER_HEIGHT 841.89
#define QS_PAPER_MARGIN 42

typedef enum {
  QS_EXPORT_PNG,
  QS_EXPORT_SVG,
  QS_EXPORT_PDF,
  QS_EXPORT_N_FORMATS,
} QsExportFormat;

/* Returns: (transfer none): such as "png", without the dot */
const char *qs_export_format_get_extension (QsExportFormat format);

/* Tells the format by the extension, in either case. Returns FALSE if it is none of ours. */
gboolean qs_export_format_from_name (const char *file_name, QsExportFormat *format);

/* The size is in pixels for PNG and SVG, and in points for PDF. Only PDF has further pages.
 * Returns: (transfer full): a context to draw on, and then to give to qs_export_end() */
cairo_t *qs_export_begin (QsExportFormat format, double width, double height);

/* @cr: (transfer full)
 * Returns: (transfer full): the content of the file, or NULL if cairo has failed */
GBytes *qs_export_end (cairo_t *cr, GError **error);
