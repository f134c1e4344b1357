/* A list of games of the library or of positions in them, each with a picture. Activating a row
 * opens it, by the action "win.open-place". */
#pragma once

#include "qs-go-library.h"
#include "qs-go-place-list.h"

#include <adwaita.h>

#define QS_TYPE_GO_PLACE_VIEW (qs_go_place_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPlaceView, qs_go_place_view, QS, GO_PLACE_VIEW, AdwBin)

/* Call it once. It shares both. If rows cannot be selected, a single click opens one.
 * Returns: (transfer none) */
GtkSelectionModel *qs_go_place_view_set_places (QsGoPlaceView *self, QsGoLibrary *library,
                                                QsGoPlaceList *places, gboolean can_select);

void qs_go_place_view_open (QsGoPlaceView *self, guint position);
void qs_go_place_view_scroll_to_top (QsGoPlaceView *self);
