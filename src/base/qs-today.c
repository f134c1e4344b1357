#include "qs-today.h"

guint32
qs_get_today (void)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, (time_t) (g_get_real_time () / G_USEC_PER_SEC));
  return g_date_get_julian (&today);
}
