/* Edits of the shape of a game's tree, made with QsGoEdit. Each works at the current node, and is
 * one step of undo. Texts are copied. */
#pragma once

#include "qs-go-game.h"

/* Makes the current line the main line. If it @continues the last edit, they are undone together.
 */
void qs_go_game_promote (QsGoGame *self, gboolean continues);

/* Moves the variation that the current node lies in one place up or down among its siblings. */
gboolean qs_go_game_can_shift (QsGoGame *self, gboolean up);
void qs_go_game_shift (QsGoGame *self, gboolean up);

/* Neither does anything at the root. The second keeps what follows the node. */
void qs_go_game_delete_branch (QsGoGame *self);
void qs_go_game_delete_node (QsGoGame *self);

/* Returns: (transfer full): the current node and all below it, as SGF. */
char *qs_go_game_copy_branch (QsGoGame *self);

/* Adds the nodes of such a text below the current one, and goes to the first of them. */
gboolean qs_go_game_paste_branch (QsGoGame *self, const char *text, GError **error);

/* Plays for the side to move, between the current node and all that follows it. If it
 * @continues the last edit, they are undone together. */
gboolean qs_go_game_insert_move (QsGoGame *self, QsGoPoint point, gboolean continues,
                                 GError **error);

/* Changes the earlier move or set-up that put the stone on @from. */
gboolean qs_go_game_move_stone (QsGoGame *self, QsGoPoint from, QsGoPoint to, GError **error);

/* Returns: (transfer container): the set of the current line's nodes whose moves break the rules.
 */
GHashTable *qs_go_game_dup_illegal_moves (QsGoGame *self);
