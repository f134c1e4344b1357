/* Scoring a finished game, once it is known which stones are dead. These are plain values: copy
 * them by assignment. */
#pragma once

#include "qs-go-position.h"
#include "qs-go-result.h"
#include "qs-go-setup.h"

typedef struct {
  guint8 at[QS_GO_N_CELLS]; /* TRUE for each dead stone. */
} QsGoDead;

typedef struct {
  int territory;
  int stones;       /* Living ones. They count under area rules. */
  int prisoners;    /* With the dead stones. They count under territory rules. */
  int dead_stones;  /* The opponent's, which are among the prisoners. */
  int compensation; /* For the opponent's handicap stones. */
  double total;     /* With White's komi. */
} QsGoTally;

typedef struct {
  QsGoTally sides[QS_GO_N_COLORS]; /* By colour. */
  guint8 owners[QS_GO_N_CELLS];    /* The colour of each point of territory. */
  QsGoPoints gaps;                 /* Where a border is still open. */
} QsGoScore;

/* Marks the stones that could not escape even if their opponent only passed. */
void qs_go_dead_add_certain (QsGoDead *self, const QsGoBoard *board, QsGoRuleSet rule_set);

/* Fills @self by the rules and the komi of @setup. */
void qs_go_score_count (QsGoScore *self, const QsGoPosition *position, const QsGoSetup *setup,
                        const QsGoDead *dead);

/* Whether so little of @board is walled off that the count says nothing of who has won. */
gboolean qs_go_score_is_premature (const QsGoScore *self, const QsGoBoard *board);

/* A win by points, or a draw. */
QsGoResult qs_go_score_get_result (const QsGoScore *self);

/* Returns: (transfer full): the value for RE, such as "B+17.5", or "0" for a draw */
char *qs_go_score_dup_result (const QsGoScore *self);
