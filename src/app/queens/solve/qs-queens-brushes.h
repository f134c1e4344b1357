/* A swatch for each region of a QsQueensDesign. The one that is selected is its brush. */
#pragma once

#include "qs-queens-design.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_BRUSHES (qs_queens_brushes_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensBrushes, qs_queens_brushes, QS, QUEENS_BRUSHES, AdwBin)

/* Call it once. It holds a reference to @design. */
void qs_queens_brushes_set_design (QsQueensBrushes *self, QsQueensDesign *design);
