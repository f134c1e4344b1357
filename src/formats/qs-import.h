/* The formats of two Korean servers, Tygem's GIB and WBaduk's NGF. Each file holds one game
 * without variations. The readers take UTF-8, and return an array of one QsRecord (transfer
 * full), or NULL on an error. */
#pragma once

#include "qs-record.h"

gboolean qs_gib_recognize (const char *text);
GArray *qs_gib_read (const char *text, GError **error);

gboolean qs_ngf_recognize (const char *text);
GArray *qs_ngf_read (const char *text, GError **error);

/* What the two readers share. */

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

/* @point may be QS_GO_PASS. Fails if there are too many nodes. */
gboolean qs_import_add_move (QsImport *self, QsGoColor color, QsGoPoint point, GError **error);

/* These leave out what is empty. */
void qs_import_set_text (QsImport *self, const char *id, const char *text);
void qs_import_set_date (QsImport *self, const char *text);

/* @margin is "R", "T", a number or empty. */
void qs_import_set_result (QsImport *self, QsGoColor winner, const char *margin);

/* Writes @setup into the root. If not @ok, it frees the record instead.
 * Returns: (transfer full) (nullable) (element-type QsRecord) */
GArray *qs_import_end (QsImport *self, const QsGoSetup *setup, gboolean ok);
