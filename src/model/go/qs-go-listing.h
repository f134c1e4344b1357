/* One record of a collection, as an item of QsGoDocument. It shares the collection, which owns the
 * root. */
#pragma once

#include "qs-collection.h"

#include <glib-object.h>

#define QS_TYPE_GO_LISTING (qs_go_listing_get_type ())
G_DECLARE_FINAL_TYPE (QsGoListing, qs_go_listing, QS, GO_LISTING, GObject)

QsGoListing *qs_go_listing_new (QsCollection *collection, guint index);
guint qs_go_listing_get_index (QsGoListing *self);
const QsGoNode *qs_go_listing_get_root (QsGoListing *self);

/* Returns: (transfer none): its path in an archive or a folder, or else the empty text */
const char *qs_go_listing_get_file_name (QsGoListing *self);
