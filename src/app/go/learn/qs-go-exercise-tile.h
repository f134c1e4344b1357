/* The button for one kind of exercise, with a picture, what it is, and how things stand.
 *
 * Properties, all write-only:
 *   title, summary
 *   record    SGF, for the picture
 */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_GO_EXERCISE_TILE (qs_go_exercise_tile_get_type ())
G_DECLARE_FINAL_TYPE (QsGoExerciseTile, qs_go_exercise_tile, QS, GO_EXERCISE_TILE, GtkButton)

/* Each takes the place of what the tile said before. @fraction is from 0 to 1. */
void qs_go_exercise_tile_show_need (QsGoExerciseTile *self, const char *text);
void qs_go_exercise_tile_show_ready (QsGoExerciseTile *self, const char *text);
void qs_go_exercise_tile_show_progress (QsGoExerciseTile *self, const char *text, double fraction);
