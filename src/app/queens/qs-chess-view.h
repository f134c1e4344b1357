/* A board of squares that shows a QsQueensScene, to the eye and to a screen reader. It owns the
 * scene, and a subclass only fills that in.
 *
 * Properties:
 *
 *   letters    whether each square shows the letter of its region
 */
#pragma once

#include "qs-board-view.h"
#include "qs-queens-scene.h"

#define QS_TYPE_CHESS_VIEW (qs_chess_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsChessView, qs_chess_view, QS, CHESS_VIEW, QsBoardView)

struct _QsChessViewClass {
  QsBoardViewClass parent_class;

  /* Fills an empty scene with what is on the board. */
  void (*compose_scene) (QsChessView *self, QsQueensScene *scene);

  /* Optional. Adds to a copy of the scene what lasts for one frame: motion, and what follows the
   * pointer. */
  void (*compose_frame) (QsChessView *self, QsQueensScene *scene);

  /* Optional. A click on @square, or Enter or Space. */
  void (*activate_square) (QsChessView *self, QsQueensSquare square);

  /* Optional. Each square in turn of a drag with either button, or that of a click with the second.
   */
  void (*stroke_square) (QsChessView *self, QsQueensSquare square, gboolean is_first);
};

/* Ties "letters" to its setting. Until the user has chosen, they are on in high contrast. */
void qs_chess_view_follow_letters (QsChessView *self, GSettings *settings);

/* Composes the scene again. Call it whenever what is on the board has changed. */
void qs_chess_view_refresh (QsChessView *self);

/* Returns: (transfer none) */
const QsQueensScene *qs_chess_view_get_scene (QsChessView *self);

/* The square under the pointer or the keyboard cursor, if there is one. */
gboolean qs_chess_view_get_pointed (QsChessView *self, QsQueensSquare *square);

/* Shows @text beside @square for a moment. */
void qs_chess_view_show_note (QsChessView *self, const char *text, QsQueensSquare square);

/* Has a screen reader say what is on @square. */
void qs_chess_view_announce_square (QsChessView *self, QsQueensSquare square);
