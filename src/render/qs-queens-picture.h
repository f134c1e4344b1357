/* A board as it was on the screen, to be exported or copied in a thread. It owns a reference to its
 * @columns, and shares nothing else. */
#pragma once

#include "qs-export.h"
#include "qs-queens-scene.h"
#include "qs-queens-viewport.h"

typedef struct {
  QsQueensScene scene;
  guint number; /* Among all the solutions, from 1; or 0 if it has none. */

  /* For a large board, these stand in for the scene. The bytes hold the viewport's columns. */
  QsQueensViewport viewport;
  GBytes *columns;
} QsQueensPicture;

void qs_queens_picture_free (QsQueensPicture *self);

/* Returns: (transfer full): such as "8 queens, solution 14", for a file or a heading. */
char *qs_queens_picture_dup_name (const QsQueensPicture *self);

/* Draws the board under its name, on a page of that many points. */
void qs_queens_picture_draw_page (const QsQueensPicture *self, cairo_t *cr, double width,
                                  double height);

/* Returns: (transfer full): the contents of a file in @format, or NULL on an error. */
GBytes *qs_queens_picture_export (const QsQueensPicture *self, QsExportFormat format,
                                  GError **error);

/* Returns: (transfer full): a diagram; or for a large board, the line that the command line would
 * print. */
GBytes *qs_queens_picture_to_text (const QsQueensPicture *self);
