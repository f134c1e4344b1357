/* What kind of mistake a move was, as far as the rules and the solver can establish it. */
#pragma once

#include "qs-bot-network.h"
#include "qs-go-position.h"

/* The database holds these numbers. */
typedef enum {
  QS_MISTAKE_OTHER = 0,
  QS_MISTAKE_IGNORED_ATARI = 1,
  QS_MISTAKE_FAILED_LADDER = 2,
  QS_MISTAKE_MISSED_LIFE = 3,
  QS_MISTAKE_MISSED_KILL = 4,
  QS_MISTAKE_ANSWERED_LOCALLY = 5,
  QS_N_MISTAKE_KINDS,
} QsMistakeKind;

/* A move that lost points. It borrows its position. */
typedef struct {
  const QsGoPosition *before;
  QsGoMove played;  /* This and the next may be a pass. */
  QsGoPoint better; /* The engine's move. */
  float loss;
} QsMistake;

/* It blocks, for up to some seconds. @network orders the solver's moves. */
QsMistakeKind qs_mistake_find_kind (const QsMistake *self, const QsBotNetwork *network,
                                    GCancellable *cancellable);
