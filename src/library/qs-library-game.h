/* What the library knows of one game, and the rows that hold that. The functions that take a
 * library leave a failure to its next qs_sql_check(), and those that write need a transaction. */
#pragma once

#include "qs-collection.h"
#include "qs-library.h"
#include "qs-timeline.h"

/* The property in which an exported record carries its tags. */
#define QS_LIBRARY_TAGS_ID "QST"

/* The database holds these numbers. */
typedef enum {
  QS_LIBRARY_UNREVIEWED = 0,
  QS_LIBRARY_QUEUED = 1,
  QS_LIBRARY_REVIEWED = 2,
  QS_LIBRARY_UNREVIEWABLE = 3,
} QsLibraryReviewState;

/* It owns its fields. A text that the record lacks is empty. */
typedef struct {
  gint64 id;       /* 0 until it is in the library. */
  gint64 revision; /* Random, and another after each change to the record but for its ratings. */

  char *black;
  char *white;
  char *black_rank;
  char *white_rank;
  char *event;
  char *date;
  int day; /* Such as 19570220, with zeros for what is unknown. */
  char *result;
  QsGoColor winner;
  QsGoColor person; /* Who played it here against an engine, or QS_GO_EMPTY. */
  int width;
  int height;
  int n_moves;

  char *tags;   /* With ", " between them. */
  char *origin; /* A file or an address, or empty if it was played here. */
  QsLibraryReviewState review;

  GArray *timeline;
  gint64 signature;
  char *sgf; /* NULL in a game that was loaded. */
} QsLibraryGame;

/* @root must be that of a game of Go. Returns: (transfer full) */
QsLibraryGame *qs_library_game_new (const QsGoNode *root, const char *origin);
void qs_library_game_free (QsLibraryGame *self);

/* Each returns (transfer full), or NULL if the library has no such game. The last is also NULL if
 * the text is damaged. */
QsLibraryGame *qs_library_game_load (QsLibrary *library, gint64 id);
char *qs_library_game_load_text (QsLibrary *library, gint64 id);
QsCollection *qs_library_game_load_record (QsLibrary *library, gint64 id);

/* Adds @self and gives it an ID, or else makes it the next revision of the game that has its ID. */
void qs_library_game_store (QsLibraryGame *self, QsLibrary *library);

/* Each stores only that, and makes no new revision. */
void qs_library_game_store_tags (const QsLibraryGame *self, QsLibrary *library);
void qs_library_game_store_ratings (QsLibrary *library, gint64 id, const QsGoNode *root);

/* Adds those of @tags, which commas separate, that it lacks. */
void qs_library_game_add_tags (QsLibraryGame *self, const char *tags);

/* Both return (transfer full): such as "Go Seigen 9p – Kitani Minoru 8p", and
 * "1957-02-20 · Black Wins by Resignation · Honinbo Final". */
char *qs_library_game_dup_title (const QsLibraryGame *self);
char *qs_library_game_dup_details (const QsLibraryGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLibraryGame, qs_library_game_free)
