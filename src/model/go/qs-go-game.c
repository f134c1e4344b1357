#include "qs-go-boxed.h"
#include "qs-go-game-private.h"
#include "qs-go-handicap.h"
#include "qs-go-value.h"

#include <glib/gi18n.h>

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
  [QS_GO_GAME_ERROR_CONCEDED] = N_ ("The game is over"),
  [QS_GO_GAME_ERROR_NOT_YOUR_TURN] = N_ ("It is not your turn"),
  [QS_GO_GAME_ERROR_NO_STONE] = N_ ("There is no stone here to move"),
  [QS_GO_GAME_ERROR_ILLEGAL_THEN] = N_ ("The stone could not have been played here at that time"),
  [QS_GO_GAME_ERROR_NO_BRANCH] = N_ ("There are no moves to paste"),
  [QS_GO_GAME_ERROR_BRANCH_TOO_WIDE] = N_ ("The moves to paste do not fit on this board"),
};

gboolean
qs_go_game_refuse (QsGoGameError reason, GError **error)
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
emit_changes (QsGoGame *self)
{
  g_signal_emit (self, signals[TREE_CHANGED], 0);
  g_signal_emit (self, signals[POSITION_CHANGED], 0);
}

static void
reload (QsGoGame *self, QsGoBookmark bookmark)
{
  QsGoSetup setup = qs_go_setup_from_root (self->root);

  if (self->cursor == NULL || setup.rule_set != self->setup.rule_set) {
    g_clear_pointer (&self->cursor, qs_go_cursor_free);
    self->cursor = qs_go_cursor_new (self->root, &setup);
  } else {
    setup.free_handicap = self->setup.free_handicap; /* A record does not say. */
  }
  self->setup = setup;
  g_clear_pointer (&self->map, qs_go_tree_map_free);
  qs_go_cursor_reload (self->cursor, bookmark);
}

void
qs_go_game_begin_edit (QsGoGame *self)
{
  g_mutex_lock (&self->collection->lock);
  qs_go_history_begin (self->history, qs_go_cursor_get_bookmark (self->cursor));
}

void
qs_go_game_end_annotation (QsGoGame *self)
{
  gboolean changed = qs_go_history_end (self->history, qs_go_cursor_get_bookmark (self->cursor));

  g_mutex_unlock (&self->collection->lock);
  if (changed)
    emit_changes (self);
}

void
qs_go_game_end_edit (QsGoGame *self, QsGoBookmark bookmark)
{
  reload (self, bookmark);
  qs_go_game_end_annotation (self);
}

static void
step_through_history (QsGoGame *self, QsGoBookmark (*step) (QsGoHistory *))
{
  g_mutex_lock (&self->collection->lock);
  reload (self, step (self->history));
  g_mutex_unlock (&self->collection->lock);
  emit_changes (self);
}

static void
place_handicap_stone (QsGoGame *self, QsGoPoint point)
{
  qs_go_game_begin_edit (self);
  qs_go_game_add_value (self, self->root, "AB", qs_go_point_to_sgf (point).text);
  if (qs_go_game_get_handicap_due (self) == 0)
    qs_go_game_set_value (self, self->root, "PL", "W");
  qs_go_game_end_edit (self, qs_go_cursor_get_bookmark (self->cursor));
}

static void
play_move (QsGoGame *self, QsGoMove move, const QsGoClock *clock)
{
  QsGoNode *parent = qs_go_cursor_get_node (self->cursor);
  QsGoNode *child = qs_go_node_find_child (parent, move);
  QsGoCapture capture;

  if (child != NULL) {
    qs_go_cursor_enter (self->cursor, child, &capture);
    g_signal_emit (self, signals[POSITION_CHANGED], 0);
  } else {
    child = qs_go_node_new_move (move);
    if (clock != NULL)
      qs_go_clock_write (*clock, child);
    qs_go_game_begin_edit (self);
    qs_go_history_place (self->history, child, parent, G_MAXUINT);

    /* One step is all that the cursor needs, and it tells the capture. */
    qs_go_cursor_enter (self->cursor, child, &capture);
    g_clear_pointer (&self->map, qs_go_tree_map_free);
    qs_go_game_end_annotation (self);
  }
  g_signal_emit (self, signals[MOVE_PLAYED], 0, &move, &capture);
}

static void
qs_go_game_finalize (GObject *object)
{
  QsGoGame *self = QS_GO_GAME (object);

  g_clear_pointer (&self->cursor, qs_go_cursor_free);
  g_clear_pointer (&self->history, qs_go_history_free);
  g_clear_pointer (&self->map, qs_go_tree_map_free);
  g_clear_pointer (&self->collection, qs_collection_unref);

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
qs_go_game_new (const QsGoTerms *terms)
{
  QsGoSetup fitted = terms->setup;

  qs_go_setup_fit_handicap (&fitted);

  QsGoNode *root = qs_go_setup_new_root (&fitted);
  qs_go_terms_write (terms, root);

  g_autoptr (QsCollection) collection = qs_collection_new (root);
  QsGoGame *self = qs_go_game_new_for_record (collection, 0);
  self->setup.free_handicap = terms->setup.free_handicap;
  return self;
}

QsGoGame *
qs_go_game_new_for_record (QsCollection *collection, guint index)
{
  QsGoGame *self = g_object_new (QS_TYPE_GO_GAME, NULL);

  self->collection = qs_collection_ref (collection);
  self->root = qs_collection_get (collection, index)->root;
  self->repairs = qs_collection_get (collection, index)->repairs;
  reload (self, (QsGoBookmark){ self->root, 0 });
  return self;
}

QsGoGame *
qs_go_game_new_for_line (const QsGoNode *leaf)
{
  QsGoNode *top = NULL;

  for (const QsGoNode *node = leaf; node != NULL; node = node->parent) {
    g_autoptr (GString) block = qs_go_node_dup_block (node);
    QsGoNode *copy = qs_go_node_new ();

    qs_go_node_set_block (copy, block);
    if (top != NULL)
      qs_go_node_insert (copy, top, 0);
    top = copy;
  }

  g_autoptr (QsCollection) collection = qs_collection_new (top);
  return qs_go_game_new_for_record (collection, 0);
}

QsCollection *
qs_go_game_get_collection (QsGoGame *self)
{
  return self->collection;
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

const QsGoBoard *
qs_go_game_get_board (QsGoGame *self)
{
  return qs_go_position_get_board (qs_go_game_get_position (self));
}

const QsGoCursor *
qs_go_game_get_cursor (QsGoGame *self)
{
  return self->cursor;
}

const QsGoTreeMap *
qs_go_game_get_map (QsGoGame *self)
{
  if (self->map == NULL)
    self->map = qs_go_tree_map_new (self->root);
  return self->map;
}

guint
qs_go_game_get_revision (QsGoGame *self)
{
  return qs_go_history_get_revision (self->history);
}

gboolean
qs_go_game_is_result_at (QsGoGame *self, const QsGoNode *node)
{
  const char *result = qs_go_node_get (self->root, "RE");

  return result != NULL && result[0] != '\0' && result[0] != '?' && node->first_child == NULL &&
         qs_go_node_is_on_main_line (node);
}

QsGoPhase
qs_go_game_get_phase (QsGoGame *self)
{
  const char *result = qs_go_node_get (self->root, "RE");

  if (self->stops_at_concession && qs_go_game_is_result_at (self, qs_go_game_get_node (self)) &&
      (g_str_has_suffix (result, "+R") || g_str_has_suffix (result, "+T")))
    return QS_GO_PHASE_CONCEDED;
  if (qs_go_game_get_handicap_due (self) > 0)
    return QS_GO_PHASE_HANDICAP;
  if (qs_go_position_get_passes (qs_go_game_get_position (self)) >= 2)
    return QS_GO_PHASE_BOTH_PASSED;
  return QS_GO_PHASE_PLAY;
}

int
qs_go_game_get_handicap_due (QsGoGame *self)
{
  const QsGoSetup *setup = &self->setup;
  QsGoPoints placed;

  if (setup->handicap < 2 || self->root->first_child != NULL ||
      qs_go_node_get (self->root, "PL") != NULL || qs_go_node_get (self->root, "AW") != NULL ||
      setup->handicap > qs_go_handicap_get_max (setup->width, setup->height, TRUE))
    return 0;

  qs_go_node_get_points (self->root, "AB", qs_go_game_get_board (self), &placed);
  return MAX (setup->handicap - placed.length, 0);
}

gboolean
qs_go_game_can_play (QsGoGame *self, QsGoPoint point, GError **error)
{
  QsGoPhase phase = qs_go_game_get_phase (self);

  if (phase == QS_GO_PHASE_CONCEDED)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_CONCEDED, error);
  if (phase == QS_GO_PHASE_HANDICAP && point == QS_GO_PASS)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_HANDICAP_DUE, error);

  QsGoVerdict verdict =
      qs_go_position_check (qs_go_game_get_position (self), move_at (self, point));
  return verdict == QS_GO_LEGAL || qs_go_game_refuse ((QsGoGameError) verdict, error);
}

gboolean
qs_go_game_play (QsGoGame *self, QsGoPoint point, GError **error)
{
  return qs_go_game_play_timed (self, point, NULL, error);
}

gboolean
qs_go_game_play_timed (QsGoGame *self, QsGoPoint point, const QsGoClock *clock, GError **error)
{
  if (!qs_go_game_can_play (self, point, error))
    return FALSE;

  if (qs_go_game_get_phase (self) == QS_GO_PHASE_HANDICAP)
    place_handicap_stone (self, point);
  else
    play_move (self, move_at (self, point), clock);
  return TRUE;
}

gboolean
qs_go_game_can_resign (QsGoGame *self)
{
  QsGoPhase phase = qs_go_game_get_phase (self);
  const QsGoNode *node = qs_go_game_get_node (self);

  return (phase == QS_GO_PHASE_PLAY || phase == QS_GO_PHASE_BOTH_PASSED) &&
         node->first_child == NULL && !qs_go_game_is_result_at (self, node);
}

void
qs_go_game_concede (QsGoGame *self, QsGoColor loser, QsGoConcession how)
{
  QsGoBookmark here = { qs_go_cursor_get_node (self->cursor), qs_go_game_get_depth (self) };
  char result[] = { loser == QS_GO_BLACK ? 'W' : 'B', '+', (char) how, '\0' };

  qs_go_game_begin_edit (self);
  if (here.leaf->first_child != NULL) {
    QsGoNode *end = qs_go_node_new ();

    qs_go_history_place (self->history, end, here.leaf, G_MAXUINT);
    here = (QsGoBookmark){ end, here.depth + 1 };
  }

  /* A record's result is that of its main line. */
  qs_go_game_raise_line (self, here.leaf);
  qs_go_game_set_value (self, self->root, "RE", result);
  self->stops_at_concession = TRUE;
  qs_go_game_end_edit (self, here);
}

void
qs_go_game_resume (QsGoGame *self)
{
  gboolean was_stopped = qs_go_game_get_phase (self) == QS_GO_PHASE_CONCEDED;

  self->stops_at_concession = FALSE;
  if (was_stopped)
    g_signal_emit (self, signals[POSITION_CHANGED], 0);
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

  step_through_history (self, qs_go_history_undo);
}

void
qs_go_game_redo (QsGoGame *self)
{
  g_return_if_fail (qs_go_game_can_redo (self));

  step_through_history (self, qs_go_history_redo);
}

void
qs_go_game_retrace (QsGoGame *self)
{
  guint depth = qs_go_game_get_depth (self);
  guint first = depth + 1;

  for (; first > 1; first--) {
    QsGoNode *node = qs_go_cursor_get_node_at (self->cursor, first - 1);

    if (node->first_child != NULL || qs_go_node_count_children (node->parent) > 1 ||
        qs_go_node_get_move (node).color == QS_GO_EMPTY)
      break;
    qs_go_node_unlink (node);
  }

  for (guint each = first; each <= depth; each++) {
    QsGoNode *parent = qs_go_cursor_get_node_at (self->cursor, each - 1);
    QsGoNode *node = qs_go_cursor_get_node_at (self->cursor, each);

    qs_go_history_begin (self->history, (QsGoBookmark){ parent, each - 1 });
    qs_go_history_place (self->history, node, parent, 0);
    qs_go_history_end (self->history, (QsGoBookmark){ node, each });
  }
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

void
qs_go_game_go_to_node (QsGoGame *self, const QsGoNode *node)
{
  if (node == qs_go_game_get_node (self))
    return;

  qs_go_cursor_go_to_node (self->cursor, (QsGoNode *) node);
  g_signal_emit (self, signals[POSITION_CHANGED], 0);
}

void
qs_go_game_go_to_neighbour (QsGoGame *self, gboolean above)
{
  const QsGoTreeMap *map = qs_go_game_get_map (self);
  guint column = qs_go_game_get_depth (self);
  const QsGoTreeSpot *spot = qs_go_tree_map_find (map, column, qs_go_game_get_node (self));

  if (above ? spot > qs_go_tree_map_seek (map, column, 0)
            : spot + 1 < qs_go_tree_map_get_end (map, column))
    qs_go_game_go_to_node (self, spot[above ? -1 : 1].node);
}
