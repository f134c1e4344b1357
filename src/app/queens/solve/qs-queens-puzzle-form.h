/* The kind, the size, the difficulty and the shape of puzzles to make. */
#pragma once

#include "qs-queens-generate.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_PUZZLE_FORM (qs_queens_puzzle_form_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPuzzleForm, qs_queens_puzzle_form, QS, QUEENS_PUZZLE_FORM, GtkBox)

/* Call one of these, once. With the first, the settings remember the choices. The second only
 * starts from them, and offers no empty board. */
void qs_queens_puzzle_form_set_settings (QsQueensPuzzleForm *self, GSettings *settings);
void qs_queens_puzzle_form_set_up_for_paper (QsQueensPuzzleForm *self, GSettings *settings);

/* What the user chose, with a new random seed. The grade is QS_QUEENS_UNGRADED for an empty board.
 */
QsQueensPuzzleSpec qs_queens_puzzle_form_get_spec (QsQueensPuzzleForm *self);
