/* Reviews games of a library one at a time. Which are waiting is in the database, and so are the
 * ratings of a game whose review was stopped. Arrays hold IDs. */
#pragma once

#include "qs-bot-review.h"
#include "qs-library-game.h"

/* Returns: (transfer full): those of @ids that lack a review, or NULL on an error */
GArray *qs_library_find_unreviewed (QsLibrary *library, const GArray *ids, GError **error);

/* Queues those of @ids that lack a review. */
gboolean qs_library_queue_reviews (QsLibrary *library, const GArray *ids, GError **error);
gboolean qs_library_clear_review_queue (QsLibrary *library, GError **error);

/* Returns: (transfer full): the waiting games, the newest first, or NULL on an error */
GArray *qs_library_list_review_queue (QsLibrary *library, GError **error);

/* Rates the game, finds its mistakes and their kinds, and stores all that. When @review is
 * cancelled, which @library must not be, it stores the ratings so far. A game that cannot be
 * reviewed is marked so, and fails with G_IO_ERROR_NOT_SUPPORTED. */
gboolean qs_library_review_game (QsLibrary *library, gint64 id, const QsBotReview *review,
                                 GError **error);
