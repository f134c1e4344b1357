/* The games played in one window. Undo runs back through a new game and on into the one before, if
 * anything was played there. Redo comes forward again, until an edit or a new game takes its place.
 *
 *   game-changed ()    another game is current
 */
#pragma once

#include "qs-go-game.h"

#define QS_TYPE_GO_TABLE (qs_go_table_get_type ())
G_DECLARE_FINAL_TYPE (QsGoTable, qs_go_table, QS, GO_TABLE, GObject)

QsGoTable *qs_go_table_new (const QsGoSetup *setup);

QsGoGame *qs_go_table_get_game (QsGoTable *self);
void qs_go_table_start_game (QsGoTable *self, const QsGoSetup *setup);

gboolean qs_go_table_can_undo (QsGoTable *self);
gboolean qs_go_table_can_redo (QsGoTable *self);
void qs_go_table_undo (QsGoTable *self);
void qs_go_table_redo (QsGoTable *self);
