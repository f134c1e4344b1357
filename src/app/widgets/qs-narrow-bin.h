/* Holds the whole content of a window, and tells it when to take its narrow form.
 *
 * Properties:
 *
 *   narrow    whether the header bar must leave to the main menu what it has no room for
 */
#pragma once

#include <adwaita.h>

#define QS_TYPE_NARROW_BIN (qs_narrow_bin_get_type ())
G_DECLARE_FINAL_TYPE (QsNarrowBin, qs_narrow_bin, QS, NARROW_BIN, AdwBin)

gboolean qs_narrow_bin_is_narrow (QsNarrowBin *self);
