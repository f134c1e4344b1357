/* What the players agree on before the first move, and how the root of a record holds it. A
 * QsGoSetup is a plain value. */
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

/* The defaults are 19×19, no komi and Japanese rules. The size is not checked, and may be more
 * than QS_GO_MAX_SIZE. */
QsGoSetup qs_go_setup_from_root (const QsGoNode *root);

gboolean qs_go_setup_equal (const QsGoSetup *a, const QsGoSetup *b);

/* Lowers a handicap that the board has no room for. */
void qs_go_setup_fit_handicap (QsGoSetup *self);

void qs_go_setup_write_size (const QsGoSetup *self, QsGoNode *root);
void qs_go_setup_write_komi (const QsGoSetup *self, QsGoNode *root);

/* Sets HA, and AB with the stones on the star points. */
void qs_go_setup_write_fixed_handicap (const QsGoSetup *self, QsGoNode *root);

/* The root of a new record, with the stones of a fixed handicap already down.
 * Returns: (transfer full) */
QsGoNode *qs_go_setup_new_root (const QsGoSetup *self);
