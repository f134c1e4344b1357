/* A game's variations as a tree to click in, or to walk with the arrow keys. It scrolls, and
 * follows the current node. Its context menu is the property "menu-model". */
#pragma once

#include "qs-go-game.h"

#include <adwaita.h>

#define QS_TYPE_GO_TREE_VIEW (qs_go_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoTreeView, qs_go_tree_view, QS, GO_TREE_VIEW, GtkWidget)

/* It shares @game. That may be NULL while the view is hidden. */
void qs_go_tree_view_set_game (QsGoTreeView *self, QsGoGame *game);
