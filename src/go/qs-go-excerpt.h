/* The parts of a record that a handout can show. An excerpt borrows its nodes from the record, and
 * belongs to the list in which it is found. */
#pragma once

#include "qs-go-node.h"

/* A list holds no more. Each may become two figures. */
#define QS_GO_MAX_EXCERPTS 200

typedef enum {
  QS_GO_EXCERPT_POSITION,
  QS_GO_EXCERPT_MOVES,     /* A stretch of the main line. */
  QS_GO_EXCERPT_VARIATION, /* From where it leaves the main line to its end. */
  QS_GO_EXCERPT_PROBLEM,
} QsGoExcerptKind;

typedef struct {
  QsGoExcerptKind kind;
  QsGoNode *root;
  QsGoNode *first; /* The same as the last, for a position and for a problem. */
  QsGoNode *last;
  QsGoNode *first_own; /* The nodes before it are shared with an earlier variation. */
  char *title;
  gboolean is_suggested; /* Most handouts would have it. */
} QsGoExcerpt;

/* Returns: (transfer full) (element-type QsGoExcerpt): an empty list */
GPtrArray *qs_go_excerpts_new (void);

gboolean qs_go_excerpts_have_position (const GPtrArray *excerpts, const QsGoNode *node);

/* Adds, in the order of a book, the main line in stretches, its positions that have a comment or
 * marks, and the variations. The position at @current is always among them. */
void qs_go_excerpts_add_game (GPtrArray *excerpts, QsGoNode *root, QsGoNode *current);

/* Adds the problems that a record poses, which may be none. */
void qs_go_excerpts_add_problems (GPtrArray *excerpts, QsGoNode *root);
