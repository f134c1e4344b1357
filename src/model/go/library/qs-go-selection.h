/* What is done to some games of the library at once, in the background. Each shares @ids, and is
 * finished with qs_go_library_run_finish(). */
#pragma once

#include "qs-go-library.h"

/* One game gets just these @tags, and several get them beside their own. */
void qs_go_selection_tag_async (QsGoLibrary *library, GArray *ids, const char *tags,
                                GAsyncReadyCallback callback, gpointer user_data);
void qs_go_selection_remove_async (QsGoLibrary *library, GArray *ids, GAsyncReadyCallback callback,
                                   gpointer user_data);
void qs_go_selection_restore_async (QsGoLibrary *library, GArray *ids, GAsyncReadyCallback callback,
                                    gpointer user_data);

/* Hands all the user's own games to the batch reviewer. */
void qs_go_selection_review_own_games (QsGoLibrary *library);
