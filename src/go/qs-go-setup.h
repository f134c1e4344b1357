/* What the players agree on before the first move, and how the root of a record holds it. A
 * QsGoSetup is a plain value. */
#pragma once

#include "qs-go-node.h"
#include "qs-go-position.h"

/* More than any board has points. */
#define QS_GO_MAX_KOMI 3000

typedef struct {
  int width;
  int height;
  int handicap;
  gboolean free_handicap;
  double komi;
  QsGoRuleSet rule_set;
  int capture_goal; /* In Capture Go, the prisoners that win the game; otherwise 0. */
} QsGoSetup;

/* The defaults are 19×19, no komi and Japanese rules. The size is not checked, and may be more
 * than QS_GO_MAX_SIZE. The handicap is what stands on the board when White first plays. */
QsGoSetup qs_go_setup_from_root (const QsGoNode *root);

/* The handicap that a record names in HA, whatever its stones are. */
int qs_go_setup_read_named_handicap (const QsGoNode *root);

gboolean qs_go_setup_has_valid_size (const QsGoSetup *self);

gboolean qs_go_setup_equal (const QsGoSetup *a, const QsGoSetup *b);

/* Who has reached the goal of Capture Go in @position, or else QS_GO_EMPTY. */
QsGoColor qs_go_setup_find_capture_winner (const QsGoSetup *self, const QsGoPosition *position);

/* Lowers a handicap that the board has no room for. */
void qs_go_setup_fit_handicap (QsGoSetup *self);

void qs_go_setup_write_size (const QsGoSetup *self, QsGoNode *root);
void qs_go_setup_write_komi (const QsGoSetup *self, QsGoNode *root);

/* The first sets HA, and the second also AB with the stones on the star points. */
void qs_go_setup_write_named_handicap (const QsGoSetup *self, QsGoNode *root);
void qs_go_setup_write_fixed_handicap (const QsGoSetup *self, QsGoNode *root);

/* The root of a new record, with the stones of a fixed handicap already down.
 * Returns: (transfer full) */
QsGoNode *qs_go_setup_new_root (const QsGoSetup *self);
