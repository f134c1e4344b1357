/* The games of the library: a search, the list, a larger picture of one, and what can be done with
 * those that are selected.
 *
 * Properties:
 *   narrow    write-only: the picture goes, and the filters are stacked
 */
#pragma once

#include "qs-go-library.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_GAMES_VIEW (qs_go_games_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoGamesView, qs_go_games_view, QS, GO_GAMES_VIEW, GtkBox)

/* It shares @library. */
GtkWidget *qs_go_games_view_new (QsGoLibrary *library);
