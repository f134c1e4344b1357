/* A grid of thumbnails, whose selection is the current solution of a QsQueensModel.
 *
 * Signals:
 *
 *   index-requested (guint index)    the user chose a thumbnail
 */
#pragma once

#include "qs-queens-model.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_GALLERY (qs_queens_gallery_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensGallery, qs_queens_gallery, QS, QUEENS_GALLERY, AdwBin)

/* A gallery of one row, which scrolls sideways. It holds a reference to @model.
 * Returns: (transfer floating) */
QsQueensGallery *qs_queens_gallery_new_strip (QsQueensModel *model);

/* Call it once. It holds a reference to @model. */
void qs_queens_gallery_set_model (QsQueensGallery *self, QsQueensModel *model);
