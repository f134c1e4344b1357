#include "qs-go-pattern-actions.h"

/* Less is taken for a click that slipped. */
#define MIN_DRAGGED_LINES 2

struct _QsGoPatternActions {
  GObject parent_instance;

  QsGoSession *session;
  QsGoView *board;
  QsGoPoint dragged_to; /* QS_GO_NO_POINT unless the drag is ours. */
};

G_DEFINE_FINAL_TYPE (QsGoPatternActions, qs_go_pattern_actions, G_TYPE_OBJECT)

static QsGoPatternFinder *
get_finder (QsGoPatternActions *self)
{
  return qs_go_session_get_pattern_finder (self->session);
}

/* Ends whatever else would take the clicks on the board, and shows the sidebar for the results. */
static void
stop_other_tools (QsGoPatternActions *self)
{
  QsGoAnalyst *analyst = qs_go_session_get_analyst (self->session);

  if (qs_go_pattern_finder_get_scope (get_finder (self)) == QS_GO_PATTERN_OFF)
    return;

  qs_go_preview_end (qs_go_analyst_get_preview (analyst));
  qs_go_analyst_set_region (analyst, NULL);
  qs_go_life_reader_end (qs_go_session_get_life_reader (self->session));
  qs_go_editor_set_tool (qs_go_session_get_editor (self->session), QS_GO_TOOL_PLAY);
  g_settings_set_boolean (qs_go_session_get_settings (self->session), "show-sidebar", TRUE);
}

static void
find_pattern_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPatternActions *self = user_data;
  gboolean is_off = qs_go_pattern_finder_get_scope (get_finder (self)) == QS_GO_PATTERN_OFF;

  qs_go_session_set_mode (self->session, QS_GO_MODE_STUDY);
  qs_go_pattern_finder_set_scope (get_finder (self),
                                  is_off ? QS_GO_PATTERN_CORNER : QS_GO_PATTERN_OFF);
}

/* Dragging */

static gboolean
drag_begun_cb (QsGoPatternActions *self, int column, int row)
{
  if (qs_go_session_get_mode (self->session) != QS_GO_MODE_STUDY ||
      qs_go_editor_get_tool (qs_go_session_get_editor (self->session)) != QS_GO_TOOL_PLAY ||
      qs_go_analyst_is_choosing (qs_go_session_get_analyst (self->session)))
    return FALSE;

  self->dragged_to = qs_go_view_get_point (self->board, column, row);
  qs_go_pattern_finder_set_first_corner (get_finder (self), self->dragged_to);
  return TRUE;
}

static void
dragged_cb (QsGoPatternActions *self, int column, int row)
{
  if (self->dragged_to != QS_GO_NO_POINT)
    self->dragged_to = qs_go_view_get_point (self->board, column, row);
}

/* A drag to the edge often ends beside the board. */
static void
drag_ended_cb (QsGoPatternActions *self)
{
  QsGoPoint corner = qs_go_pattern_finder_get_first_corner (get_finder (self));
  QsGoRectangle area = qs_go_rectangle_between (corner, self->dragged_to);
  gboolean is_ours = self->dragged_to != QS_GO_NO_POINT && corner != QS_GO_NO_POINT;

  self->dragged_to = QS_GO_NO_POINT;
  if (!is_ours)
    return;

  qs_go_pattern_finder_set_first_corner (get_finder (self), QS_GO_NO_POINT);
  if (MIN (qs_go_rectangle_get_width (area), qs_go_rectangle_get_height (area)) >=
          MIN_DRAGGED_LINES &&
      qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY)
    qs_go_pattern_finder_choose_area (get_finder (self), area);
}

/* GObject */

static void
qs_go_pattern_actions_dispose (GObject *object)
{
  g_clear_object (&QS_GO_PATTERN_ACTIONS (object)->session);

  G_OBJECT_CLASS (qs_go_pattern_actions_parent_class)->dispose (object);
}

static void
qs_go_pattern_actions_class_init (QsGoPatternActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_pattern_actions_dispose;
}

static void
qs_go_pattern_actions_init (QsGoPatternActions *self)
{
}

QsGoPatternActions *
qs_go_pattern_actions_new (QsGoSession *session, QsGoView *board, GActionMap *map)
{
  static const GActionEntry entries[] = { { .name = "find-pattern", .activate = find_pattern_cb } };

  g_return_val_if_fail (QS_IS_GO_SESSION (session) && QS_IS_GO_VIEW (board), NULL);

  QsGoPatternActions *self = g_object_new (QS_TYPE_GO_PATTERN_ACTIONS, NULL);
  QsGoPatternFinder *finder = qs_go_session_get_pattern_finder (session);
  g_autoptr (GPropertyAction) scope = g_property_action_new ("pattern-scope", finder, "scope");
  g_autoptr (GPropertyAction) wildcards =
      g_property_action_new ("mark-wildcards", finder, "marking-wildcards");

  self->session = g_object_ref (session);
  self->board = board;
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (map, G_ACTION (scope));
  g_action_map_add_action (map, G_ACTION (wildcards));

  g_signal_connect_object (finder, "notify::scope", G_CALLBACK (stop_other_tools), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "drag-begun", G_CALLBACK (drag_begun_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "dragged", G_CALLBACK (dragged_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "drag-ended", G_CALLBACK (drag_ended_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
