/* Choosing and sorting the games of a library. */
#pragma once

#include "qs-library.h"

typedef enum {
  QS_LIBRARY_ALL_GAMES,
  QS_LIBRARY_MY_GAMES,
  QS_LIBRARY_MY_WINS,
  QS_LIBRARY_MY_LOSSES,
  QS_LIBRARY_REMOVED_GAMES,
  QS_LIBRARY_N_SCOPES,
} QsLibraryScope;

typedef enum {
  QS_LIBRARY_NEWEST_FIRST,
  QS_LIBRARY_OLDEST_FIRST,
  QS_LIBRARY_LAST_ADDED_FIRST,
  QS_LIBRARY_BY_BLACK,
  QS_LIBRARY_BY_WHITE,
  QS_LIBRARY_BY_EVENT,
  QS_LIBRARY_BY_RESULT,
  QS_LIBRARY_LONGEST_FIRST,
  QS_LIBRARY_N_ORDERS,
} QsLibraryOrder;

/* All zero for every game. */
typedef struct {
  const char *words; /* (nullable): from qs-library-words.h */
  QsLibraryScope scope;
  QsLibraryOrder order;
} QsLibraryQuery;

/* Returns: (transfer full) (element-type gint64): the games' IDs, or NULL on an error */
GArray *qs_library_query_run (const QsLibraryQuery *self, QsLibrary *library, GError **error);

/* The same for a player's games, with a name as qs_library_words_for_player() takes it whole.
 * @name: (nullable): without one, all games */
GArray *qs_library_find_games_of (QsLibrary *library, const char *name, GError **error);
