/* Reads and writes SGF, FF[1] to FF[4], as programs really write it. Most callers want
 * QsCollection, which also decodes the text and knows the other formats. */
#pragma once

#include "qs-record.h"

/* Reads the syntax of every game in UTF-8 @text. In a @foreign text, a game that is not valid
 * may have values that end otherwise than they seem to, and the limits hold. One that we wrote is
 * read strictly.
 * Returns: (transfer full) (element-type QsRecord): the games, which may be none; or NULL on an
 * error */
GArray *qs_sgf_read (const char *text, gboolean foreign, GError **error);

/* Copies the board size to the root, if it stands in the node after that instead. */
void qs_sgf_repair_root (QsRecord *record);

/* Repairs what the values of a Go game mean: points, size, komi and handicap. */
void qs_sgf_repair (QsRecord *record, const QsGoSetup *setup);

/* Appends a game as UTF-8 FF[4] or, if @top has a parent, just the branch that it starts.
 * Returns the number of nodes. */
guint qs_sgf_write (const QsGoNode *top, GString *text);

/* Whether @text looks like such a branch: nodes, but none of the properties that start a game. */
gboolean qs_sgf_is_branch (const char *text);
