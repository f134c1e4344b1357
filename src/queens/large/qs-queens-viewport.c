#include "qs-queens-viewport.h"

#include <math.h>

#define MIN_SPAN 8
#define CLOSE_UP_SPAN 15

static void
centre_on (QsQueensViewport *self, int row)
{
  self->left = self->columns[row] + 0.5;
  self->bottom = row + 0.5;
  qs_queens_viewport_pan (self, -0.5, -0.5);
}

static gboolean
shows_queen (const QsQueensViewport *self)
{
  for (int row = (int) ceil (self->bottom);
       row + 1 <= self->bottom + self->span && row < self->size; row++)
    if (self->columns[row] >= self->left && self->columns[row] + 1 <= self->left + self->span)
      return TRUE;
  return FALSE;
}

void
qs_queens_viewport_pan (QsQueensViewport *self, double right, double up)
{
  self->left = CLAMP (self->left + right * self->span, 0, self->size - self->span);
  self->bottom = CLAMP (self->bottom + up * self->span, 0, self->size - self->span);
}

void
qs_queens_viewport_zoom (QsQueensViewport *self, double factor, double x, double y)
{
  self->left += x * self->span;
  self->bottom += y * self->span;
  self->span = CLAMP (self->span / factor, MIN (MIN_SPAN, self->size), self->size);
  qs_queens_viewport_pan (self, -x, -y);

  /* With one queen to a million squares, a close look would nearly always find an empty board. */
  if (factor > 1 && !shows_queen (self))
    centre_on (self, qs_queens_viewport_find_nearest (self, x, y));
}

void
qs_queens_viewport_zoom_to_row (QsQueensViewport *self, int row)
{
  self->span = MIN (CLOSE_UP_SPAN, self->size);
  centre_on (self, row);
}

int
qs_queens_viewport_find_nearest (const QsQueensViewport *self, double x, double y)
{
  double least = G_MAXDOUBLE;
  int nearest = 0;

  for (int row = 0; row < self->size; row++) {
    double across = self->columns[row] + 0.5 - (self->left + x * self->span);
    double up = row + 0.5 - (self->bottom + y * self->span);

    if (across * across + up * up < least) {
      least = across * across + up * up;
      nearest = row;
    }
  }
  return nearest;
}

void
qs_queens_viewport_get_corners (const QsQueensViewport *self, QsQueensSquare *first,
                                QsQueensSquare *last)
{
  *first = (QsQueensSquare){ .column = (int) self->left, .row = (int) self->bottom };
  *last = (QsQueensSquare){ .column = MIN ((int) ceil (self->left + self->span), self->size) - 1,
                            .row = MIN ((int) ceil (self->bottom + self->span), self->size) - 1 };
}
