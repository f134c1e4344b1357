/* Emits an object's "notify" for those of its properties that are worked out from other state, and
 * only when their values have changed. */
#pragma once

#include <glib-object.h>

#define QS_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define QS_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

typedef struct _QsNotifier QsNotifier;

/* For an object that follows others, and so keeps a notifier for all its life.
 *
 * Notes the present value of each read-only property of @object, which must be ready to give them.
 * Those that are pointers to structures are left to the object, since their contents change.
 * Returns: (transfer full). */
QsNotifier *qs_notifier_new (GObject *object);
void qs_notifier_free (QsNotifier *self);

/* Call it after any change that may bear on those properties. */
void qs_notifier_update (QsNotifier *self);

/* For an object that only its own operations change: put these two around each. They cover every
 * property, with pointers compared as addresses, and hold back all notifications in between, so
 * that no listener sees the operation half done. The first returns (transfer full), and the second
 * frees that. */
QsNotifier *qs_notifier_begin_operation (GObject *object);
void qs_notifier_end_operation (QsNotifier *self);
