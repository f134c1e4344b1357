/* A network for tests that need no trained one. */
#pragma once

#include <glib.h>

/* The file of a small network with random weights, whose widths fill no kernel's panels.
 * Returns: (transfer full) */
GString *make_random_network (guint32 seed, gboolean binary);
