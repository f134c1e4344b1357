/* Points as the commands of Go read and print them. */
#pragma once

#include "qs-go-board.h"

#include <json-glib/json-glib.h>

/* Reads a point as players or as SGF name it, or "pass". Returns QS_GO_NO_POINT if @board has none
 * such. */
QsGoPoint qs_cli_read_point (const char *text, const QsGoBoard *board);

/* Prints a line of @label and the points as players name them, unless there are none. */
void qs_cli_print_points (const char *label, const QsGoPoint *points, int n_points,
                          int board_height);

/* Makes member @name of @object an array of the points as SGF names them. */
void qs_cli_set_points_member (JsonObject *object, const char *name, const QsGoPoint *points,
                               int n_points);
