#include "qs-go-editor.h"

#include "qs-go-game-branches.h"
#include "qs-go-search.h"
#include "qs-go-stroke.h"
#include "qs-notifier.h"

#include <glib/gi18n.h>

struct _QsGoEditor {
  GObject parent_instance;

  QsGoMatch *match;
  QsGoGame *game; /* The match's. */
  GSignalGroup *game_signals;
  QsNotifier *notifier;
  QsGoTool tool;
  QsGoPoint first_point;
  QsGoStroke *stroke;         /* During a drag. */
  GHashTable *illegal_before; /* From before a correction. */
};

G_DEFINE_FINAL_TYPE (QsGoEditor, qs_go_editor, G_TYPE_OBJECT)

enum {
  PROP_TOOL = 1,
  PROP_FIRST_POINT,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  LABEL_WANTED,
  REMARKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
set_first_point (QsGoEditor *self, QsGoPoint point)
{
  self->first_point = point;
  qs_notifier_update (self->notifier);
}

static void
forget_first_point (QsGoEditor *self)
{
  set_first_point (self, QS_GO_NO_POINT);
}

static void
begin_correction (QsGoEditor *self)
{
  g_clear_pointer (&self->illegal_before, g_hash_table_unref);
  self->illegal_before = qs_go_game_dup_illegal_moves (self->game);
}

static void
finish_correction (QsGoEditor *self)
{
  g_autoptr (GHashTable) illegal = qs_go_game_dup_illegal_moves (self->game);
  const QsGoCursor *cursor = qs_go_game_get_cursor (self->game);

  qs_go_editor_set_tool (self, QS_GO_TOOL_PLAY);
  for (guint depth = 0; depth <= qs_go_cursor_get_last_depth (cursor); depth++) {
    const QsGoNode *node = qs_go_cursor_get_node_at (cursor, depth);

    if (g_hash_table_contains (illegal, node) &&
        !g_hash_table_contains (self->illegal_before, node)) {
      g_autofree char *remark = g_strdup_printf (_ ("Move %u now breaks the rules"),
                                                 qs_go_cursor_get_move_number (cursor, depth));

      g_signal_emit (self, signals[REMARKED], 0, remark);
      return;
    }
  }
}

static gboolean
move_stone (QsGoEditor *self, QsGoPoint point, GError **error)
{
  if (qs_go_board_has_stone (qs_go_game_get_board (self->game), point)) {
    set_first_point (self, point != self->first_point ? point : QS_GO_NO_POINT);
    return TRUE;
  }

  begin_correction (self);
  if (!qs_go_game_move_stone (self->game, self->first_point, point, error))
    return FALSE;

  finish_correction (self);
  return TRUE;
}

static gboolean
insert_move (QsGoEditor *self, QsGoPoint point, GError **error)
{
  gboolean completes_pair = self->first_point != QS_GO_NO_POINT;

  if (!completes_pair)
    begin_correction (self);
  if (!qs_go_game_insert_move (self->game, point, completes_pair, error))
    return FALSE;

  if (completes_pair)
    finish_correction (self);
  else
    set_first_point (self, point);
  return TRUE;
}

static gboolean
find_move (QsGoEditor *self, QsGoPoint point, GError **error)
{
  const QsGoNode *node = qs_go_search_point (qs_go_game_get_cursor (self->game), point);

  if (node == NULL)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_NO_MOVE, error);

  qs_go_game_go_to_node (self->game, node);
  return TRUE;
}

/* Uses the tool on @point. Returns NULL if it is not one that paints. */
static QsGoStroke *
begin_stroke (QsGoEditor *self, QsGoPoint point)
{
  switch (self->tool) {
  case QS_GO_TOOL_BLACK:
    return qs_go_stroke_new_for_stones (self->game, point, QS_GO_BLACK);
  case QS_GO_TOOL_WHITE:
    return qs_go_stroke_new_for_stones (self->game, point, QS_GO_WHITE);
  case QS_GO_TOOL_ERASE:
    return qs_go_stroke_new_eraser (self->game, point);
  case QS_GO_TOOL_TRIANGLE:
    return qs_go_stroke_new_for_marks (self->game, point, QS_GO_MARK_TRIANGLE, FALSE);
  case QS_GO_TOOL_SQUARE:
    return qs_go_stroke_new_for_marks (self->game, point, QS_GO_MARK_SQUARE, FALSE);
  case QS_GO_TOOL_CIRCLE:
    return qs_go_stroke_new_for_marks (self->game, point, QS_GO_MARK_CIRCLE, FALSE);
  case QS_GO_TOOL_CROSS:
    return qs_go_stroke_new_for_marks (self->game, point, QS_GO_MARK_CROSS, FALSE);
  case QS_GO_TOOL_LETTER:
    return qs_go_stroke_new_for_marks (self->game, point, QS_GO_MARK_LABEL, FALSE);
  case QS_GO_TOOL_NUMBER:
    return qs_go_stroke_new_for_marks (self->game, point, QS_GO_MARK_LABEL, TRUE);
  default:
    return NULL;
  }
}

static gboolean
draws_lines (QsGoEditor *self)
{
  return self->tool == QS_GO_TOOL_LINE || self->tool == QS_GO_TOOL_ARROW;
}

static void
draw_line (QsGoEditor *self, QsGoPoint point)
{
  QsGoPoint start = self->first_point;

  set_first_point (self, start == QS_GO_NO_POINT ? point : QS_GO_NO_POINT);
  if (start == QS_GO_NO_POINT || start == point)
    return;

  QsGoLine line = { .start = start, .end = point, .arrow = self->tool == QS_GO_TOOL_ARROW };
  qs_go_game_toggle_line (self->game, line);
}

static void
qs_go_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoEditor *self = QS_GO_EDITOR (object);

  switch (id) {
  case PROP_TOOL:
    g_value_set_uint (value, self->tool);
    break;
  case PROP_FIRST_POINT:
    g_value_set_uint (value, self->first_point);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_editor_dispose (GObject *object)
{
  QsGoEditor *self = QS_GO_EDITOR (object);

  g_clear_pointer (&self->stroke, qs_go_stroke_free);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_pointer (&self->illegal_before, g_hash_table_unref);
  g_clear_pointer (&self->notifier, qs_notifier_free);

  G_OBJECT_CLASS (qs_go_editor_parent_class)->dispose (object);
}

static void
qs_go_editor_class_init (QsGoEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_editor_get_property;
  object_class->dispose = qs_go_editor_dispose;

  properties[PROP_TOOL] = g_param_spec_uint ("tool", NULL, NULL, 0, QS_GO_N_TOOLS - 1,
                                             QS_GO_TOOL_PLAY, QS_PARAM_READABLE);
  properties[PROP_FIRST_POINT] = g_param_spec_uint ("first-point", NULL, NULL, 0, QS_GO_N_CELLS - 1,
                                                    QS_GO_NO_POINT, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LABEL_WANTED] = g_signal_new ("label-wanted", QS_TYPE_GO_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[REMARKED] = g_signal_new ("remarked", QS_TYPE_GO_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_go_editor_init (QsGoEditor *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (forget_first_point), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited",
                                  G_CALLBACK (forget_first_point), self);
}

QsGoEditor *
qs_go_editor_new (void)
{
  QsGoEditor *self = g_object_new (QS_TYPE_GO_EDITOR, NULL);

  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

void
qs_go_editor_set_match (QsGoEditor *self, QsGoMatch *match)
{
  g_return_if_fail (QS_IS_GO_EDITOR (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  g_clear_pointer (&self->stroke, qs_go_stroke_free);
  self->first_point = QS_GO_NO_POINT;
  self->game = qs_go_match_get_game (match);
  g_signal_group_set_target (self->game_signals, self->game);
  g_set_object (&self->match, match);
  self->tool = QS_GO_TOOL_PLAY;
  qs_notifier_update (self->notifier);
}

QsGoTool
qs_go_editor_get_tool (QsGoEditor *self)
{
  g_return_val_if_fail (QS_IS_GO_EDITOR (self), QS_GO_TOOL_PLAY);

  return self->tool;
}

void
qs_go_editor_set_tool (QsGoEditor *self, QsGoTool tool)
{
  g_return_if_fail (QS_IS_GO_EDITOR (self));
  g_return_if_fail (tool < QS_GO_N_TOOLS);

  if (self->tool == tool && self->first_point == QS_GO_NO_POINT)
    return;

  /* Half a pair would leave one side moving twice. */
  if (self->tool == QS_GO_TOOL_INSERT && self->first_point != QS_GO_NO_POINT)
    qs_go_game_undo (self->game);
  g_clear_pointer (&self->stroke, qs_go_stroke_free);
  self->tool = tool;
  self->first_point = QS_GO_NO_POINT;
  qs_notifier_update (self->notifier);
}

QsGoPoint
qs_go_editor_get_first_point (QsGoEditor *self)
{
  g_return_val_if_fail (QS_IS_GO_EDITOR (self), QS_GO_NO_POINT);

  return self->first_point;
}

QsGoColor
qs_go_editor_preview_stone (QsGoEditor *self, QsGoPoint point)
{
  g_return_val_if_fail (QS_IS_GO_EDITOR (self), QS_GO_EMPTY);

  const QsGoBoard *board = qs_go_game_get_board (self->game);

  if (qs_go_board_has_stone (board, point))
    return QS_GO_EMPTY;

  switch (self->tool) {
  case QS_GO_TOOL_PLAY:
  case QS_GO_TOOL_INSERT:
    return qs_go_match_can_play (self->match, point, NULL) ? qs_go_game_get_turn (self->game)
                                                           : QS_GO_EMPTY;
  case QS_GO_TOOL_BLACK:
    return QS_GO_BLACK;
  case QS_GO_TOOL_WHITE:
    return QS_GO_WHITE;
  case QS_GO_TOOL_MOVE:
    return self->first_point != QS_GO_NO_POINT ? qs_go_board_get (board, self->first_point)
                                               : QS_GO_EMPTY;
  default:
    return QS_GO_EMPTY;
  }
}

gboolean
qs_go_editor_use (QsGoEditor *self, QsGoPoint point, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_EDITOR (self), FALSE);

  switch (self->tool) {
  case QS_GO_TOOL_PLAY:
    return qs_go_match_play (self->match, point, error);
  case QS_GO_TOOL_MOVE:
    return move_stone (self, point, error);
  case QS_GO_TOOL_INSERT:
    return insert_move (self, point, error);
  case QS_GO_TOOL_FIND:
    return find_move (self, point, error);
  case QS_GO_TOOL_TEXT:
    g_signal_emit (self, signals[LABEL_WANTED], 0, point);
    return TRUE;
  case QS_GO_TOOL_LINE:
  case QS_GO_TOOL_ARROW:
    draw_line (self, point);
    return TRUE;
  default:
    /* A click is a stroke of one point. */
    qs_go_stroke_free (begin_stroke (self, point));
    return TRUE;
  }
}

gboolean
qs_go_editor_begin_drag (QsGoEditor *self, QsGoPoint point)
{
  g_return_val_if_fail (QS_IS_GO_EDITOR (self), FALSE);

  g_clear_pointer (&self->stroke, qs_go_stroke_free);
  if (draws_lines (self)) {
    set_first_point (self, point);
    return TRUE;
  }

  self->stroke = begin_stroke (self, point);
  return self->stroke != NULL;
}

void
qs_go_editor_drag_to (QsGoEditor *self, QsGoPoint point)
{
  g_return_if_fail (QS_IS_GO_EDITOR (self));

  if (self->stroke != NULL)
    qs_go_stroke_extend (self->stroke, point);
}

void
qs_go_editor_end_drag (QsGoEditor *self, QsGoPoint point)
{
  g_return_if_fail (QS_IS_GO_EDITOR (self));

  if (point != QS_GO_NO_POINT)
    qs_go_editor_drag_to (self, point);
  g_clear_pointer (&self->stroke, qs_go_stroke_free);
  if (!draws_lines (self) || self->first_point == QS_GO_NO_POINT)
    return;

  if (point != QS_GO_NO_POINT)
    draw_line (self, point);
  else
    forget_first_point (self);
}
