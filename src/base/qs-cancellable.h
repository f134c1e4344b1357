/* For a field that holds the cancellable of the work in hand, or NULL while there is none. */
#pragma once

#include <gio/gio.h>

/* Cancels that work, and empties the field. */
void qs_cancellable_clear (GCancellable **field);

/* Cancels that work, to make way for the next.
 * Returns: (transfer none): the field's new cancellable */
GCancellable *qs_cancellable_renew (GCancellable **field);
