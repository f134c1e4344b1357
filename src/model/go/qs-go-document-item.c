#include "qs-go-document-item.h"

struct _QsGoDocumentItem {
  GObject parent_instance;

  QsCollection *collection;
  guint index;
};

G_DEFINE_FINAL_TYPE (QsGoDocumentItem, qs_go_document_item, G_TYPE_OBJECT)

static void
qs_go_document_item_finalize (GObject *object)
{
  qs_collection_unref (QS_GO_DOCUMENT_ITEM (object)->collection);

  G_OBJECT_CLASS (qs_go_document_item_parent_class)->finalize (object);
}

static void
qs_go_document_item_class_init (QsGoDocumentItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_document_item_finalize;
}

static void
qs_go_document_item_init (QsGoDocumentItem *self)
{
}

QsGoDocumentItem *
qs_go_document_item_new (QsCollection *collection, guint index)
{
  QsGoDocumentItem *self = g_object_new (QS_TYPE_GO_DOCUMENT_ITEM, NULL);

  self->collection = qs_collection_ref (collection);
  self->index = index;
  return self;
}

guint
qs_go_document_item_get_index (QsGoDocumentItem *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT_ITEM (self), 0);

  return self->index;
}

const char *
qs_go_document_item_get_file_name (QsGoDocumentItem *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT_ITEM (self), NULL);

  const char *name = qs_collection_get (self->collection, self->index)->file_name;

  return name != NULL ? name : "";
}

const QsGoNode *
qs_go_document_item_get_root (QsGoDocumentItem *self)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT_ITEM (self), NULL);

  return qs_collection_get (self->collection, self->index)->root;
}
