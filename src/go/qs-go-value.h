/* The values of a node's properties. A node keeps them as SGF writes them, escapes and all, so that
 * a property which we do not know is saved exactly as it came. */
#pragma once

#include "qs-go-board.h"
#include "qs-go-node.h"

/* Returns: (transfer full): @text as an SGF value */
char *qs_go_value_escape (const char *text);

/* With @one_line, line breaks become spaces.
 * Returns: (transfer full) */
char *qs_go_value_unescape (const char *value, gboolean one_line);

/* Only comments keep their line breaks.
 * Returns: (transfer full): the unescaped text of property @id, which is empty if that is
 * missing */
char *qs_go_node_dup_text (const QsGoNode *self, const char *id);

/* Escapes @text, and makes that the only value of property @id. */
void qs_go_node_set_text (QsGoNode *self, const char *id, const char *text);

/* SGF lets game information stand in any node. These look for property @id in the first
 * QS_GO_INFO_MAX_DEPTH nodes of the main line. */
#define QS_GO_INFO_MAX_DEPTH 2000

/* Returns: (transfer none): the first node that gives it a value, or else @root */
QsGoNode *qs_go_node_find_info (const QsGoNode *root, const char *id);

/* Returns: (transfer none): its value, which is empty if it is missing */
const char *qs_go_node_get_info (const QsGoNode *root, const char *id);

/* Returns: (transfer full): its unescaped text, which is empty if it is missing */
char *qs_go_node_dup_info (const QsGoNode *root, const char *id);

/* Cuts @text in place to at most @length characters, and returns it. */
char *qs_go_shorten_text (char *text, int length);

/* Returns: (transfer full): @text in a form for comparing whatever its case */
char *qs_go_fold_text (const char *text);

/* Reads "aa:cc" as it is written, from @start to @end. */
gboolean qs_go_value_get_pair (const char *value, QsGoPoint *start, QsGoPoint *end);

/* Reads a point or a rectangle of points, and gives its top left and bottom right. */
gboolean qs_go_value_get_rectangle (const char *value, QsGoPoint *first, QsGoPoint *last);

/* The points of @board that property @id lists, each once. */
void qs_go_node_get_points (const QsGoNode *self, const char *id, const QsGoBoard *board,
                            QsGoPoints *points);

/* Makes property @id list @points. An empty list removes the property. */
void qs_go_node_set_points (QsGoNode *self, const char *id, const QsGoPoints *points);
