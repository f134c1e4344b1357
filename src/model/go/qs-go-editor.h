/* What a click or a drag on the board does: the chosen tool, and the first point of one that takes
 * two. The session owns it, and gives it each match to share.
 *
 * Properties:
 *   tool, first-point
 *
 * Signals:
 *   label-wanted (guint point) the text tool was used; answer with qs_go_game_set_mark()
 *   remarked (const char *)    something happened that the board does not show
 */
#pragma once

#include "qs-go-game-properties.h"
#include "qs-go-match.h"

/* The action "go.tool" takes these numbers. */
typedef enum {
  QS_GO_TOOL_PLAY,
  QS_GO_TOOL_BLACK,
  QS_GO_TOOL_WHITE,
  QS_GO_TOOL_MOVE,
  QS_GO_TOOL_INSERT,
  QS_GO_TOOL_FIND,
  QS_GO_TOOL_ERASE,
  QS_GO_TOOL_TEXT,
  QS_GO_TOOL_TRIANGLE,
  QS_GO_TOOL_SQUARE,
  QS_GO_TOOL_CIRCLE,
  QS_GO_TOOL_CROSS,
  QS_GO_TOOL_LETTER,
  QS_GO_TOOL_NUMBER,
  QS_GO_TOOL_LINE,
  QS_GO_TOOL_ARROW,
  QS_GO_N_TOOLS,
} QsGoTool;

#define QS_TYPE_GO_EDITOR (qs_go_editor_get_type ())
G_DECLARE_FINAL_TYPE (QsGoEditor, qs_go_editor, QS, GO_EDITOR, GObject)

/* Returns: (transfer full). */
QsGoEditor *qs_go_editor_new (void);
void qs_go_editor_set_match (QsGoEditor *self, QsGoMatch *match);

QsGoTool qs_go_editor_get_tool (QsGoEditor *self);
void qs_go_editor_set_tool (QsGoEditor *self, QsGoTool tool);

/* The point that the tool has been given, or QS_GO_NO_POINT. It lapses with the position. */
QsGoPoint qs_go_editor_get_first_point (QsGoEditor *self);

/* The colour of the stone that using the tool on @point would put there, or QS_GO_EMPTY. */
QsGoColor qs_go_editor_preview_stone (QsGoEditor *self, QsGoPoint point);

gboolean qs_go_editor_use (QsGoEditor *self, QsGoPoint point, GError **error);

/* A drag paints or clears stones or marks, as one step of undo, or draws a line. Beginning returns
 * FALSE for any other tool. It ends on QS_GO_NO_POINT if it is let go beside the board. */
gboolean qs_go_editor_begin_drag (QsGoEditor *self, QsGoPoint point);
void qs_go_editor_drag_to (QsGoEditor *self, QsGoPoint point);
void qs_go_editor_end_drag (QsGoEditor *self, QsGoPoint point);
