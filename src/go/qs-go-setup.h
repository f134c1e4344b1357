/* What the players agree on before the first move. */
#pragma once

#include "qs-go-node.h"
#include "qs-go-rules.h"

typedef struct {
  int width;
  int height;
  int handicap;
  gboolean free_handicap;
  double komi;
  QsGoRuleSet rule_set;
} QsGoSetup;

/* Lowers a handicap that the board has no room for. */
void qs_go_setup_fit_handicap (QsGoSetup *self);

/* The root of a new record, with the stones of a fixed handicap already down. */
QsGoNode *qs_go_setup_new_root (const QsGoSetup *self);
