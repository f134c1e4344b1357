/* The base class of Browse, Watch and Solve, each of which has a board and a sidebar of its own. */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-picture.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_MODE (qs_queens_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsQueensMode, qs_queens_mode, QS, QUEENS_MODE, AdwBin)

struct _QsQueensModeClass {
  AdwBinClass parent_class;

  /* Fills in @picture, which is all zero. Fails if there is no board to show. */
  gboolean (*take_picture) (QsQueensMode *self, QsQueensPicture *picture);
};

/* Lets the user's settings govern a mode's board and sidebar. */
void qs_queens_mode_follow_settings (GSettings *settings, QsChessView *board, GtkWidget *sidebar);
