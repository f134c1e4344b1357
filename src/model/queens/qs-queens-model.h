/* The solutions of one board size, and the one being looked at. It is a GListModel of QsQueensItem
 * whose items are made on demand, with the properties "size" and "distinct". A large board is
 * indexed in the background, and its list grows meanwhile. Past QS_QUEENS_MAX_INDEXED_SIZE the list
 * is empty.
 *
 * Signals come in this order:
 *
 *   items-changed (…)    the list was emptied for another size or filter, or has grown
 *   solution-changed (QsQueensSymmetry symmetry)
 *                        the current solution or its number is different; @symmetry is the turn or
 *                        flip that led to it, and otherwise QS_QUEENS_IDENTITY
 *   indexed ()           the totals and the progress are different
 *   notify::size, notify::distinct
 */
#pragma once

#include "qs-queens-item.h"
#include "qs-queens-subtree-counts.h"

#include <gio/gio.h>

#define QS_QUEENS_MODEL_MAX_SIZE 1000000

/* The index of a solution that the list has not reached yet. */
#define QS_QUEENS_UNNUMBERED G_MAXUINT

#define QS_TYPE_QUEENS_MODEL (qs_queens_model_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensModel, qs_queens_model, QS, QUEENS_MODEL, GObject)

/* Starts at the first solution of 8×8. */
QsQueensModel *qs_queens_model_new (void);

int qs_queens_model_get_size (QsQueensModel *self);
void qs_queens_model_set_size (QsQueensModel *self, int size);

/* Whether only the first of each symmetry class is listed. The current class stays current.
 * This and the pins exclude each other: setting one lifts the other. */
gboolean qs_queens_model_get_distinct (QsQueensModel *self);
void qs_queens_model_set_distinct (QsQueensModel *self, gboolean distinct);

/* Only solutions with a queen on each pin are listed. A new pin replaces those that attack it. */
const QsQueensSet *qs_queens_model_get_pins (QsQueensModel *self);
void qs_queens_model_toggle_pin (QsQueensModel *self, QsQueensSquare square);
void qs_queens_model_clear_pins (QsQueensModel *self);

/* How far the indexing has come, and what it has counted. NULL if the board is too large. */
const QsQueensSubtreeCounts *qs_queens_model_get_counts (QsQueensModel *self);
guint qs_queens_model_get_n_classes (QsQueensModel *self);

/* From 0 to 1. After the pinned solutions, it counts the whole list if that is unfinished. */
double qs_queens_model_get_progress (QsQueensModel *self);

/* Pausing lasts until the size or the pins change. */
gboolean qs_queens_model_is_indexing (QsQueensModel *self);
void qs_queens_model_set_indexing (QsQueensModel *self, gboolean indexing);

/* NULL if there is none, or none yet. */
const QsQueensSolution *qs_queens_model_get_solution (QsQueensModel *self);

/* The index counts from 0, and stops at the last solution. */
guint qs_queens_model_get_index (QsQueensModel *self);
void qs_queens_model_set_index (QsQueensModel *self, guint index);

/* The same, but it waits for the list to grow that far. */
void qs_queens_model_await_index (QsQueensModel *self, guint index);
guint qs_queens_model_get_awaited_index (QsQueensModel *self);

/* The index that @solution has when nothing is filtered. */
guint qs_queens_model_look_up (QsQueensModel *self, const QsQueensSolution *solution);

/* Goes to the turned or flipped solution. The pins turn with it, and "distinct" is lifted if it
 * would hide it. */
void qs_queens_model_transform (QsQueensModel *self, QsQueensSymmetry symmetry);
