#pragma once

#include <glib.h>

/* A GDate's Julian day, in the user's time zone. */
guint32 qs_get_today (void);
