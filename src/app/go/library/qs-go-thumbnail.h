/* A picture of a position in a game of the library, as large as the widget is. */
#pragma once

#include "qs-go-place-list.h"
#include "qs-library-game.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_THUMBNAIL (qs_go_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (QsGoThumbnail, qs_go_thumbnail, QS, GO_THUMBNAIL, GtkWidget)

/* It keeps only the stones. @game: (nullable): without one, it shows nothing */
void qs_go_thumbnail_show (QsGoThumbnail *self, const QsLibraryGame *game, QsGoPlace place);
