/* A board of squares that shows a QsQueensScene, to the eye and to a screen reader. A subclass only
 * composes the scene. */
#pragma once

#include "qs-board-view.h"
#include "qs-queens-scene.h"

#define QS_TYPE_CHESS_VIEW (qs_chess_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsChessView, qs_chess_view, QS, CHESS_VIEW, QsBoardView)

struct _QsChessViewClass {
  QsBoardViewClass parent_class;

  /* Both add to a scene. The first gives what is on the board, and the second what passes: motion,
   * and what follows the pointer. */
  void (*compose) (QsChessView *self, QsQueensScene *scene);
  void (*compose_frame) (QsChessView *self, QsQueensScene *scene);

  void (*activate_square) (QsChessView *self, QsQueensSquare square); /* Optional. */
};

/* Call it whenever what is on the board has changed. */
void qs_chess_view_refresh (QsChessView *self);

const QsQueensScene *qs_chess_view_get_scene (QsChessView *self);

gboolean qs_chess_view_get_pointed (QsChessView *self, QsQueensSquare *square);
void qs_chess_view_show_note (QsChessView *self, const char *text, QsQueensSquare square);
void qs_chess_view_announce_square (QsChessView *self, QsQueensSquare square);
