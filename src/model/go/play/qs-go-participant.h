/* One side of a match: a person, the built-in opponent or an outside engine. The match owns its two
 * participants, tells each when its turn begins and ends, and listens for what it does meanwhile.
 *
 * Signals, each only during a turn:
 *   thinking-began ()             it is ready, so its clock should run
 *   move-chosen (guint point, gboolean resigns)
 *   stalled ()                    it has been silent for too long, and may still answer
 *   failed (const char *cause)    it will not answer
 */
#pragma once

#include "qs-bot-game.h"
#include "qs-go-clock.h"

#include <glib-object.h>

/* What a participant is to move in. The position is the caller's. */
typedef struct {
  QsBotGame game;
  QsGoTiming timing;
  QsGoClock clock;
  gboolean places_handicap; /* It is to choose one of Black's free handicap stones. */
} QsGoTurn;

#define QS_TYPE_GO_PARTICIPANT (qs_go_participant_get_type ())
G_DECLARE_INTERFACE (QsGoParticipant, qs_go_participant, QS, GO_PARTICIPANT, GObject)

struct _QsGoParticipantInterface {
  GTypeInterface parent_interface;

  void (*begin_turn) (QsGoParticipant *self, const QsGoTurn *turn);

  /* These two are optional. */
  void (*end_turn) (QsGoParticipant *self);
  char *(*explain) (QsGoParticipant *self, const char *message);
};

void qs_go_participant_begin_turn (QsGoParticipant *self, const QsGoTurn *turn);

/* It emits nothing more. Outside a turn, this does nothing. */
void qs_go_participant_end_turn (QsGoParticipant *self);

/* Returns: (transfer full): @message, with whatever the participant can add about its trouble. */
char *qs_go_participant_explain (QsGoParticipant *self, const char *message);

/* For implementations. A handler may drop the last reference to @self. */
void qs_go_participant_emit_thinking_began (QsGoParticipant *self);
void qs_go_participant_emit_move_chosen (QsGoParticipant *self, QsGoPoint point, gboolean resigns);
void qs_go_participant_emit_stalled (QsGoParticipant *self);
void qs_go_participant_emit_failed (QsGoParticipant *self, const char *cause);
