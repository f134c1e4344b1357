/* The user's library, for the main thread. The application owns it and all windows share it. It
 * owns the pattern index and the batch reviewer, and touches no file until it is asked something.
 *
 * Signals:
 *   games-changed ()    some were added, saved, reviewed, tagged or removed, or the user's names
 *                       are others
 */
#pragma once

#include "qs-go-batch-reviewer.h"
#include "qs-library-game.h"
#include "qs-pattern-search.h"

#define QS_TYPE_GO_LIBRARY (qs_go_library_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLibrary, qs_go_library, QS, GO_LIBRARY, GObject)

/* Returns: (transfer full). */
QsGoLibrary *qs_go_library_new (GSettings *settings);

/* Both return (transfer none). */
GSettings *qs_go_library_get_settings (QsGoLibrary *self);
QsGoBatchReviewer *qs_go_library_get_reviewer (QsGoLibrary *self);

/* Returns: (transfer full): the names under which the user plays */
GStrv qs_go_library_dup_names (QsGoLibrary *self);
void qs_go_library_add_name (QsGoLibrary *self, const char *name);

typedef enum {
  QS_GO_JOB_READS,
  QS_GO_JOB_EDITS, /* These are brief, and run one after another in the order they were asked for.
                    */
  QS_GO_JOB_IMPORTS,
} QsGoJobKind;

/* Work for a thread, with a connection of its own that knows the user's names. */
typedef struct {
  QsGoJobKind kind;
  gboolean (*run) (QsLibrary *library, gpointer data, GError **error);
  GDestroyNotify free_data; /* (nullable) */
} QsGoLibraryJob;

/* @job is static. Unless it only reads, "games-changed" comes before @callback, which is
 * (nullable).
 * @data: (transfer full) */
void qs_go_library_run_async (QsGoLibrary *self, const QsGoLibraryJob *job, gpointer data,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean qs_go_library_run_finish (GAsyncResult *result, GError **error);

/* Returns: (transfer none): the job's data, whether or not that has failed */
gpointer qs_go_library_get_job_data (GAsyncResult *result);

/* For an import that is still under way. */
void qs_go_library_emit_games_changed (QsGoLibrary *self);

/* For a job's thread. Returns: (transfer full), or NULL on an error */
QsPatternResult *qs_go_library_search (QsGoLibrary *self, QsLibrary *library,
                                       const QsPatternSearch *search, GError **error);

/* Reads one row, which no writer can hold up. Returns: (transfer full) (nullable) */
QsLibraryGame *qs_go_library_load_game (QsGoLibrary *self, gint64 id);
