#include "qs-pattern-block.h"

#include <string.h>

#define MIN_GAMES_FOR_PLANES 8

static void
fill_lane (const QsBlock *self, guint8 *planes, guint lane)
{
  int depth = 0;

  for (const QsEvent *event = qs_block_get_events (self, lane);
       event < qs_block_get_events (self, lane + 1); event++) {
    guint column = qs_go_point_column (qs_event_get_point (*event));
    guint row = qs_go_point_row (qs_event_get_point (*event));

    if (column < self->width && row < self->height) {
      QsPlane plane = *event & QS_EVENT_WHITE ? QS_PLANE_FIRST_WHITE : QS_PLANE_FIRST_BLACK;
      guint8 *first = planes + qs_block_get_offset (self, plane, column, row) + lane;
      guint8 *last_empty =
          planes + qs_block_get_offset (self, QS_PLANE_LAST_EMPTY, column, row) + lane;

      if (*event & QS_EVENT_REMOVES) {
        *last_empty = QS_BLOCK_LATE;
      } else {
        *first = MIN (*first, MIN (depth, QS_BLOCK_LATE));
        *last_empty = CLAMP (depth - 1, 0, QS_BLOCK_LATE);
      }
    }
    if (*event & QS_EVENT_ENDS_NODE)
      depth++;
  }
}

void
qs_block_write (const QsBlock *header, const GArray *events, GString *bytes)
{
  gsize plane_size = header->n_games >= MIN_GAMES_FOR_PLANES
                         ? (gsize) header->width * header->height * QS_BLOCK_LANES
                         : 0;
  gsize events_size = events->len * sizeof (QsEvent);
  gsize used_size = sizeof (QsBlock) + QS_N_PLANES * plane_size + events_size;
  gsize size = (used_size + QS_BLOCK_LANES - 1) / QS_BLOCK_LANES * QS_BLOCK_LANES;

  g_string_set_size (bytes, bytes->len + size);

  QsBlock *self = memset (bytes->str + bytes->len - size, 0, size);
  guint8 *planes = (guint8 *) (self + 1);

  *self = *header;
  self->size = size;
  self->planes_size = QS_N_PLANES * plane_size;
  self->games[self->n_games].first_event = events->len;
  if (events_size > 0)
    memcpy (planes + self->planes_size, events->data, events_size);

  memset (planes, QS_BLOCK_NEVER, QS_PLANE_LAST_EMPTY * plane_size);
  memset (planes + QS_PLANE_LAST_EMPTY * plane_size, QS_BLOCK_LATE, plane_size);
  for (guint lane = 0; plane_size > 0 && lane < self->n_games; lane++)
    fill_lane (self, planes, lane);
}
