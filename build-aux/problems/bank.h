/* The problems that have been found so far. It takes only as many of each theme and grade as are
 * wanted, and none that repeats another. It owns their records. */
#pragma once

#include "qs-life-position.h"
#include "qs-life-theme.h"

#define SMALL_BOARD 9
#define MAX_ANSWERS 3 /* With more, there is little to find. */

typedef struct {
  QsGoSequence line;
  int n_asked; /* The moves after these are only shown. */
} Answer;

/* A plain value. */
typedef struct {
  QsLifeLabel label;
  QsLifePosition position;
  QsGoPoint target;
  QsGoRectangle region; /* With no corners, the whole board matters. */
  int n_answers;
  Answer answers[MAX_ANSWERS];
} Problem;

typedef struct _Bank Bank;

Bank *bank_new (void);
void bank_free (Bank *self);

gboolean bank_wants (const Bank *self, QsLifeTheme theme);

/* Returns whether it was taken. */
gboolean bank_offer (Bank *self, const Problem *problem);

/* The records go to standard output, and their numbers to standard error. */
void bank_print (const Bank *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Bank, bank_free)
