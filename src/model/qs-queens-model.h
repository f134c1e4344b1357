/* The solutions of one board size, and the one being looked at. It is a GListModel of QsQueensItem
 * whose items are made on demand, with the properties "size" and "distinct".
 *
 * Signals come after a change is complete, in this order:
 *
 *   items-changed (…)    the size or the filter is different
 *   solution-changed (QsQueensSymmetry symmetry)
 *                        the current solution or its number is different; @symmetry is the turn or
 *                        flip that led to it, and otherwise QS_QUEENS_IDENTITY
 *   notify::size, notify::distinct
 */
#pragma once

#include "qs-queens-item.h"
#include "qs-queens-symmetry.h"

#include <gio/gio.h>

/* Up to here, listing every solution is quick enough for the main thread. */
#define QS_QUEENS_MODEL_MAX_SIZE 12

#define QS_TYPE_QUEENS_MODEL (qs_queens_model_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensModel, qs_queens_model, QS, QUEENS_MODEL, GObject)

/* Starts at the first solution of 8×8. */
QsQueensModel *qs_queens_model_new (void);

int qs_queens_model_get_size (QsQueensModel *self);
void qs_queens_model_set_size (QsQueensModel *self, int size);

/* Whether only the first of each symmetry class is listed. The current class stays current. */
gboolean qs_queens_model_get_distinct (QsQueensModel *self);
void qs_queens_model_set_distinct (QsQueensModel *self, gboolean distinct);

guint qs_queens_model_get_n_classes (QsQueensModel *self);

/* NULL if the board has no solution. */
const QsQueensSolution *qs_queens_model_get_solution (QsQueensModel *self);

/* The index counts from 0, and stops at the last solution. */
guint qs_queens_model_get_index (QsQueensModel *self);
void qs_queens_model_set_index (QsQueensModel *self, guint index);

/* Goes to the turned or flipped solution, and lifts the filter if that hides it. */
void qs_queens_model_transform (QsQueensModel *self, QsQueensSymmetry symmetry);
