/* The solutions of one board size, and the one being looked at. It is a GListModel of QsQueensItem
 * whose items are made on demand. From 12×12 on the solutions are indexed in a thread, and the list
 * grows meanwhile.
 *
 * Properties, each described at its getter:
 *
 *   size, distinct, index, indexing
 *   pins, listed, n-items, n-classes, complete, progress, has-solution, awaited-index (read-only)
 *
 * Signals, which come in this order and before any notification:
 *
 *   items-changed (…)
 *     The list was emptied for another size or filter, or has grown.
 *   solution-changed (QsQueensSymmetry symmetry)
 *     The current solution, its number or the list that it is in is different. @symmetry is the
 *     turn or flip that led to it, and otherwise QS_QUEENS_IDENTITY.
 */
#pragma once

#include "qs-queens-index.h"
#include "qs-queens-item.h"

#include <gio/gio.h>

#define QS_QUEENS_MODEL_MAX_SIZE 1000000

/* The index of a solution that the list has not reached yet. */
#define QS_QUEENS_UNNUMBERED G_MAXUINT

#define QS_TYPE_QUEENS_MODEL (qs_queens_model_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensModel, qs_queens_model, QS, QUEENS_MODEL, GObject)

/* Starts at the first solution of 8×8.
 *
 * Returns: (transfer full) */
QsQueensModel *qs_queens_model_new (void);

/* Another size clears the pins, and goes to the first solution. */
int qs_queens_model_get_size (QsQueensModel *self);
void qs_queens_model_set_size (QsQueensModel *self, int size);

/* FALSE past QS_QUEENS_MAX_INDEXED_SIZE, where the list stays empty. */
gboolean qs_queens_model_is_listed (QsQueensModel *self);

/* Whether only the first of each symmetry class is listed. The current class stays current. This
 * and the pins exclude each other: setting one clears the other. */
gboolean qs_queens_model_get_distinct (QsQueensModel *self);
void qs_queens_model_set_distinct (QsQueensModel *self, gboolean distinct);

/* Only solutions with a queen on each pinned square are listed.
 *
 * Returns: (transfer none) */
const QsQueensSet *qs_queens_model_get_pins (QsQueensModel *self);

/* A new pin replaces those that attack it. */
void qs_queens_model_toggle_pin (QsQueensModel *self, QsQueensSquare square);
void qs_queens_model_clear_pins (QsQueensModel *self);

/* Whether the list has stopped growing for good. */
gboolean qs_queens_model_is_complete (QsQueensModel *self);

/* Of the solutions through the pins that are indexed so far.
 *
 * Returns: (transfer none) (nullable): NULL unless the board is listed. */
const QsQueensStatistics *qs_queens_model_get_statistics (QsQueensModel *self);

/* How many of those solutions are the first of their symmetry class. */
guint qs_queens_model_get_n_classes (QsQueensModel *self);

/* From 0 to 1. After the pinned solutions, it measures the whole list if that is unfinished. */
double qs_queens_model_get_progress (QsQueensModel *self);

/* Turning it off pauses the indexing, until the size or the pins change. */
gboolean qs_queens_model_is_indexing (QsQueensModel *self);
void qs_queens_model_set_indexing (QsQueensModel *self, gboolean indexing);

/* Returns: (transfer none) (nullable): the current solution; NULL if there is none, or none yet. */
const QsQueensSolution *qs_queens_model_get_solution (QsQueensModel *self);

/* The current solution's place in the list, from 0, or QS_QUEENS_UNNUMBERED. An index past the end
 * goes to the last solution. */
guint qs_queens_model_get_index (QsQueensModel *self);
void qs_queens_model_set_index (QsQueensModel *self, guint index);

/* Goes to @index once the list has grown that far, and resumes the indexing for it. */
void qs_queens_model_await_index (QsQueensModel *self, guint index);

/* QS_QUEENS_UNNUMBERED unless it is waiting. */
guint qs_queens_model_get_awaited_index (QsQueensModel *self);

/* The index that @solution has when nothing is filtered, or QS_QUEENS_UNNUMBERED. */
guint qs_queens_model_look_up (QsQueensModel *self, const QsQueensSolution *solution);

/* Goes to the turned or flipped solution. The pins turn with it, and "distinct" is turned off if it
 * would hide it. */
void qs_queens_model_transform (QsQueensModel *self, QsQueensSymmetry symmetry);

/* The index of all the solutions, whatever the filters. It grows as "progress" changes, and lasts
 * until the size does.
 *
 * Returns: (transfer none) (nullable): NULL unless the board is listed. */
const QsQueensIndex *qs_queens_model_get_whole_index (QsQueensModel *self);

/* Goes to @solution, and turns off any filter that would hide it. */
void qs_queens_model_set_solution (QsQueensModel *self, const QsQueensSolution *solution);
