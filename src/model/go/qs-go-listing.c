#include "qs-go-listing.h"

struct _QsGoListing {
  GObject parent_instance;

  QsCollection *collection;
  guint index;
};

G_DEFINE_FINAL_TYPE (QsGoListing, qs_go_listing, G_TYPE_OBJECT)

static void
qs_go_listing_finalize (GObject *object)
{
  qs_collection_unref (QS_GO_LISTING (object)->collection);

  G_OBJECT_CLASS (qs_go_listing_parent_class)->finalize (object);
}

static void
qs_go_listing_class_init (QsGoListingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_listing_finalize;
}

static void
qs_go_listing_init (QsGoListing *self)
{
}

QsGoListing *
qs_go_listing_new (QsCollection *collection, guint index)
{
  QsGoListing *self = g_object_new (QS_TYPE_GO_LISTING, NULL);

  self->collection = qs_collection_ref (collection);
  self->index = index;
  return self;
}

guint
qs_go_listing_get_index (QsGoListing *self)
{
  g_return_val_if_fail (QS_IS_GO_LISTING (self), 0);

  return self->index;
}

const char *
qs_go_listing_get_file_name (QsGoListing *self)
{
  g_return_val_if_fail (QS_IS_GO_LISTING (self), NULL);

  const char *name = qs_collection_get (self->collection, self->index)->file_name;

  return name != NULL ? name : "";
}

const QsGoNode *
qs_go_listing_get_root (QsGoListing *self)
{
  g_return_val_if_fail (QS_IS_GO_LISTING (self), NULL);

  return qs_collection_get (self->collection, self->index)->root;
}
