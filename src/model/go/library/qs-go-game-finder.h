/* Keeps a list of the library's games that answer to what the user has typed and chosen.
 *
 * Properties:
 *   text, scope, order    the last two are a QsLibraryScope and a QsLibraryOrder
 *
 * Signals:
 *   answered ()    the list is up to date, or there is a failure
 */
#pragma once

#include "qs-go-library.h"
#include "qs-go-place-list.h"
#include "qs-library-query.h"

#define QS_TYPE_GO_GAME_FINDER (qs_go_game_finder_get_type ())
G_DECLARE_FINAL_TYPE (QsGoGameFinder, qs_go_game_finder, QS, GO_GAME_FINDER, GObject)

/* It shares @library, and finds nothing until it is refreshed. Returns: (transfer full). */
QsGoGameFinder *qs_go_game_finder_new (QsGoLibrary *library);

/* For when the library may have changed. */
void qs_go_game_finder_refresh (QsGoGameFinder *self);

/* Both return (transfer none). The second is NULL unless the library could not be read. */
QsGoPlaceList *qs_go_game_finder_get_games (QsGoGameFinder *self);
const char *qs_go_game_finder_get_failure (QsGoGameFinder *self);

QsLibraryScope qs_go_game_finder_get_scope (QsGoGameFinder *self);

/* Whether the last answer was about all games, with no text to match. */
gboolean qs_go_game_finder_lists_all (QsGoGameFinder *self);
