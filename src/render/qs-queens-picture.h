/* A board as it was on the screen, to be exported or copied in a thread. It owns a reference to its
 * @columns, and shares nothing else. */
#pragma once

#include "qs-export.h"
#include "qs-queens-scene.h"
#include "qs-queens-viewport.h"

typedef struct {
  QsQueensScene scene;

  /* For a large board, these stand in for the scene. The bytes hold the viewport's columns. */
  QsQueensViewport viewport;
  GBytes *columns;
} QsQueensPicture;

void qs_queens_picture_free (QsQueensPicture *self);

int qs_queens_picture_get_size (const QsQueensPicture *self);

/* Returns: (transfer full): the contents of a file in @format, or NULL on an error. */
GBytes *qs_queens_picture_export (const QsQueensPicture *self, QsExportFormat format,
                                  GError **error);

/* Returns: (transfer full): a diagram; or for a large board, the line that the command line would
 * print. */
GBytes *qs_queens_picture_to_text (const QsQueensPicture *self);
