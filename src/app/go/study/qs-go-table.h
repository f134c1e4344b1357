/* A list with a heading and four columns of short texts, as Study has for candidates and mistakes.
 * It scrolls, and copies what it is given.
 *
 * Properties:
 *   placeholder    what it says while it has no rows
 *
 * Signals:
 *   row-activated (int index)
 */
#pragma once

#include <gtk/gtk.h>

#define QS_GO_TABLE_COLUMNS 4

#define QS_TYPE_GO_TABLE (qs_go_table_get_type ())
G_DECLARE_FINAL_TYPE (QsGoTable, qs_go_table, QS, GO_TABLE, GtkBox)

typedef struct {
  const char *css_class; /* Gives it a colour. */
  const char *texts[QS_GO_TABLE_COLUMNS];
  const char *spoken;
  gboolean has_line_below;
} QsGoTableRow;

void qs_go_table_set_headings (QsGoTable *self, const char *const headings[QS_GO_TABLE_COLUMNS]);

/* @index may be one past the last row, which adds one. */
void qs_go_table_set_row (QsGoTable *self, int index, const QsGoTableRow *row);
int qs_go_table_count_rows (QsGoTable *self);

/* Removes the rows from @n_rows on. */
void qs_go_table_truncate (QsGoTable *self, int n_rows);

/* Highlights a row and brings it into view. With -1, none is highlighted. */
void qs_go_table_highlight (QsGoTable *self, int index);
