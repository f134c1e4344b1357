/* What is watched: the parts that one game gives to the widgets that both share. */
#pragma once

#include "qs-board-view.h"
#include "qs-playback.h"
#include "qs-storyboard.h"

typedef struct {
  QsPlayback *playback;
  QsBoardView *board;
  GtkWidget *choices; /* The controls that choose what to watch. */
  GtkWidget *extras;  /* Further controls, which go under the tree. */
  GtkWidget *graph;   /* Optional; it stands in for a tree that the playback does not have. */

  const char *title;     /* Translated, and static. */
  const char *file_name; /* Static, and without an extension. */

  /* Returns (transfer full), for g_free(), the board as it is at the position last sought. */
  gpointer (*take_scene) (QsPlayback *playback);
  QsSceneDrawFunc draw_scene;
} QsWatchSubject;
