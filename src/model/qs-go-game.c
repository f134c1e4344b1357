#include "qs-go-game.h"

#include "qs-go-boxed.h"
#include "qs-go-cursor.h"
#include "qs-go-history.h"

#include <glib/gi18n.h>

struct _QsGoGame {
  GObject parent_instance;

  QsGoSetup setup;
  QsGoNode *root;
  QsGoCursor *cursor;
  QsGoHistory *history;
};

G_DEFINE_FINAL_TYPE (QsGoGame, qs_go_game, G_TYPE_OBJECT)
G_DEFINE_QUARK (qs_go_game_error_quark, qs_go_game_error)

enum {
  TREE_CHANGED,
  POSITION_CHANGED,
  MOVE_PLAYED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static const char *const refusals[] = {
  [QS_GO_GAME_ERROR_OFF_BOARD] = N_ ("That point is not on the board"),
  [QS_GO_GAME_ERROR_OCCUPIED] = N_ ("Occupied: there is already a stone here"),
  [QS_GO_GAME_ERROR_SUICIDE] = N_ ("Suicide: the stone would have no liberties"),
  [QS_GO_GAME_ERROR_KO] = N_ ("Ko: play elsewhere before taking back"),
  [QS_GO_GAME_ERROR_SUPERKO] = N_ ("Superko: this would repeat an earlier position"),
  [QS_GO_GAME_ERROR_HANDICAP_DUE] = N_ ("Place the handicap stones first"),
  [QS_GO_GAME_ERROR_RESIGNED] = N_ ("The game has ended by resignation"),
};

static gboolean
refuse (QsGoGameError reason, GError **error)
{
  g_set_error_literal (error, QS_GO_GAME_ERROR, reason, _ (refusals[reason]));
  return FALSE;
}

static QsGoMove
move_at (QsGoGame *self, QsGoPoint point)
{
  return (QsGoMove){ qs_go_position_get_turn (qs_go_game_get_position (self)), point };
}

static void
show_edited_record (QsGoGame *self, QsGoBookmark bookmark)
{
  qs_go_cursor_reload (self->cursor, bookmark);
  g_signal_emit (self, signals[TREE_CHANGED], 0);
  g_signal_emit (self, signals[POSITION_CHANGED], 0);
}

static void
add_value (QsGoGame *self, QsGoNode *node, const char *id, const char *value)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  g_auto (GStrv) old_values = qs_go_node_dup_all (node, id);

  g_strv_builder_addv (values, (const char **) old_values);
  g_strv_builder_add (values, value);
  qs_go_history_set_property (self->history, node, id, g_strv_builder_end (values));
}

static void
set_value (QsGoGame *self, QsGoNode *node, const char *id, const char *value)
{
  const char *values[] = { value, NULL };

  qs_go_history_set_property (self->history, node, id, g_strdupv ((GStrv) values));
}

static void
place_handicap_stone (QsGoGame *self, QsGoPoint point)
{
  QsGoBookmark here = qs_go_cursor_get_bookmark (self->cursor);

  qs_go_history_begin (self->history, here);
  add_value (self, self->root, "AB", qs_go_point_to_sgf (point).text);
  if (qs_go_game_get_handicap_due (self) == 0)
    set_value (self, self->root, "PL", "W");
  qs_go_history_end (self->history, here);

  show_edited_record (self, here);
}

static void
play_move (QsGoGame *self, QsGoMove move)
{
  QsGoNode *parent = qs_go_cursor_get_node (self->cursor);
  QsGoNode *child = qs_go_node_find_child (parent, move);
  QsGoCapture capture;

  if (child != NULL) {
    qs_go_cursor_enter (self->cursor, child, &capture);
  } else {
    child = qs_go_node_new_move (move);
    qs_go_history_begin (self->history, qs_go_cursor_get_bookmark (self->cursor));
    qs_go_history_append (self->history, parent, child);
    qs_go_cursor_enter (self->cursor, child, &capture);
    qs_go_history_end (self->history, qs_go_cursor_get_bookmark (self->cursor));
    g_signal_emit (self, signals[TREE_CHANGED], 0);
  }
  g_signal_emit (self, signals[POSITION_CHANGED], 0);
  g_signal_emit (self, signals[MOVE_PLAYED], 0, &move, &capture);
}

static void
qs_go_game_finalize (GObject *object)
{
  QsGoGame *self = QS_GO_GAME (object);

  g_clear_pointer (&self->cursor, qs_go_cursor_free);
  g_clear_pointer (&self->history, qs_go_history_free);
  g_clear_pointer (&self->root, qs_go_node_free);

  G_OBJECT_CLASS (qs_go_game_parent_class)->finalize (object);
}

static void
qs_go_game_class_init (QsGoGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_game_finalize;

  signals[TREE_CHANGED] = g_signal_new ("tree-changed", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[POSITION_CHANGED] = g_signal_new ("position-changed", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVE_PLAYED] =
      g_signal_new ("move-played", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, QS_TYPE_GO_MOVE, QS_TYPE_GO_CAPTURE);
}

static void
qs_go_game_init (QsGoGame *self)
{
  self->history = qs_go_history_new ();
}

QsGoGame *
qs_go_game_new (const QsGoSetup *setup)
{
  QsGoGame *self = g_object_new (QS_TYPE_GO_GAME, NULL);

  self->setup = *setup;
  qs_go_setup_fit_handicap (&self->setup);
  self->root = qs_go_setup_new_root (&self->setup);
  self->cursor = qs_go_cursor_new (self->root, &self->setup);
  return self;
}

const QsGoSetup *
qs_go_game_get_setup (QsGoGame *self)
{
  return &self->setup;
}

const QsGoNode *
qs_go_game_get_root (QsGoGame *self)
{
  return self->root;
}

const QsGoNode *
qs_go_game_get_node (QsGoGame *self)
{
  return qs_go_cursor_get_node (self->cursor);
}

const QsGoPosition *
qs_go_game_get_position (QsGoGame *self)
{
  return qs_go_cursor_get_position (self->cursor);
}

QsGoPhase
qs_go_game_get_phase (QsGoGame *self)
{
  const QsGoNode *node = qs_go_game_get_node (self);
  const char *result = qs_go_node_get (self->root, "RE");

  if (result != NULL && g_str_has_suffix (result, "+R") && node->first_child == NULL &&
      qs_go_node_is_on_main_line (node))
    return QS_GO_PHASE_RESIGNED;
  if (qs_go_game_get_handicap_due (self) > 0)
    return QS_GO_PHASE_HANDICAP;
  if (qs_go_position_get_passes (qs_go_game_get_position (self)) >= 2)
    return QS_GO_PHASE_BOTH_PASSED;
  return QS_GO_PHASE_PLAY;
}

int
qs_go_game_get_handicap_due (QsGoGame *self)
{
  if (self->setup.handicap < 2 || self->root->first_child != NULL)
    return 0;

  g_auto (GStrv) placed = qs_go_node_dup_all (self->root, "AB");
  return self->setup.handicap - (int) g_strv_length (placed);
}

gboolean
qs_go_game_can_play (QsGoGame *self, QsGoPoint point, GError **error)
{
  QsGoPhase phase = qs_go_game_get_phase (self);

  if (phase == QS_GO_PHASE_RESIGNED)
    return refuse (QS_GO_GAME_ERROR_RESIGNED, error);
  if (phase == QS_GO_PHASE_HANDICAP && point == QS_GO_PASS)
    return refuse (QS_GO_GAME_ERROR_HANDICAP_DUE, error);

  QsGoVerdict verdict =
      qs_go_position_check (qs_go_game_get_position (self), move_at (self, point));
  return verdict == QS_GO_LEGAL || refuse ((QsGoGameError) verdict, error);
}

gboolean
qs_go_game_play (QsGoGame *self, QsGoPoint point, GError **error)
{
  if (!qs_go_game_can_play (self, point, error))
    return FALSE;

  if (qs_go_game_get_phase (self) == QS_GO_PHASE_HANDICAP)
    place_handicap_stone (self, point);
  else
    play_move (self, move_at (self, point));
  return TRUE;
}

gboolean
qs_go_game_can_resign (QsGoGame *self)
{
  QsGoPhase phase = qs_go_game_get_phase (self);

  return (phase == QS_GO_PHASE_PLAY || phase == QS_GO_PHASE_BOTH_PASSED) &&
         qs_go_game_get_node (self)->first_child == NULL;
}

void
qs_go_game_resign (QsGoGame *self)
{
  g_return_if_fail (qs_go_game_can_resign (self));

  QsGoBookmark here = qs_go_cursor_get_bookmark (self->cursor);
  QsGoColor loser = qs_go_position_get_turn (qs_go_game_get_position (self));

  /* A record's result is that of its main line. */
  qs_go_history_begin (self->history, here);
  for (QsGoNode *node = here.leaf; node->parent != NULL; node = node->parent)
    if (node->parent->first_child != node)
      qs_go_history_reorder (self->history, node, 0);
  set_value (self, self->root, "RE", loser == QS_GO_BLACK ? "W+R" : "B+R");
  qs_go_history_end (self->history, here);

  show_edited_record (self, here);
}

gboolean
qs_go_game_can_undo (QsGoGame *self)
{
  return qs_go_history_can_undo (self->history);
}

gboolean
qs_go_game_can_redo (QsGoGame *self)
{
  return qs_go_history_can_redo (self->history);
}

void
qs_go_game_undo (QsGoGame *self)
{
  g_return_if_fail (qs_go_game_can_undo (self));

  show_edited_record (self, qs_go_history_undo (self->history));
}

void
qs_go_game_redo (QsGoGame *self)
{
  g_return_if_fail (qs_go_game_can_redo (self));

  show_edited_record (self, qs_go_history_redo (self->history));
}

guint
qs_go_game_get_depth (QsGoGame *self)
{
  return qs_go_cursor_get_depth (self->cursor);
}

guint
qs_go_game_get_last_depth (QsGoGame *self)
{
  return qs_go_cursor_get_last_depth (self->cursor);
}

void
qs_go_game_go_to_depth (QsGoGame *self, guint depth)
{
  guint old_depth = qs_go_game_get_depth (self);

  qs_go_cursor_go_to_depth (self->cursor, depth);
  if (qs_go_game_get_depth (self) != old_depth)
    g_signal_emit (self, signals[POSITION_CHANGED], 0);
}
