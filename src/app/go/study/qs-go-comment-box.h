/* The current node's comment, to read and to type in, under its name and judgements. */
#pragma once

#include "qs-go-game.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_COMMENT_BOX (qs_go_comment_box_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCommentBox, qs_go_comment_box, QS, GO_COMMENT_BOX, GtkBox)

/* It shares and follows @game, which may be NULL. */
void qs_go_comment_box_set_game (QsGoCommentBox *self, QsGoGame *game);

/* Puts the cursor at the end of the comment. */
void qs_go_comment_box_focus (QsGoCommentBox *self);
