/* One record of a collection, as an item of QsGoDocument. It shares the collection, which owns the
 * root. */
#pragma once

#include "qs-collection.h"

#include <glib-object.h>

#define QS_TYPE_GO_DOCUMENT_ITEM (qs_go_document_item_get_type ())
G_DECLARE_FINAL_TYPE (QsGoDocumentItem, qs_go_document_item, QS, GO_DOCUMENT_ITEM, GObject)

QsGoDocumentItem *qs_go_document_item_new (QsCollection *collection, guint index);
guint qs_go_document_item_get_index (QsGoDocumentItem *self);
const QsGoNode *qs_go_document_item_get_root (QsGoDocumentItem *self);

/* Returns: (transfer none): its path in an archive or a folder, or else the empty text */
const char *qs_go_document_item_get_file_name (QsGoDocumentItem *self);
