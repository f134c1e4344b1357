#include "qs-go-game.h"

#include "qs-go-boxed.h"
#include "qs-go-handicap.h"
#include "qs-go-value.h"
#include "qs-notifier.h"

/* As much of a position as tells whether an edit has changed it. */
typedef struct {
  const QsGoNode *node;
  guint depth;
  guint64 hash;
  QsGoColor turn;
  int prisoners[QS_GO_WHITE + 1];
  QsGoSetup setup;
  guint n_transforms;
} Fingerprint;

struct _QsGoGame {
  GObject parent_instance;

  QsCollection *collection; /* Owns the root. */
  QsGoNode *root;
  QsRepairs repairs;
  QsGoSetup setup;
  QsGoCursor *cursor;
  QsGoHistory *history;
  QsGoTreeMap *map; /* Made when it is asked for. */
  gboolean stops_at_concession;
  QsNotifier *notifier;

  QsGoEdit edit;
  Fingerprint before_edit;
};

G_DEFINE_FINAL_TYPE (QsGoGame, qs_go_game, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (QsGoPhase, qs_go_phase, G_DEFINE_ENUM_VALUE (QS_GO_PHASE_HANDICAP, "handicap"),
                    G_DEFINE_ENUM_VALUE (QS_GO_PHASE_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (QS_GO_PHASE_BOTH_PASSED, "both-passed"),
                    G_DEFINE_ENUM_VALUE (QS_GO_PHASE_CONCEDED, "conceded"))

enum {
  PROP_PHASE = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  RECORD_TRANSFORMED,
  RECORD_EDITED,
  POSITION_CHANGED,
  MOVE_PLAYED,
  NODE_RATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Signals */

static Fingerprint
take_fingerprint (QsGoGame *self)
{
  const QsGoPosition *position = qs_go_game_get_position (self);

  return (Fingerprint){
    .node = qs_go_game_get_node (self),
    .depth = qs_go_game_get_depth (self),
    .hash = qs_go_position_get_board (position)->hash,
    .turn = qs_go_position_get_turn (position),
    .prisoners[QS_GO_BLACK] = qs_go_position_get_prisoners (position, QS_GO_BLACK),
    .prisoners[QS_GO_WHITE] = qs_go_position_get_prisoners (position, QS_GO_WHITE),
    .setup = self->setup,
    .n_transforms = qs_go_history_count_transforms (self->history),
  };
}

static gboolean
fingerprint_equal (const Fingerprint *a, const Fingerprint *b)
{
  return a->node == b->node && a->depth == b->depth && a->hash == b->hash && a->turn == b->turn &&
         a->prisoners[QS_GO_BLACK] == b->prisoners[QS_GO_BLACK] &&
         a->prisoners[QS_GO_WHITE] == b->prisoners[QS_GO_WHITE] &&
         qs_go_setup_equal (&a->setup, &b->setup) && a->n_transforms == b->n_transforms;
}

static void
emit_position_changed (QsGoGame *self)
{
  g_signal_emit (self, signals[POSITION_CHANGED], 0);
  qs_notifier_update (self->notifier);
}

static void
emit_record_edited (QsGoGame *self)
{
  Fingerprint now = take_fingerprint (self);
  gboolean is_same_position = fingerprint_equal (&now, &self->before_edit);

  if (now.n_transforms != self->before_edit.n_transforms)
    g_signal_emit (self, signals[RECORD_TRANSFORMED], 0);
  g_signal_emit (self, signals[RECORD_EDITED], 0);
  if (is_same_position)
    qs_notifier_update (self->notifier);
  else
    emit_position_changed (self);
}

/* Plays the record again from its root, which may now name other rules or another size. */
static void
replay (QsGoGame *self, QsGoBookmark bookmark)
{
  QsGoSetup setup = qs_go_setup_from_root (self->root);

  if (self->cursor == NULL || setup.rule_set != self->setup.rule_set ||
      setup.width != self->setup.width) {
    g_clear_pointer (&self->cursor, qs_go_cursor_free);
    self->cursor = qs_go_cursor_new (self->root, &setup);
  } else {
    setup.free_handicap = self->setup.free_handicap; /* A record does not say. */
  }
  self->setup = setup;
  g_clear_pointer (&self->map, qs_go_tree_map_free);
  qs_go_cursor_reload (self->cursor, bookmark);
}

/* GObject */

static void
qs_go_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoGame *self = QS_GO_GAME (object);

  switch (id) {
  case PROP_PHASE:
    g_value_set_enum (value, qs_go_game_get_phase (self));
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, qs_go_game_can_undo (self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, qs_go_game_can_redo (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_game_finalize (GObject *object)
{
  QsGoGame *self = QS_GO_GAME (object);

  g_clear_pointer (&self->notifier, qs_notifier_free);
  g_clear_pointer (&self->cursor, qs_go_cursor_free);
  g_clear_pointer (&self->history, qs_go_history_free);
  g_clear_pointer (&self->map, qs_go_tree_map_free);
  g_clear_pointer (&self->collection, qs_collection_unref);

  G_OBJECT_CLASS (qs_go_game_parent_class)->finalize (object);
}

static void
qs_go_game_class_init (QsGoGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_game_get_property;
  object_class->finalize = qs_go_game_finalize;

  properties[PROP_PHASE] = g_param_spec_enum ("phase", NULL, NULL, QS_TYPE_GO_PHASE,
                                              QS_GO_PHASE_PLAY, QS_PARAM_READABLE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_REDO] =
      g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[RECORD_TRANSFORMED] =
      g_signal_new ("record-transformed", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 0);
  signals[RECORD_EDITED] = g_signal_new ("record-edited", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[POSITION_CHANGED] = g_signal_new ("position-changed", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVE_PLAYED] =
      g_signal_new ("move-played", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, QS_TYPE_GO_MOVE, QS_TYPE_GO_CAPTURE);
  signals[NODE_RATED] = g_signal_new ("node-rated", QS_TYPE_GO_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_game_init (QsGoGame *self)
{
  self->history = qs_go_history_new ();
}

QsGoGame *
qs_go_game_new (const QsGoTerms *terms)
{
  g_return_val_if_fail (terms != NULL, NULL);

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
  g_return_val_if_fail (collection != NULL && index < collection->records->len, NULL);

  QsGoGame *self = g_object_new (QS_TYPE_GO_GAME, NULL);

  self->collection = qs_collection_ref (collection);
  self->root = qs_collection_get (collection, index)->root;
  self->repairs = qs_collection_get (collection, index)->repairs;
  replay (self, (QsGoBookmark){ .leaf = self->root });
  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

QsGoGame *
qs_go_game_new_for_line (const QsGoNode *leaf)
{
  g_return_val_if_fail (leaf != NULL, NULL);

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

/* Getters */

QsCollection *
qs_go_game_get_collection (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  return self->collection;
}

const QsGoSetup *
qs_go_game_get_setup (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  return &self->setup;
}

const QsGoNode *
qs_go_game_get_root (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  return self->root;
}

const QsGoNode *
qs_go_game_get_node (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  return qs_go_cursor_get_node (self->cursor);
}

const QsGoPosition *
qs_go_game_get_position (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  return qs_go_cursor_get_position (self->cursor);
}

const QsGoBoard *
qs_go_game_get_board (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  return qs_go_position_get_board (qs_go_game_get_position (self));
}

const QsGoCursor *
qs_go_game_get_cursor (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  return self->cursor;
}

const QsGoTreeMap *
qs_go_game_get_map (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  if (self->map == NULL)
    self->map = qs_go_tree_map_new (self->root);
  return self->map;
}

QsGoPhase
qs_go_game_get_phase (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), QS_GO_PHASE_PLAY);

  if (self->stops_at_concession && qs_go_game_is_result_at (self, qs_go_game_get_node (self))) {
    QsGoResultKind kind = qs_go_game_get_result (self).kind;

    if (kind == QS_GO_RESULT_RESIGNATION || kind == QS_GO_RESULT_TIME || kind == QS_GO_RESULT_VOID)
      return QS_GO_PHASE_CONCEDED;
  }
  if (qs_go_game_get_handicap_due (self) > 0)
    return QS_GO_PHASE_HANDICAP;
  if (qs_go_position_get_passes (qs_go_game_get_position (self)) >= 2)
    return QS_GO_PHASE_BOTH_PASSED;
  return QS_GO_PHASE_PLAY;
}

QsGoColor
qs_go_game_get_turn (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), QS_GO_EMPTY);

  return qs_go_position_get_turn (qs_go_game_get_position (self));
}

int
qs_go_game_get_handicap_due (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), 0);

  const QsGoSetup *setup = &self->setup;
  QsGoPoints placed;

  if (self->root->first_child != NULL)
    return 0;

  int handicap = qs_go_setup_read_named_handicap (self->root);
  if (handicap < 2 || qs_go_node_get (self->root, "PL") != NULL ||
      qs_go_node_get (self->root, "AW") != NULL ||
      handicap > qs_go_handicap_get_max (setup->width, setup->height, TRUE))
    return 0;

  qs_go_node_get_points (self->root, "AB", qs_go_game_get_board (self), &placed);
  return MAX (handicap - placed.length, 0);
}

QsRepairs
qs_go_game_get_repairs (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), 0);

  return self->repairs;
}

QsBotGame
qs_go_game_to_bot_game (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), (QsBotGame){ 0 });

  return (QsBotGame){
    .setup = self->setup,
    .position = (QsGoPosition *) qs_go_game_get_position (self),
  };
}

QsGoCursor *
qs_go_game_dup_cursor_at (QsGoGame *self, guint depth)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  QsGoCursor *cursor = qs_go_cursor_new (self->root, &self->setup);
  QsGoBookmark bookmark = qs_go_cursor_get_bookmark (self->cursor);

  bookmark.depth = MIN (depth, qs_go_game_get_last_depth (self));
  qs_go_cursor_reload (cursor, bookmark);
  return cursor;
}

/* Playing */

static void
place_handicap_stone (QsGoGame *self, QsGoPoint point)
{
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  qs_go_edit_add_value (edit, edit->root, "AB", qs_go_point_to_sgf (point).text);
  if (qs_go_game_get_handicap_due (self) == 0)
    qs_go_edit_set_value (edit, edit->root, "PL", "W");
  qs_go_game_end_edit (self);
}

/* The cursor takes one step, where an edit's replay would cost the whole game for each move. */
static void
add_move (QsGoGame *self, QsGoMove move, const QsGoClock *clock, QsGoCapture *capture)
{
  QsGoNode *child = qs_go_node_new_move (move);
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  if (clock != NULL)
    qs_go_clock_write (*clock, child);
  qs_go_history_place (self->history, child, edit->node, G_MAXUINT);
  qs_go_cursor_enter (self->cursor, child, capture);
  g_clear_pointer (&self->map, qs_go_tree_map_free);
  qs_go_game_end_edit (self);
}

static void
play_move (QsGoGame *self, QsGoMove move, const QsGoClock *clock)
{
  QsGoNode *known = qs_go_node_find_child (qs_go_game_get_node (self), move);
  QsGoCapture capture;

  if (known != NULL) {
    qs_go_cursor_enter (self->cursor, known, &capture);
    emit_position_changed (self);
  } else {
    add_move (self, move, clock, &capture);
  }
  g_signal_emit (self, signals[MOVE_PLAYED], 0, &move, &capture);
}

gboolean
qs_go_game_can_play (QsGoGame *self, QsGoPoint point, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  QsGoPhase phase = qs_go_game_get_phase (self);

  if (phase == QS_GO_PHASE_CONCEDED)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_CONCEDED, error);
  if (phase == QS_GO_PHASE_HANDICAP && point == QS_GO_PASS)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_HANDICAP_DUE, error);

  QsGoMove move = { .color = qs_go_game_get_turn (self), .point = point };
  QsGoVerdict verdict = qs_go_position_check (qs_go_game_get_position (self), move);
  if (verdict != QS_GO_LEGAL)
    return qs_go_game_refuse ((QsGoGameError) verdict, error);
  return TRUE;
}

gboolean
qs_go_game_play (QsGoGame *self, QsGoPoint point, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  return qs_go_game_play_timed (self, point, NULL, error);
}

gboolean
qs_go_game_play_timed (QsGoGame *self, QsGoPoint point, const QsGoClock *clock, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  if (!qs_go_game_can_play (self, point, error))
    return FALSE;

  if (qs_go_game_get_phase (self) == QS_GO_PHASE_HANDICAP)
    place_handicap_stone (self, point);
  else
    play_move (self, qs_go_move (qs_go_game_get_turn (self), point), clock);
  return TRUE;
}

QsGoResult
qs_go_game_get_result (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), (QsGoResult){ 0 });

  return qs_go_result_parse (qs_go_node_get_info (self->root, "RE"));
}

gboolean
qs_go_game_is_result_at (QsGoGame *self, const QsGoNode *node)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  return node->first_child == NULL && qs_go_game_get_result (self).kind != QS_GO_RESULT_NONE &&
         qs_go_node_is_on_main_line (node);
}

gboolean
qs_go_game_can_resign (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  QsGoPhase phase = qs_go_game_get_phase (self);
  const QsGoNode *node = qs_go_game_get_node (self);

  return (phase == QS_GO_PHASE_PLAY || phase == QS_GO_PHASE_BOTH_PASSED) &&
         node->first_child == NULL && !qs_go_game_is_result_at (self, node);
}

void
qs_go_game_concede (QsGoGame *self, QsGoColor loser, QsGoResultKind how)
{
  g_return_if_fail (QS_IS_GO_GAME (self));
  g_return_if_fail (how == QS_GO_RESULT_RESIGNATION || how == QS_GO_RESULT_TIME);

  g_autofree char *result =
      qs_go_result_format ((QsGoResult){ .kind = how, .winner = qs_go_opponent (loser) });
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  if (edit->node->first_child != NULL)
    qs_go_edit_add_node (edit);
  qs_go_edit_promote (edit);
  qs_go_edit_set_info (edit, "RE", result);
  self->stops_at_concession = TRUE;
  qs_go_game_end_edit (self);
}

void
qs_go_game_end_with_move (QsGoGame *self, QsGoResult result)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  g_autofree char *text = qs_go_result_format (result);
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  qs_go_edit_promote (edit);
  qs_go_edit_set_info (edit, "RE", text);
  qs_go_edit_join_previous (edit);
  if (result.kind == QS_GO_RESULT_VOID)
    self->stops_at_concession = TRUE;
  qs_go_game_end_edit (self);
}

void
qs_go_game_allow_moves_after_concession (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  self->stops_at_concession = FALSE;
  qs_notifier_update (self->notifier);
}

/* Editing */

QsGoEdit *
qs_go_game_begin_edit (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  self->before_edit = take_fingerprint (self);
  self->edit = (QsGoEdit){
    .history = self->history,
    .board = qs_go_game_get_board (self),
    .root = self->root,
    .node = qs_go_cursor_get_node (self->cursor),
    .destination = qs_go_cursor_get_bookmark (self->cursor),
  };

  g_mutex_lock (&self->collection->lock);
  qs_go_history_begin (self->history, self->edit.destination);
  return &self->edit;
}

void
qs_go_game_end_edit (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  if (self->edit.needs_replay)
    replay (self, self->edit.destination);

  gboolean has_changed =
      qs_go_history_end (self->history, qs_go_cursor_get_bookmark (self->cursor));
  g_mutex_unlock (&self->collection->lock);
  if (has_changed)
    emit_record_edited (self);
}

void
qs_go_game_join_last_edits (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  qs_go_history_join_last (self->history);
}

void
qs_go_game_rate_node (QsGoGame *self, QsGoNode *node, const QsGoRating *rating)
{
  g_return_if_fail (QS_IS_GO_GAME (self));
  g_return_if_fail (node != NULL && rating != NULL);

  g_autofree char *value = qs_go_rating_format (rating);

  g_mutex_lock (&self->collection->lock);
  qs_go_node_set (node, QS_GO_RATING_ID, value);
  g_mutex_unlock (&self->collection->lock);
  g_signal_emit (self, signals[NODE_RATED], 0);
}

guint
qs_go_game_get_revision (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), 0);

  return qs_go_history_get_revision (self->history);
}

gboolean
qs_go_game_can_undo (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  return qs_go_history_can_undo (self->history);
}

gboolean
qs_go_game_can_redo (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  return qs_go_history_can_redo (self->history);
}

void
qs_go_game_undo (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));
  g_return_if_fail (qs_go_game_can_undo (self));

  self->before_edit = take_fingerprint (self);
  g_mutex_lock (&self->collection->lock);
  replay (self, qs_go_history_undo (self->history));
  g_mutex_unlock (&self->collection->lock);
  emit_record_edited (self);
}

void
qs_go_game_redo (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));
  g_return_if_fail (qs_go_game_can_redo (self));

  self->before_edit = take_fingerprint (self);
  g_mutex_lock (&self->collection->lock);
  replay (self, qs_go_history_redo (self->history));
  g_mutex_unlock (&self->collection->lock);
  emit_record_edited (self);
}

gboolean
qs_go_game_is_at_last_edit (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  return qs_go_history_get_last_depth (self->history) == qs_go_game_get_depth (self);
}

static gboolean
is_lone_last_move (const QsGoNode *node)
{
  return node->first_child == NULL && qs_go_node_count_children (node->parent) == 1 &&
         qs_go_node_get_move (node).color != QS_GO_EMPTY;
}

void
qs_go_game_rebuild_history (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  guint last_depth = qs_go_game_get_depth (self);
  guint kept_depth = last_depth;

  /* The moves are taken off, and then put back one edit at a time. */
  while (kept_depth > 0 &&
         is_lone_last_move (qs_go_cursor_get_node_at (self->cursor, kept_depth))) {
    qs_go_node_unlink (qs_go_cursor_get_node_at (self->cursor, kept_depth));
    kept_depth--;
  }

  for (guint depth = kept_depth; depth < last_depth; depth++) {
    QsGoNode *parent = qs_go_cursor_get_node_at (self->cursor, depth);
    QsGoNode *node = qs_go_cursor_get_node_at (self->cursor, depth + 1);

    qs_go_history_begin (self->history, (QsGoBookmark){ .leaf = parent, .depth = depth });
    qs_go_history_place (self->history, node, parent, 0);
    qs_go_history_end (self->history, (QsGoBookmark){ .leaf = node, .depth = depth + 1 });
  }
  qs_notifier_update (self->notifier);
}

/* Browsing */

guint
qs_go_game_get_depth (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), 0);

  return qs_go_cursor_get_depth (self->cursor);
}

guint
qs_go_game_get_last_depth (QsGoGame *self)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), 0);

  return qs_go_cursor_get_last_depth (self->cursor);
}

void
qs_go_game_go_to_depth (QsGoGame *self, guint depth)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  guint old_depth = qs_go_game_get_depth (self);

  qs_go_cursor_go_to_depth (self->cursor, depth);
  if (qs_go_game_get_depth (self) != old_depth)
    emit_position_changed (self);
}

void
qs_go_game_go_to_node (QsGoGame *self, const QsGoNode *node)
{
  g_return_if_fail (QS_IS_GO_GAME (self));
  g_return_if_fail (node != NULL);

  if (node == qs_go_game_get_node (self))
    return;

  qs_go_cursor_go_to_node (self->cursor, (QsGoNode *) node);
  emit_position_changed (self);
}

void
qs_go_game_go_to_neighbour (QsGoGame *self, gboolean above)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  const QsGoTreeMap *map = qs_go_game_get_map (self);
  guint column = qs_go_game_get_depth (self);
  const QsGoTreeSpot *spot = qs_go_tree_map_find (map, column, qs_go_game_get_node (self));

  if (above && spot > qs_go_tree_map_seek (map, column, 0))
    qs_go_game_go_to_node (self, (spot - 1)->node);
  else if (!above && spot + 1 < qs_go_tree_map_get_end (map, column))
    qs_go_game_go_to_node (self, (spot + 1)->node);
}
