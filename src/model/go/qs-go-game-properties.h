/* Edits of what a game's nodes hold, made with QsGoEdit. Each works at the current node, and is one
 * step of undo. Texts are copied. */
#pragma once

#include "qs-go-game.h"
#include "qs-go-markup.h"
#include "qs-go-score.h"

/* A node has at most one annotation of each kind. */
typedef enum {
  QS_GO_ANNOTATION_MOVE,     /* TE, IT, DO or BM */
  QS_GO_ANNOTATION_POSITION, /* GB, DM, GW or UC */
  QS_GO_ANNOTATION_HOTSPOT,  /* HO */
  QS_GO_N_ANNOTATIONS,
} QsGoAnnotation;

/* The empty @id stands for none. */
const char *qs_go_game_get_annotation (QsGoGame *self, QsGoAnnotation kind);
void qs_go_game_set_annotation (QsGoGame *self, QsGoAnnotation kind, const char *id);

/* Sets the comment "C" or the name "N". If it @continues the last edit, they are undone together.
 */
void qs_go_game_set_text (QsGoGame *self, const char *id, const char *text, gboolean continues);

/* Sets game information, from plain texts. An empty one removes its property. */
void qs_go_game_set_info (QsGoGame *self, const QsGoEntry *entries, guint n_entries);

/* SGF keeps set-up apart from moves, so on a move these two start a new node. */
void qs_go_game_set_stone (QsGoGame *self, QsGoPoint point, QsGoColor color);
void qs_go_game_set_turn (QsGoGame *self, QsGoColor color);

/* Replaces any mark on @point. @label is for QS_GO_MARK_LABEL. */
void qs_go_game_set_mark (QsGoGame *self, QsGoPoint point, QsGoMark mark, const char *label);

/* Adds the line, or removes it if it is there. */
void qs_go_game_toggle_line (QsGoGame *self, QsGoLine line);

/* Removes the mark on @point and the lines that end there. Returns whether there were any. */
gboolean qs_go_game_erase_markup (QsGoGame *self, QsGoPoint point);

void qs_go_game_clear_markup (QsGoGame *self);

/* Writes the territory and the result. The current line becomes the main line. */
void qs_go_game_set_score (QsGoGame *self, const QsGoScore *score);

/* Unlike the others, this changes every node of the record. */
void qs_go_game_transform (QsGoGame *self, QsGoTransformKind kind);
