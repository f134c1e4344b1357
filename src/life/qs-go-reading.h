/* Reading whether one chain can be captured: in a ladder, in a net, or by filling the room that it
 * is shut into. It blocks, for a bounded number of moves, and any thread may call it. */
#pragma once

#include "qs-go-analysis.h"
#include "qs-go-board.h"

typedef enum {
  QS_GO_FATE_UNKNOWN, /* There was too much to read. */
  QS_GO_FATE_CAPTURED,
  QS_GO_FATE_SAFE, /* It gets into the open, or lives with two eyes or in seki. */
} QsGoFate;

typedef struct {
  const QsGoBoard *board;
  QsGoPoint target; /* A stone of the chain. */
  QsGoColor turn;
  QsGoColor ko_winner; /* May take a ko back at once, as if with endless threats. */
  int max_positions;   /* Or 0 for as many as take a fraction of a second. */
} QsGoFight;

/* @line: (out) (nullable): how the fight goes. It is empty if the fate is unknown. */
QsGoFate qs_go_reading_find_fate (const QsGoFight *fight, QsGoSequence *line);

/* Whether the chain has so little room that its eyes are read out. With more, it counts as safe. */
gboolean qs_go_reading_is_shut_in (const QsGoBoard *board, QsGoPoint target);
