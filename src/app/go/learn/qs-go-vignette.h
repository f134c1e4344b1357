/* A small picture of a Go position, for decoration.
 *
 * Properties:
 *   record    write-only: SGF, whose last position is shown with its marks
 */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_GO_VIGNETTE (qs_go_vignette_get_type ())
G_DECLARE_FINAL_TYPE (QsGoVignette, qs_go_vignette, QS, GO_VIGNETTE, GtkWidget)
