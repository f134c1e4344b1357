/* Notifies the properties of an object that an operation has changed, and only those. It suits a
 * model whose properties mostly follow from its other state, where one operation can change many.
 *
 *   QsPropertySnapshot *before = qs_property_snapshot_take (G_OBJECT (self));
 *   ...
 *   qs_property_snapshot_notify (before);
 *
 * Notifications are held back in between, so a listener never sees the operation half done.
 * Pointers are compared as addresses: a change behind one must be notified by hand.
 */
#pragma once

#include <glib-object.h>

/* The flags for the properties of such a model. */
#define QS_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define QS_PARAM_READWRITE (QS_PARAM_READABLE | G_PARAM_WRITABLE)

typedef struct QsPropertySnapshot QsPropertySnapshot;

/* All properties of @object must be readable.
 *
 * Returns: (transfer full) */
QsPropertySnapshot *qs_property_snapshot_take (GObject *object);

/* @self is (transfer full). */
void qs_property_snapshot_notify (QsPropertySnapshot *self);
