/* Brings games from the web into a library. These block. */
#pragma once

#include "qs-library-import.h"
#include "qs-web.h"

/* It borrows all that it points to. */
typedef struct {
  QsWeb *web;
  QsLibrary *library;
  QsLibraryImport *import;
  const char *address; /* Of the archive, or of the server with no path. */
} QsOnlineGames;

/* Whether @text is nothing but a link to a game or a player on online-go.com. */
gboolean qs_online_games_is_link (const char *text);

gboolean qs_online_games_fetch_archive (const QsOnlineGames *self, GError **error);

/* @wanted is such a link, or a user name. It refuses a game that is still being played. Of a
 * player's games it passes over those, and those that an earlier call has brought.
 * @user_name: (out) (transfer full) (nullable): the name as the server writes it, if one was given
 */
gboolean qs_online_games_fetch (const QsOnlineGames *self, const char *wanted, char **user_name,
                                GError **error);
