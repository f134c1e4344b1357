/* Reads as much of Markdown as the manual in docs/ uses. */
#pragma once

#include <glib.h>

typedef enum {
  QS_MANUAL_HEADING,
  QS_MANUAL_PARAGRAPH,
  QS_MANUAL_CODE,
  QS_MANUAL_ROW, /* Of a table. A narrow window has no room for columns, so the cells are lines. */
} QsManualKind;

typedef struct {
  QsManualKind kind;
  int level;    /* Of a heading, from 1. */
  char *markup; /* For a GtkLabel, with links as the page gives them. */
  char *anchor; /* What links call a heading. */
} QsManualBlock;

/* Pictures are left out.
 * Returns: (transfer full) (element-type QsManualBlock): an array that frees the blocks' texts */
GArray *qs_manual_parse (const char *text);
