/* The games of one file, which of them is current, and whether they are saved. It is a GListModel
 * of QsGoDocumentItem, and owns its collection and the games that have been current. Its getters
 * return (transfer none), and the texts of the functions named "dup" and "suggest" are the
 * caller's. Loading and saving are in qs-go-document-io.h.
 *
 * Properties:
 *   game, index, file, name, modified, blank
 *
 * Signals:
 *   edited ()                          any of its games was
 *   saved ()
 *   changed-on-disk ()                 a check has found the file otherwise than the last did
 */
#pragma once

#include "qs-go-game.h"
#include "qs-library-edit.h"

#include <gio/gio.h>

/* Where a document came from. All zero for a text that was pasted. It owns its fields. */
typedef struct {
  GFile *file;
  char *stamp;        /* Of the file, when it was read or written. */
  char *encoding;     /* If the user chose the one to read it in. */
  gboolean converted; /* Repaired or imported, so that saving would not give the file back. */
  QsLibraryLink link;
  gboolean is_played; /* It began here as a new game, and has been played in. */
} QsGoOrigin;

void qs_go_origin_copy (QsGoOrigin *self, const QsGoOrigin *source);
void qs_go_origin_clear (QsGoOrigin *self);

/* Compared with when the document read or wrote it. */
typedef enum {
  QS_GO_FILE_UNCHANGED,
  QS_GO_FILE_CHANGED,
  QS_GO_FILE_GONE,
} QsGoFileState;

#define QS_TYPE_GO_DOCUMENT (qs_go_document_get_type ())
G_DECLARE_FINAL_TYPE (QsGoDocument, qs_go_document, QS, GO_DOCUMENT, GObject)

/* Both return (transfer full). */
QsGoDocument *qs_go_document_new (const QsGoTerms *terms);

/* @modified says that the games are in no file as they stand. */
QsGoDocument *qs_go_document_new_for_collection (QsCollection *collection, const QsGoOrigin *origin,
                                                 gboolean modified);

QsCollection *qs_go_document_get_collection (QsGoDocument *self);
const QsGoOrigin *qs_go_document_get_origin (QsGoDocument *self);

/* Looks at a local file now. It also does so when a monitor reports a change, but none hears of a
 * link's target, of a folder that is moved, or of anything behind the Flatpak's portal. */
void qs_go_document_check_file (QsGoDocument *self);
QsGoFileState qs_go_document_get_file_state (QsGoDocument *self);

/* Not if it has no file, if that is a converted original, or if its folder is gone, as the portal's
 * are after a logout. */
gboolean qs_go_document_can_save_in_place (QsGoDocument *self);

gboolean qs_go_document_is_modified (QsGoDocument *self);

/* Whether it was opened from the library, so that saving takes it back there. */
gboolean qs_go_document_is_from_library (QsGoDocument *self);

/* A move has been made in play. That makes a new game one that goes into the library by itself. */
void qs_go_document_mark_played (QsGoDocument *self);

/* Whether it is such a game, and the library does not have it as it stands. */
gboolean qs_go_document_needs_keeping (QsGoDocument *self);

/* Whether it is a new game in which nothing has been done, so that another may take its window. */
gboolean qs_go_document_is_blank (QsGoDocument *self);

/* The file's name or, with no file, the game's title. */
char *qs_go_document_dup_name (QsGoDocument *self);

/* A file name with no extension. */
char *qs_go_document_dup_stem (QsGoDocument *self);

/* A file name that ends in @extension and is not that of a converted original. */
char *qs_go_document_suggest_name (QsGoDocument *self, const char *extension);

QsGoGame *qs_go_document_get_game (QsGoDocument *self);
guint qs_go_document_get_index (QsGoDocument *self);

/* Each game keeps its place and its history. Fails for a record that is not Go. */
gboolean qs_go_document_choose_game (QsGoDocument *self, guint index, GError **error);

/* Sentences on what was repaired in the current game, and on its moves that break the rules. */
GPtrArray *qs_go_document_dup_warnings (QsGoDocument *self);

/* For saving: the count of edits so far, and that all up to such a count is now in a file, or in
 * the library. */
guint64 qs_go_document_count_edits (QsGoDocument *self);
void qs_go_document_mark_saved (QsGoDocument *self, const QsGoOrigin *origin, guint64 n_edits);
void qs_go_document_mark_kept (QsGoDocument *self, QsLibraryLink link, guint64 n_edits);
