#include "qs-go-actions.h"

#include "qs-announcer.h"
#include "qs-compat.h"
#include "qs-go-game-branches.h"
#include "qs-go-search.h"
#include "qs-go-tools.h"
#include "qs-go-value.h"
#include "qs-prompt.h"

#include <glib/gi18n.h>

struct _QsGoActions {
  GSimpleActionGroup parent_instance;

  QsGoEditor *editor;
  QsGoAdviser *adviser;
  QsGoScorer *count;
  QsBoardView *board;
  gboolean editing;
  QsGoPoint labelled; /* The point whose label is being asked for. */
};

G_DEFINE_FINAL_TYPE (QsGoActions, qs_go_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static const char *const annotation_actions[QS_GO_N_ANNOTATIONS] = { "judge-move", "judge-position",
                                                                     "hotspot" };

static QsGoGame *
get_game (QsGoActions *self)
{
  return qs_go_editor_get_game (self->editor);
}

static QsGoMatch *
get_match (QsGoActions *self)
{
  return qs_go_editor_get_match (self->editor);
}

static void
say (QsGoActions *self, const char *text)
{
  qs_board_view_show_note (self->board, text, -1, -1);
}

static gboolean
is_named (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

/* Playing and browsing */

static void
pass_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoActions *self = user_data;

  if (qs_go_editor_get_tool (self->editor) == QS_GO_TOOL_INSERT)
    qs_go_editor_use (self->editor, QS_GO_PASS, NULL);
  else
    qs_go_match_play (get_match (self), QS_GO_PASS, NULL);
}

static void
resign_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_go_match_resign (get_match (self));
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  (is_named (action, "pause") ? qs_go_match_pause : qs_go_match_resume) (get_match (self));
}

static void
count_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  QsGoScorer *count = QS_GO_ACTIONS (self)->count;

  if (is_named (action, "count"))
    qs_go_scorer_begin (count);
  else if (is_named (action, "accept-count"))
    qs_go_scorer_accept (count);
  else
    qs_go_scorer_resume_game (count);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_go_adviser_ask_for_hint (QS_GO_ACTIONS (self)->adviser);
  say (self, _ ("Looking for a good move…"));
}

static void
history_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (is_named (action, "undo")) {
    qs_announce (QS_GO_ACTIONS (self)->board, _ ("Taken back"));
    qs_go_match_undo (get_match (self));
  } else {
    qs_go_match_redo (get_match (self));
  }
}

static void
jump (QsGoActions *self, QsGoNodeTest test, gboolean backward, const char *failure)
{
  const QsGoNode *node =
      qs_go_search_line (qs_go_game_get_cursor (get_game (self)), test, backward);

  if (node != NULL)
    qs_go_game_go_to_node (get_game (self), node);
  else
    say (self, failure);
}

static void
comment_jump_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean backward = is_named (action, "previous-comment");

  jump (self, qs_go_node_has_comment, backward,
        backward ? _ ("No earlier comment on this line") : _ ("No later comment on this line"));
}

static void
fork_jump_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean backward = is_named (action, "previous-fork");

  jump (self, qs_go_node_is_fork, backward,
        backward ? _ ("No earlier fork on this line") : _ ("No later fork on this line"));
}

/* Branches */

static void
promote_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_go_game_promote (get_game (self), FALSE);
}

static void
shift_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_go_game_shift (get_game (self), is_named (action, "shift-up"));
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint count = qs_go_node_count (qs_go_game_get_node (get_game (self)));

  if (is_named (action, "delete-node") || count == 1) {
    qs_go_game_delete_node (get_game (self));
    return;
  }

  g_autofree char *words =
      g_strdup_printf (ngettext ("%u move deleted. Undo brings it back",
                                 "%u moves deleted. Undo brings them back", count),
                       count);
  qs_go_game_delete_branch (get_game (self));
  say (self, words);
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoActions *self = user_data;
  g_autofree char *text = qs_go_game_copy_branch (get_game (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->board)), text);
  if (is_named (action, "cut"))
    qs_go_game_delete_branch (get_game (self));
  else
    say (self, _ ("Copied from this move on"));
}

/* Properties */

static void
tool_cb (GSimpleAction *action, GVariant *tool, gpointer user_data)
{
  qs_go_editor_set_tool (QS_GO_ACTIONS (user_data)->editor, g_variant_get_int32 (tool));
}

static void
step_tool_cb (GSimpleAction *action, GVariant *step, gpointer user_data)
{
  QsGoActions *self = user_data;
  QsGoTool tool =
      (qs_go_editor_get_tool (self->editor) + QS_GO_N_TOOLS + g_variant_get_int32 (step)) %
      QS_GO_N_TOOLS;

  qs_go_editor_set_tool (self->editor, tool);
  say (self, qs_go_tools_get_title (tool));
}

/* Choosing the checked one again takes it away. */
static void
annotate_cb (GSimpleAction *action, GVariant *choice, gpointer self)
{
  const char *id = choice != NULL ? g_variant_get_string (choice, NULL) : "HO";
  QsGoAnnotation kind = 0;

  while (kind < QS_GO_ANNOTATION_HOTSPOT && !is_named (action, annotation_actions[kind]))
    kind++;
  qs_go_game_set_annotation (
      get_game (self), kind,
      g_str_equal (qs_go_game_get_annotation (get_game (self), kind), id) ? "" : id);
}

static void
turn_cb (GSimpleAction *action, GVariant *color, gpointer self)
{
  qs_go_game_set_turn (get_game (self), g_str_equal (g_variant_get_string (color, NULL), "B")
                                            ? QS_GO_BLACK
                                            : QS_GO_WHITE);
}

static void
clear_markup_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_go_game_clear_markup (get_game (self));
}

static void
name_given_cb (const char *text, gpointer self)
{
  qs_go_game_set_text (get_game (self), "N", text, FALSE);
}

static void
name_node_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoActions *self = user_data;
  g_autofree char *name = qs_go_node_dup_text (qs_go_game_get_node (get_game (self)), "N");

  qs_prompt_for_text (GTK_WIDGET (self->board), _ ("Name of This Position"), name, name_given_cb,
                      self);
}

static void
label_given_cb (const char *text, gpointer user_data)
{
  QsGoActions *self = user_data;

  qs_go_game_set_mark (get_game (self), self->labelled,
                       text[0] != '\0' ? QS_GO_MARK_LABEL : QS_GO_MARK_NONE, text);
}

static void
label_wanted_cb (QsGoActions *self, guint point)
{
  g_autoptr (QsGoMarkup) markup = qs_go_markup_new (qs_go_game_get_node (get_game (self)),
                                                    qs_go_game_get_board (get_game (self)));

  self->labelled = point;
  qs_prompt_for_text (GTK_WIDGET (self->board), _ ("Text Label"),
                      markup->labels[point] != NULL ? markup->labels[point] : "", label_given_cb,
                      self);
}

/* GObject */

static void
qs_go_actions_dispose (GObject *object)
{
  g_clear_object (&QS_GO_ACTIONS (object)->editor);
  g_clear_object (&QS_GO_ACTIONS (object)->adviser);
  g_clear_object (&QS_GO_ACTIONS (object)->count);

  G_OBJECT_CLASS (qs_go_actions_parent_class)->dispose (object);
}

static void
qs_go_actions_class_init (QsGoActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_actions_dispose;
}

static void
qs_go_actions_init (QsGoActions *self)
{
  static const GActionEntry entries[] = {
    { .name = "pass", .activate = pass_cb },
    { .name = "resign", .activate = resign_cb },
    { .name = "pause", .activate = pause_cb },
    { .name = "resume", .activate = pause_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "count", .activate = count_cb },
    { .name = "accept-count", .activate = count_cb },
    { .name = "leave-count", .activate = count_cb },
    { .name = "undo", .activate = history_cb },
    { .name = "redo", .activate = history_cb },
    { .name = "previous-comment", .activate = comment_jump_cb },
    { .name = "next-comment", .activate = comment_jump_cb },
    { .name = "previous-fork", .activate = fork_jump_cb },
    { .name = "next-fork", .activate = fork_jump_cb },
    { .name = "promote", .activate = promote_cb },
    { .name = "shift-up", .activate = shift_cb },
    { .name = "shift-down", .activate = shift_cb },
    { .name = "delete-branch", .activate = delete_cb },
    { .name = "delete-node", .activate = delete_cb },
    { .name = "cut", .activate = copy_cb },
    { .name = "copy", .activate = copy_cb },
    { .name = "tool", .activate = tool_cb, .parameter_type = "i", .state = "0" },
    { .name = "step-tool", .activate = step_tool_cb, .parameter_type = "i" },
    { .name = "judge-move", .activate = annotate_cb, .parameter_type = "s", .state = "''" },
    { .name = "judge-position", .activate = annotate_cb, .parameter_type = "s", .state = "''" },
    { .name = "hotspot", .activate = annotate_cb, .state = "false" },
    { .name = "turn", .activate = turn_cb, .parameter_type = "s", .state = "'B'" },
    { .name = "clear-markup", .activate = clear_markup_cb },
    { .name = "name-node", .activate = name_node_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

QsGoActions *
qs_go_actions_new (QsGoEditor *editor, QsGoAdviser *adviser, QsGoScorer *count, QsBoardView *board)
{
  QsGoActions *self = g_object_new (QS_TYPE_GO_ACTIONS, NULL);

  self->editor = g_object_ref (editor);
  self->adviser = g_object_ref (adviser);
  self->count = g_object_ref (count);
  self->board = board;
  g_signal_connect_object (editor, "changed", G_CALLBACK (qs_go_actions_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "label-wanted", G_CALLBACK (label_wanted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "remarked", G_CALLBACK (say), self, G_CONNECT_SWAPPED);
  return self;
}

static GSimpleAction *
look_up (QsGoActions *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
update_enabled (QsGoActions *self, QsGoGame *game)
{
  const QsGoNode *node = qs_go_game_get_node (game);
  QsGoMatch *match = get_match (self);
  gboolean counting = qs_go_scorer_get_state (self->count) != QS_GO_SCORER_OFF;
  gboolean removable = self->editing && node->parent != NULL;
  const struct {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "pass", !counting && qs_go_match_can_play (match, QS_GO_PASS, NULL) },
    { "resign", qs_go_match_can_resign (match) },
    { "pause", qs_go_match_can_pause (match) },
    { "resume", !counting && qs_go_match_can_resume (match) },
    { "hint", !counting && qs_go_adviser_can_hint (self->adviser) },
    { "count", !counting && qs_go_match_get_status (match) != QS_GO_MATCH_SUSPENDED },
    { "accept-count", qs_go_scorer_can_accept (self->count) },
    { "leave-count", counting },
    { "undo", qs_go_match_can_undo (match) },
    { "redo", qs_go_game_can_redo (game) },
    { "promote", self->editing && !qs_go_node_is_on_main_line (node) },
    { "shift-up", self->editing && qs_go_game_can_shift (game, TRUE) },
    { "shift-down", self->editing && qs_go_game_can_shift (game, FALSE) },
    { "delete-branch", removable },
    { "delete-node", removable },
    { "cut", removable },
    { "step-tool", self->editing },
    { "judge-move", qs_go_node_get_move (node).color != QS_GO_EMPTY },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (look_up (self, states[i].name), states[i].enabled);
}

void
qs_go_actions_update (QsGoActions *self)
{
  QsGoGame *game = get_game (self);
  gboolean black = qs_go_position_get_turn (qs_go_game_get_position (game)) == QS_GO_BLACK;

  update_enabled (self, game);
  g_simple_action_set_state (look_up (self, "tool"),
                             g_variant_new_int32 ((int) qs_go_editor_get_tool (self->editor)));
  g_simple_action_set_state (look_up (self, "turn"), g_variant_new_string (black ? "B" : "W"));
  for (QsGoAnnotation kind = 0; kind < QS_GO_N_ANNOTATIONS; kind++) {
    const char *id = qs_go_game_get_annotation (game, kind);

    g_simple_action_set_state (look_up (self, annotation_actions[kind]),
                               kind == QS_GO_ANNOTATION_HOTSPOT
                                   ? g_variant_new_boolean (id[0] != '\0')
                                   : g_variant_new_string (id));
  }
}

void
qs_go_actions_set_editing (QsGoActions *self, gboolean editing)
{
  self->editing = editing;
  qs_go_actions_update (self);
}
