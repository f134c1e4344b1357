/* Builds records for the readers of the formats that we do not write: GIB, NGF, UGF and text
 * diagrams. */
#pragma once

#include "qs-go-board.h"
#include "qs-record.h"

/* A record that is being built. It owns that until qs_import_end(). */
typedef struct {
  QsRecord record;
  QsGoNode *last;
  guint n_nodes;
} QsImport;

/* Puts the next line of @text into @line, without the space around it, and moves @text past it.
 * Returns FALSE at the end. */
gboolean qs_import_next_line (const char **text, GString *line);

/* Gives 0 for what is not a number, and stays within a million either way. */
int qs_import_to_number (const char *text);

void qs_import_begin (QsImport *self);

/* What is added next follows @node, which is in the record. */
void qs_import_branch (QsImport *self, QsGoNode *node);

/* These fail if there are too many nodes. A point may be QS_GO_PASS. The last adds a node only if
 * the record does not have that move there. */
gboolean qs_import_add_node (QsImport *self, GError **error);
gboolean qs_import_add_move (QsImport *self, QsGoColor color, QsGoPoint point, GError **error);
gboolean qs_import_follow_move (QsImport *self, QsGoMove move, GError **error);

/* Makes @node set up the stones of @board. */
void qs_import_set_stones (QsGoNode *node, const QsGoBoard *board);

/* These leave out what is empty. */
void qs_import_set_text (QsImport *self, const char *id, const char *text);
void qs_import_set_date (QsImport *self, const char *text);

/* @margin is "R", "T", a number or empty. */
void qs_import_set_result (QsImport *self, QsGoColor winner, const char *margin);

/* Writes @setup into the root. If not @ok, it frees the record instead.
 * Returns: (transfer full) (nullable) (element-type QsRecord) */
GArray *qs_import_end (QsImport *self, const QsGoSetup *setup, gboolean ok);

/* Moves the one record of @game to @records, and adds to @n_nodes. Fails if that is too many. */
gboolean qs_import_collect (GArray *records, GArray *game, guint *n_nodes, GError **error);
