/* Undo and redo in a match, which go on to a person's turn. */
#include "qs-go-game-private.h"
#include "qs-go-match-private.h"

/* An engine's resignation is a reply, and goes with the move before it. No other result does. */
static gboolean
is_at_persons_result (QsGoMatch *self)
{
  const char *result = qs_go_node_get (qs_go_game_get_root (self->game), "RE");

  return qs_go_game_is_result_at (self->game, qs_go_game_get_node (self->game)) &&
         (qs_go_game_get_phase (self->game) != QS_GO_PHASE_CONCEDED ||
          qs_go_player_is_person (result[0] == 'B' ? self->players.white : self->players.black));
}

/* A move that was in the record already made no edit, so there is only a step back to take. */
static gboolean
has_only_browsed (QsGoMatch *self)
{
  guint depth = qs_go_game_get_depth (self->game);

  return !self->suspended && qs_go_match_is_contest (self) && !qs_go_match_is_looking_back (self) &&
         depth > 0 && qs_go_history_get_last_depth (self->game->history) != depth;
}

gboolean
qs_go_match_can_undo (QsGoMatch *self)
{
  return has_only_browsed (self) || qs_go_game_can_undo (self->game);
}

static void
undo_once (QsGoMatch *self)
{
  const QsGoNode *old_node = self->node;
  gboolean browses = has_only_browsed (self);

  if (browses)
    qs_go_game_go_to_depth (self->game, qs_go_game_get_depth (self->game) - 1);
  else
    qs_go_game_undo (self->game);
  if (!self->suspended && (browses || self->node != old_node))
    qs_go_match_stand_at (self, qs_go_game_get_node (self->game));
}

static gboolean
can_redo (QsGoMatch *self)
{
  return qs_go_game_can_redo (self->game);
}

static void
redo_once (QsGoMatch *self)
{
  qs_go_game_redo (self->game);
}

static void
step_to_person (QsGoMatch *self, gboolean (*can_step) (QsGoMatch *), void (*step) (QsGoMatch *))
{
  gboolean has_person = qs_go_players_find_lone_person (self->players) != QS_GO_EMPTY;
  gboolean goes_on = has_person && !is_at_persons_result (self);

  g_return_if_fail (can_step (self));

  qs_go_match_begin_change (self);
  do
    step (self);
  while (goes_on && qs_go_match_is_engines_turn (self) && can_step (self));

  /* Two engines would play on at once. */
  if (!has_person && qs_go_match_is_engines_turn (self))
    self->paused = TRUE;
  if (!self->suspended)
    self->seconds_spent = 0;
  qs_go_match_forget_trouble (self);
  qs_go_match_end_change (self);
}

void
qs_go_match_undo (QsGoMatch *self)
{
  step_to_person (self, qs_go_match_can_undo, undo_once);
}

void
qs_go_match_redo (QsGoMatch *self)
{
  step_to_person (self, can_redo, redo_once);
}
