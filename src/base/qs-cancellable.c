#include "qs-cancellable.h"

void
qs_cancellable_clear (GCancellable **field)
{
  g_cancellable_cancel (*field);
  g_clear_object (field);
}

GCancellable *
qs_cancellable_renew (GCancellable **field)
{
  qs_cancellable_clear (field);
  *field = g_cancellable_new ();
  return *field;
}
