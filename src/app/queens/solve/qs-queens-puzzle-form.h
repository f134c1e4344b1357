/* The kind, the size and the difficulty of the next puzzle, which the settings remember. */
#pragma once

#include "qs-queens-generate.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_PUZZLE_FORM (qs_queens_puzzle_form_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPuzzleForm, qs_queens_puzzle_form, QS, QUEENS_PUZZLE_FORM, GtkBox)

/* Call it once. */
void qs_queens_puzzle_form_set_settings (QsQueensPuzzleForm *self, GSettings *settings);

/* What the user chose, with a new random seed. The grade is QS_QUEENS_UNGRADED for an empty board.
 */
QsQueensPuzzleSpec qs_queens_puzzle_form_get_spec (QsQueensPuzzleForm *self);
