/* A page of solutions as buttons, which it makes as large as lets all of them fit. Where they would
 * be too small it asks for more height. Tab stops once in it, and the arrows go from tile to tile.
 *
 * Signals:
 *
 *   tile-chosen (const QsQueensSolution *solution)
 */
#pragma once

#include "qs-queens-symmetry.h"

#include <gtk/gtk.h>

/* So that the 92 solutions of 8×8 are one page, and their 12 classes too. */
#define QS_QUEENS_PAGE_GROUPS 12
#define QS_QUEENS_PAGE_TILES (QS_QUEENS_PAGE_GROUPS * QS_QUEENS_N_SYMMETRIES)

typedef struct {
  QsQueensSolution solution; /* Its size is 0 in an empty place. */
  guint number;              /* 0 if it is not known yet. */
} QsQueensTile;

#define QS_TYPE_QUEENS_TILE_GRID (qs_queens_tile_grid_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensTileGrid, qs_queens_tile_grid, QS, QUEENS_TILE_GRID, GtkWidget)

/* Copies @tiles, of which there are QS_QUEENS_PAGE_TILES. If there are @headings, which end with
 * NULL, each stands over a group of QS_QUEENS_N_SYMMETRIES places. */
void qs_queens_tile_grid_show (QsQueensTileGrid *self, const QsQueensTile *tiles,
                               const char *const *headings);

/* Marks the tile of @solution (nullable), if there is one. */
void qs_queens_tile_grid_mark (QsQueensTileGrid *self, const QsQueensSolution *solution);
