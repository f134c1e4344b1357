/* Puzzles to solve on paper, six to a page, with all their answers on a last page. A sheet is a
 * GArray of QsQueensSheetPuzzle. */
#pragma once

#include "qs-queens-logic.h"

#include <cairo.h>

/* As many as have room for their answers on one page. */
#define QS_QUEENS_PUZZLE_SHEET_MAX 24

typedef struct {
  QsQueensPuzzle puzzle;
  QsQueensGrade grade;
  QsQueensSet solution;
} QsQueensSheetPuzzle;

guint qs_queens_puzzle_sheet_count_pages (const GArray *puzzles);

/* @page counts from 0. The size is that within the margins, in points. */
void qs_queens_puzzle_sheet_draw_page (const GArray *puzzles, cairo_t *cr, guint page, double width,
                                       double height);
