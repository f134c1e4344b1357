/* A line that an engine expects, laid over a game's current position a move at a time. The record
 * does not have it unless it is kept. The analyst owns it. It ends when the position changes.
 *
 * Properties:
 *   active
 *   n-shown    how many of the line's moves are on the board
 */
#pragma once

#include "qs-go-game.h"

#define QS_TYPE_GO_PREVIEW (qs_go_preview_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPreview, qs_go_preview, QS, GO_PREVIEW, GObject)

/* Returns: (transfer full). */
QsGoPreview *qs_go_preview_new (void);

/* It shares @game. */
void qs_go_preview_set_game (QsGoPreview *self, QsGoGame *game);

/* Copies @line, whose first move is @turn's, and shows all of it. */
void qs_go_preview_begin (QsGoPreview *self, QsGoColor turn, const QsGoSequence *line);
void qs_go_preview_end (QsGoPreview *self);
gboolean qs_go_preview_is_active (QsGoPreview *self);

/* The rest is for while it is active. */

QsGoColor qs_go_preview_get_turn (QsGoPreview *self);
int qs_go_preview_get_length (QsGoPreview *self);
QsGoSequence qs_go_preview_get_shown (QsGoPreview *self);

/* Shows @distance more moves, or fewer, but always the first. */
void qs_go_preview_step (QsGoPreview *self, int distance);

/* Adds the whole line to the record as one edit, and goes to its first move. */
void qs_go_preview_keep (QsGoPreview *self);
