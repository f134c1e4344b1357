/* The unit of the pattern index: up to 64 games on boards of one size, laid out so that one vector
 * instruction looks at one point in all of them. A block is read where it lies in the index. */
#pragma once

#include "qs-timeline.h"

#define QS_BLOCK_LANES 64

/* A plane holds each depth in a byte. QS_BLOCK_LATE stands for that depth and any greater one, and
 * QS_BLOCK_NEVER for a stone that never came. */
#define QS_BLOCK_LATE 254
#define QS_BLOCK_NEVER 255

/* Each has a depth for each point and game. */
typedef enum {
  QS_PLANE_FIRST_BLACK,
  QS_PLANE_FIRST_WHITE,
  QS_PLANE_LAST_EMPTY,
  QS_N_PLANES,
} QsPlane;

typedef struct {
  gint64 id;
  guint32 first_event; /* Among those of the block. */
  guint32 day : 30;    /* As in QsLibraryGame. */
  guint32 winner : 2;
} QsBlockGame;

static inline int
qs_block_game_get_year (const QsBlockGame *self)
{
  return self->day / 10000;
}

/* The planes follow it, unless it has too few games to be worth them, and then the events. */
typedef struct {
  guint64 size; /* In bytes, with all that follows; a multiple of QS_BLOCK_LANES. */
  guint32 width;
  guint32 height;
  guint32 n_games;
  guint32 planes_size;
  guint8 padding[24];
  QsBlockGame games[QS_BLOCK_LANES + 1]; /* The one after the last tells where its events end. */
} QsBlock;

G_STATIC_ASSERT (sizeof (QsBlock) % QS_BLOCK_LANES == 0);

/* From the start of the planes to the lanes of one point. */
static inline int
qs_block_get_offset (const QsBlock *self, QsPlane plane, int column, int row)
{
  return (int) (((plane * self->height + row) * self->width + column) * QS_BLOCK_LANES);
}

static inline const guint8 *
qs_block_get_planes (const QsBlock *self)
{
  return (const guint8 *) (self + 1);
}

/* Those of @lane end where those of the next begin. */
static inline const QsEvent *
qs_block_get_events (const QsBlock *self, guint lane)
{
  return (const QsEvent *) (qs_block_get_planes (self) + self->planes_size) +
         self->games[lane].first_event;
}

/* Appends a block to @bytes. Of @header it takes the board, the games and their first events. */
void qs_block_write (const QsBlock *header, const GArray *events, GString *bytes);
