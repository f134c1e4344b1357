#include "qs-go-study-actions.h"

#include "qs-action.h"
#include "qs-announcer.h"
#include "qs-go-study-words.h"

#include <glib/gi18n.h>

struct _QsGoStudyActions {
  GObject parent_instance;

  QsGoSession *session;
  QsBoardView *board;
  GActionMap *map;
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (QsGoStudyActions, qs_go_study_actions, G_TYPE_OBJECT)

static QsGoGame *
get_game (QsGoStudyActions *self)
{
  return qs_go_session_get_game (self->session);
}

static QsGoReviewer *
get_reviewer (QsGoStudyActions *self)
{
  return qs_go_session_get_reviewer (self->session);
}

static QsGoAnalyst *
get_analyst (QsGoStudyActions *self)
{
  return qs_go_session_get_analyst (self->session);
}

static QsGoPreview *
get_preview (QsGoStudyActions *self)
{
  return qs_go_analyst_get_preview (get_analyst (self));
}

static void
say (QsGoStudyActions *self, const char *text)
{
  qs_board_view_show_note (self->board, text, -1, -1);
}

/* The review */

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;

  qs_go_session_review_game (self->session);
}

static void
stop_review_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_reviewer_stop (get_reviewer (user_data));
}

static void
annotate_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;
  guint n_marked = qs_go_reviewer_annotate (get_reviewer (self));
  g_autofree char *words = g_strdup_printf (_ ("Mistakes annotated: %u"), n_marked);

  say (self, words);
}

/* From a variation, the step where that begins counts as an earlier one. */
static guint
find_mistake (QsGoStudyActions *self, gboolean backwards)
{
  const GArray *steps = qs_go_reviewer_get_steps (get_reviewer (self));
  guint place = qs_go_reviewer_find_place (get_reviewer (self));

  if (backwards && place < qs_go_game_get_depth (get_game (self)) && place + 1 < steps->len)
    place++;
  return qs_go_steps_seek_mistake (steps, place, backwards);
}

static void
go_to_mistake (QsGoStudyActions *self, gboolean backwards)
{
  const GArray *steps = qs_go_reviewer_get_steps (get_reviewer (self));
  guint index = find_mistake (self, backwards);
  const QsGoNode *node = g_array_index (steps, QsGoStep, index).node;
  g_autofree char *verdict =
      qs_go_words_for_loss (qs_go_node_get_move (node), qs_go_steps_get_loss (steps, index),
                            qs_go_game_get_setup (get_game (self))->height);

  qs_go_game_go_to_node (get_game (self), node);
  qs_announce (GTK_WIDGET (self->board), verdict);
}

static void
next_mistake_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to_mistake (user_data, FALSE);
}

static void
previous_mistake_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to_mistake (user_data, TRUE);
}

/* By way of the game's next move, so that stepping on follows the game. */
static void
back_to_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoGame *game = get_game (user_data);
  const QsGoCursor *cursor = qs_go_game_get_cursor (game);
  const QsGoNode *fork = qs_go_cursor_get_node_at (cursor, qs_go_cursor_find_departure (cursor));

  qs_go_game_go_to_node (game, fork->first_child);
  qs_go_game_go_to_node (game, fork);
}

/* Lines */

static gboolean
knows_better_line (QsGoStudyActions *self, QsGoSequence *line)
{
  return qs_go_reviewer_judge_move (get_reviewer (self), line) > 0;
}

static void
preview_better_line (QsGoStudyActions *self)
{
  QsGoColor mover = qs_go_node_get_move (qs_go_game_get_node (get_game (self))).color;
  QsGoSequence line;

  if (!knows_better_line (self, &line))
    return;
  qs_go_game_go_to_depth (get_game (self), qs_go_game_get_depth (get_game (self)) - 1);
  qs_go_preview_begin (get_preview (self), mover, &line);
}

static void
show_better_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  preview_better_line (user_data);
}

static void
keep_line_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;

  if (!qs_go_preview_is_active (get_preview (self)))
    preview_better_line (self);
  if (qs_go_preview_is_active (get_preview (self)))
    qs_go_preview_keep (get_preview (self));
}

static void
step_preview_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_preview_step (get_preview (user_data), g_variant_get_int32 (parameter));
}

static void
look_deeper_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;
  QsGoPoint point = qs_go_preview_get_shown (get_preview (self)).points[0];
  QsGoRectangle region = qs_go_rectangle_between (point, point);

  qs_go_preview_end (get_preview (self));
  qs_go_session_set_analysing (self->session, TRUE);
  qs_go_analyst_set_region (get_analyst (self), &region);
}

static void
choose_region_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;

  qs_go_session_set_analysing (self->session, TRUE);
  qs_go_life_reader_end (qs_go_session_get_life_reader (self->session));
  qs_go_analyst_choose_region (get_analyst (self));
}

/* Life and death */

static QsGoLifeReader *
get_life_reader (QsGoStudyActions *self)
{
  return qs_go_session_get_life_reader (self->session);
}

static void
ask_life_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;

  qs_go_session_set_mode (self->session, QS_GO_MODE_STUDY);
  g_settings_set_boolean (qs_go_session_get_settings (self->session), "show-sidebar", TRUE);
  qs_go_preview_end (get_preview (self));
  qs_go_pattern_finder_set_scope (qs_go_session_get_pattern_finder (self->session),
                                  QS_GO_PATTERN_OFF);
  qs_go_life_reader_choose (get_life_reader (self));
}

static void
show_life_cb (GSimpleAction *action, GVariant *letter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;
  QsGoColor first =
      g_str_equal (g_variant_get_string (letter, NULL), "W") ? QS_GO_WHITE : QS_GO_BLACK;
  const QsLifeVerdict *verdict = qs_go_life_reader_get_verdict (get_life_reader (self), first);

  if (verdict != NULL && verdict->line.length > 0)
    qs_go_preview_begin (get_preview (self), first, &verdict->line);
}

static void
keep_life_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoStudyActions *self = user_data;

  if (qs_go_life_reader_get_state (get_life_reader (self)) != QS_GO_LIFE_READ)
    return;

  g_autofree char *words =
      g_strdup_printf (_ ("Variations kept: %d"), qs_go_life_reader_keep (get_life_reader (self)));
  say (self, words);
}

/* Following the session */

static gboolean
previews_a_stone (QsGoStudyActions *self)
{
  return qs_go_preview_is_active (get_preview (self)) &&
         qs_go_board_contains (qs_go_game_get_board (get_game (self)),
                               qs_go_preview_get_shown (get_preview (self)).points[0]);
}

static void
update_enabled (QsGoStudyActions *self)
{
  const QsGoNode *root = qs_go_game_get_root (get_game (self));
  gboolean studying = qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY;
  gboolean reviewing = qs_go_reviewer_is_running (get_reviewer (self));
  gboolean has_next = studying && find_mistake (self, FALSE) > 0;
  gboolean has_previous = studying && find_mistake (self, TRUE) > 0;
  gboolean has_any = studying && qs_go_steps_seek_mistake (
                                     qs_go_reviewer_get_steps (get_reviewer (self)), 0, FALSE) > 0;

  qs_action_set_enabled (self->map, "review", root->first_child != NULL && !reviewing);
  qs_action_set_enabled (self->map, "stop-review", reviewing);
  qs_action_set_enabled (self->map, "annotate", has_any && !reviewing);
  qs_action_set_enabled (self->map, "next-mistake", has_next);
  qs_action_set_enabled (self->map, "previous-mistake", has_previous);
  qs_action_set_enabled (self->map, "back-to-game",
                         studying &&
                             !qs_go_node_is_on_main_line (qs_go_game_get_node (get_game (self))));
  qs_action_set_enabled (self->map, "show-better", studying);
  qs_action_set_enabled (self->map, "keep-line", studying);
  qs_action_set_enabled (self->map, "step-preview", qs_go_preview_is_active (get_preview (self)));
  qs_action_set_enabled (self->map, "look-deeper", previews_a_stone (self) && !reviewing);
  qs_action_set_enabled (self->map, "choose-region", studying && !reviewing);
}

/* A preview and a region belong to the mode and the analysis in which they were begun. */
static void
mode_changed_cb (QsGoStudyActions *self)
{
  qs_go_preview_end (get_preview (self));
  qs_go_analyst_set_region (get_analyst (self), NULL);
  update_enabled (self);
}

/* GObject */

static void
qs_go_study_actions_dispose (GObject *object)
{
  g_clear_object (&QS_GO_STUDY_ACTIONS (object)->game_signals);
  g_clear_object (&QS_GO_STUDY_ACTIONS (object)->session);
  g_clear_object (&QS_GO_STUDY_ACTIONS (object)->map);

  G_OBJECT_CLASS (qs_go_study_actions_parent_class)->dispose (object);
}

static void
qs_go_study_actions_class_init (QsGoStudyActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_study_actions_dispose;
}

static void
qs_go_study_actions_init (QsGoStudyActions *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (update_enabled), self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (update_enabled), self);
}

static void
add_switches (QsGoStudyActions *self)
{
  static const char *const keys[] = { "show-candidates", "show-ownership", "graph-shows-chance",
                                      "review-visits" };
  g_autoptr (GPropertyAction) analysing =
      g_property_action_new ("analysing", self->session, "analysing");

  g_action_map_add_action (self->map, G_ACTION (analysing));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GAction) action =
        g_settings_create_action (qs_go_session_get_settings (self->session), keys[i]);

    g_action_map_add_action (self->map, action);
  }
}

QsGoStudyActions *
qs_go_study_actions_new (QsGoSession *session, QsBoardView *board, GActionMap *map)
{
  static const GActionEntry entries[] = {
    { .name = "review", .activate = review_cb },
    { .name = "stop-review", .activate = stop_review_cb },
    { .name = "annotate", .activate = annotate_cb },
    { .name = "next-mistake", .activate = next_mistake_cb },
    { .name = "previous-mistake", .activate = previous_mistake_cb },
    { .name = "back-to-game", .activate = back_to_game_cb },
    { .name = "show-better", .activate = show_better_cb },
    { .name = "keep-line", .activate = keep_line_cb },
    { .name = "step-preview", .activate = step_preview_cb, .parameter_type = "i" },
    { .name = "look-deeper", .activate = look_deeper_cb },
    { .name = "choose-region", .activate = choose_region_cb },
    { .name = "ask-life", .activate = ask_life_cb },
    { .name = "show-life", .activate = show_life_cb, .parameter_type = "s" },
    { .name = "keep-life", .activate = keep_life_cb },
  };

  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoStudyActions *self = g_object_new (QS_TYPE_GO_STUDY_ACTIONS, NULL);

  self->session = g_object_ref (session);
  self->board = board;
  self->map = g_object_ref (map);
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  add_switches (self);

  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::analysing", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_reviewer (self), "notify::steps", G_CALLBACK (update_enabled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_preview (self), "notify::n-shown", G_CALLBACK (update_enabled), self,
                           G_CONNECT_SWAPPED);
  return self;
}
