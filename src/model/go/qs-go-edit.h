/* One change of a record while it is being made, which becomes one step of undo. It comes from
 * qs_go_game_begin_edit(), and the game owns it and all that it points to. */
#pragma once

#include "qs-go-cursor.h"
#include "qs-go-history.h"

typedef struct {
  QsGoHistory *history;
  const QsGoBoard *board; /* As it was when the edit began. */

  QsGoNode *root;
  QsGoNode *node;           /* The current one. */
  QsGoBookmark destination; /* Where the user will be; at first, where they are. */
  gboolean needs_replay;    /* More has changed than words and marks. */
} QsGoEdit;

/* Makes it one step of undo with the edit before. Call it after the changes. */
void qs_go_edit_join_previous (QsGoEdit *self);

/* A NULL @value removes the property. */
void qs_go_edit_set_value (QsGoEdit *self, QsGoNode *node, const char *id, const char *value);
void qs_go_edit_add_value (QsGoEdit *self, QsGoNode *node, const char *id, const char *value);

/* These escape @text, and the empty one removes the property. Game information is changed in
 * whichever node has it. */
void qs_go_edit_set_text (QsGoEdit *self, QsGoNode *node, const char *id, const char *text);
void qs_go_edit_set_info (QsGoEdit *self, const char *id, const char *text);

/* @values is (transfer full). */
void qs_go_edit_set_values (QsGoEdit *self, QsGoNode *node, const char *id, GStrv values);

/* Takes @point out of a list of points and rectangles. Returns whether it was there. */
gboolean qs_go_edit_remove_point (QsGoEdit *self, QsGoNode *node, const char *id, QsGoPoint point);

/* Makes @node the child of @parent at @index, or the last if there are fewer. The record takes over
 * a node that had no parent. */
void qs_go_edit_place (QsGoEdit *self, QsGoNode *node, QsGoNode *parent, guint index);

/* Takes @node and all below it out of the record. */
void qs_go_edit_remove (QsGoEdit *self, QsGoNode *node);

/* Makes the children of @node, from @first on, those of @target from @target_index on. */
void qs_go_edit_move_children (QsGoEdit *self, QsGoNode *node, guint first, QsGoNode *target,
                               guint target_index);

/* Adds an empty node as the last child of the current one, and makes it current. */
void qs_go_edit_add_node (QsGoEdit *self);

/* Makes the line through the current node the main line. */
void qs_go_edit_promote (QsGoEdit *self);

/* Turns or mirrors the whole record, or swaps its colours, with its size, komi and handicap. */
void qs_go_edit_transform (QsGoEdit *self, QsGoTransformKind kind);
