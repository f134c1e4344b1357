#include "qs-go-edit-actions.h"

#include "qs-action.h"
#include "qs-go-game-branches.h"
#include "qs-go-search.h"
#include "qs-go-tools.h"
#include "qs-go-value.h"
#include "qs-go-view.h"
#include "qs-prompt.h"

#include <glib/gi18n.h>

struct _QsGoEditActions {
  GObject parent_instance;

  QsGoSession *session;
  QsBoardView *board;
  GActionMap *map;
  GSignalGroup *game_signals;
  QsGoPoint labelled; /* The point whose label is being asked for. */
};

G_DEFINE_FINAL_TYPE (QsGoEditActions, qs_go_edit_actions, G_TYPE_OBJECT)

static QsGoGame *
get_game (QsGoEditActions *self)
{
  return qs_go_session_get_game (self->session);
}

static QsGoEditor *
get_editor (QsGoEditActions *self)
{
  return qs_go_session_get_editor (self->session);
}

static void
say (QsGoEditActions *self, const char *text)
{
  qs_board_view_show_note (self->board, text, -1, -1);
}

/* Browsing */

static void
jump (QsGoEditActions *self, QsGoNodeTest test, gboolean backward, const char *failure)
{
  const QsGoNode *node =
      qs_go_search_line (qs_go_game_get_cursor (get_game (self)), test, backward);

  if (node != NULL)
    qs_go_game_go_to_node (get_game (self), node);
  else
    say (self, failure);
}

static void
previous_comment_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  jump (self, qs_go_node_has_comment, TRUE, _ ("No earlier comment on this line"));
}

static void
next_comment_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  jump (self, qs_go_node_has_comment, FALSE, _ ("No later comment on this line"));
}

static void
previous_fork_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  jump (self, qs_go_node_is_fork, TRUE, _ ("No earlier fork on this line"));
}

static void
next_fork_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  jump (self, qs_go_node_is_fork, FALSE, _ ("No later fork on this line"));
}

/* Branches */

static void
promote_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_promote (get_game (self), FALSE);
}

static void
shift_up_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_shift (get_game (self), TRUE);
}

static void
shift_down_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_shift (get_game (self), FALSE);
}

static void
delete_node_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_delete_node (get_game (self));
}

static void
delete_branch_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;
  guint count = qs_go_node_count (qs_go_game_get_node (get_game (self)));
  g_autofree char *words =
      g_strdup_printf (ngettext ("%u move deleted. Undo brings it back",
                                 "%u moves deleted. Undo brings them back", count),
                       count);

  qs_go_game_delete_branch (get_game (self));
  if (count > 1)
    say (self, words);
}

static void
copy_branch (QsGoEditActions *self)
{
  g_autofree char *text = qs_go_game_copy_branch (get_game (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->board)), text);
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  copy_branch (self);
  say (self, _ ("Copied from this move on"));
}

static void
cut_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  copy_branch (self);
  qs_go_game_delete_branch (get_game (self));
}

/* The whole record */

static void
turn_board_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_transform (get_game (self), QS_GO_TRANSFORM_TURN);
  say (self, _ ("Board turned"));
}

static void
mirror_board_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_transform (get_game (self), QS_GO_TRANSFORM_MIRROR);
  say (self, _ ("Board mirrored"));
}

static void
swap_colors_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_transform (get_game (self), QS_GO_TRANSFORM_SWAP_COLORS);
  say (self, _ ("Black and White swapped"));
}

/* Tools */

static QsGoPoint
get_point (QsGoEditActions *self, int column, int row)
{
  if (column < 0)
    return QS_GO_NO_POINT;
  return qs_go_view_get_point (QS_GO_VIEW (self->board), column, row);
}

static gboolean
drag_begun_cb (QsGoEditActions *self, int column, int row)
{
  QsGoAnalyst *analyst = qs_go_session_get_analyst (self->session);

  /* Clicks then mean something else than the tool. */
  if (qs_go_scorer_is_counting (qs_go_session_get_scorer (self->session)) ||
      qs_go_analyst_is_choosing (analyst) ||
      qs_go_preview_is_active (qs_go_analyst_get_preview (analyst)))
    return FALSE;
  return qs_go_editor_begin_drag (get_editor (self), get_point (self, column, row));
}

static void
dragged_cb (QsGoEditActions *self, int column, int row)
{
  qs_go_editor_drag_to (get_editor (self), get_point (self, column, row));
}

static void
drag_ended_cb (QsGoEditActions *self, int column, int row)
{
  qs_go_editor_end_drag (get_editor (self), get_point (self, column, row));
}

static void
tool_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_editor_set_tool (get_editor (self), g_variant_get_int32 (parameter));
}

static void
step_tool_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;
  int step = g_variant_get_int32 (parameter);
  QsGoTool tool =
      (qs_go_editor_get_tool (get_editor (self)) + QS_GO_N_TOOLS + step) % QS_GO_N_TOOLS;

  qs_go_editor_set_tool (get_editor (self), tool);
  say (self, qs_go_tools_get_title (tool));
}

static void
label_given_cb (const char *text, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_set_mark (get_game (self), self->labelled,
                       text[0] != '\0' ? QS_GO_MARK_LABEL : QS_GO_MARK_NONE, text);
}

static void
label_wanted_cb (QsGoEditActions *self, guint point)
{
  QsGoGame *game = get_game (self);
  g_autoptr (QsGoMarkup) markup =
      qs_go_markup_new (qs_go_game_get_node (game), qs_go_game_get_board (game));
  const char *label = markup->labels[point] != NULL ? markup->labels[point] : "";

  self->labelled = point;
  qs_prompt_for_text (GTK_WIDGET (self->board), _ ("Text Label"), label, label_given_cb, self);
}

/* Annotations */

/* Choosing the checked one again takes it away. */
static void
toggle_annotation (QsGoEditActions *self, QsGoAnnotation kind, const char *id)
{
  gboolean is_there = g_str_equal (qs_go_game_get_annotation (get_game (self), kind), id);

  qs_go_game_set_annotation (get_game (self), kind, is_there ? "" : id);
}

static void
judge_move_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  toggle_annotation (self, QS_GO_ANNOTATION_MOVE, g_variant_get_string (parameter, NULL));
}

static void
judge_position_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  toggle_annotation (self, QS_GO_ANNOTATION_POSITION, g_variant_get_string (parameter, NULL));
}

static void
hotspot_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  toggle_annotation (self, QS_GO_ANNOTATION_HOTSPOT, "HO");
}

static void
turn_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;
  gboolean black = g_str_equal (g_variant_get_string (parameter, NULL), "B");

  qs_go_game_set_turn (get_game (self), black ? QS_GO_BLACK : QS_GO_WHITE);
}

static void
clear_markup_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_clear_markup (get_game (self));
}

static void
name_given_cb (const char *text, gpointer user_data)
{
  QsGoEditActions *self = user_data;

  qs_go_game_set_text (get_game (self), "N", text, FALSE);
}

static void
name_node_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoEditActions *self = user_data;
  g_autofree char *name = qs_go_node_dup_text (qs_go_game_get_node (get_game (self)), "N");

  qs_prompt_for_text (GTK_WIDGET (self->board), _ ("Name of This Position"), name, name_given_cb,
                      self);
}

/* Following the session */

static void
update_enabled (QsGoEditActions *self)
{
  QsGoGame *game = get_game (self);
  const QsGoNode *node = qs_go_game_get_node (game);
  gboolean editing = qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY;
  gboolean has_seated_players = qs_go_match_is_under_way (qs_go_session_get_match (self->session));
  gboolean removable = editing && node->parent != NULL;

  qs_action_set_enabled (self->map, "promote", editing && !qs_go_node_is_on_main_line (node));
  qs_action_set_enabled (self->map, "shift-up", editing && qs_go_game_can_shift (game, TRUE));
  qs_action_set_enabled (self->map, "shift-down", editing && qs_go_game_can_shift (game, FALSE));
  qs_action_set_enabled (self->map, "delete-branch", removable);
  qs_action_set_enabled (self->map, "delete-node", removable);
  qs_action_set_enabled (self->map, "cut", removable);
  qs_action_set_enabled (self->map, "turn-board", editing);
  qs_action_set_enabled (self->map, "mirror-board", editing);
  qs_action_set_enabled (self->map, "swap-colors", editing && !has_seated_players);
  qs_action_set_enabled (self->map, "step-tool", editing);
  qs_action_set_enabled (self->map, "judge-move", qs_go_node_has_move (node));
}

static void
follow_node (QsGoEditActions *self)
{
  QsGoGame *game = get_game (self);
  const char *turn = qs_go_color_letter (qs_go_game_get_turn (game));
  const char *move = qs_go_game_get_annotation (game, QS_GO_ANNOTATION_MOVE);
  const char *position = qs_go_game_get_annotation (game, QS_GO_ANNOTATION_POSITION);
  const char *hotspot = qs_go_game_get_annotation (game, QS_GO_ANNOTATION_HOTSPOT);

  qs_action_set_state (self->map, "turn", g_variant_new_string (turn));
  qs_action_set_state (self->map, "judge-move", g_variant_new_string (move));
  qs_action_set_state (self->map, "judge-position", g_variant_new_string (position));
  qs_action_set_state (self->map, "hotspot", g_variant_new_boolean (hotspot[0] != '\0'));
  update_enabled (self);
}

static void
follow_tool (QsGoEditActions *self)
{
  qs_action_set_state (self->map, "tool",
                       g_variant_new_int32 ((int) qs_go_editor_get_tool (get_editor (self))));
}

/* GObject */

static void
qs_go_edit_actions_dispose (GObject *object)
{
  g_clear_object (&QS_GO_EDIT_ACTIONS (object)->game_signals);

  G_OBJECT_CLASS (qs_go_edit_actions_parent_class)->dispose (object);
}

static void
qs_go_edit_actions_class_init (QsGoEditActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_edit_actions_dispose;
}

static void
qs_go_edit_actions_init (QsGoEditActions *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (follow_node), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited", G_CALLBACK (follow_node),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (follow_node),
                                  self);
}

QsGoEditActions *
qs_go_edit_actions_new (QsGoSession *session, QsBoardView *board, GActionMap *map)
{
  static const GActionEntry entries[] = {
    { .name = "previous-comment", .activate = previous_comment_cb },
    { .name = "next-comment", .activate = next_comment_cb },
    { .name = "previous-fork", .activate = previous_fork_cb },
    { .name = "next-fork", .activate = next_fork_cb },
    { .name = "promote", .activate = promote_cb },
    { .name = "shift-up", .activate = shift_up_cb },
    { .name = "shift-down", .activate = shift_down_cb },
    { .name = "delete-branch", .activate = delete_branch_cb },
    { .name = "delete-node", .activate = delete_node_cb },
    { .name = "cut", .activate = cut_cb },
    { .name = "copy", .activate = copy_cb },
    { .name = "turn-board", .activate = turn_board_cb },
    { .name = "mirror-board", .activate = mirror_board_cb },
    { .name = "swap-colors", .activate = swap_colors_cb },
    { .name = "tool", .activate = tool_cb, .parameter_type = "i", .state = "0" },
    { .name = "step-tool", .activate = step_tool_cb, .parameter_type = "i" },
    { .name = "judge-move", .activate = judge_move_cb, .parameter_type = "s", .state = "''" },
    { .name = "judge-position",
      .activate = judge_position_cb,
      .parameter_type = "s",
      .state = "''" },
    { .name = "hotspot", .activate = hotspot_cb, .state = "false" },
    { .name = "turn", .activate = turn_cb, .parameter_type = "s", .state = "'B'" },
    { .name = "clear-markup", .activate = clear_markup_cb },
    { .name = "name-node", .activate = name_node_cb },
  };

  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);
  g_return_val_if_fail (QS_IS_GO_VIEW (board), NULL);

  QsGoEditActions *self = g_object_new (QS_TYPE_GO_EDIT_ACTIONS, NULL);

  self->session = session;
  self->board = board;
  self->map = map;
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);

  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (update_enabled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_editor (self), "notify::tool", G_CALLBACK (follow_tool), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_editor (self), "label-wanted", G_CALLBACK (label_wanted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "drag-begun", G_CALLBACK (drag_begun_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "dragged", G_CALLBACK (dragged_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "drag-ended", G_CALLBACK (drag_ended_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
