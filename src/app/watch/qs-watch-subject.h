/* What is watched: the parts that one game gives to the widgets that both share. */
#pragma once

#include "qs-board-view.h"
#include "qs-playback.h"
#include "qs-storyboard.h"

typedef struct {
  QsPlayback *playback;
  QsBoardView *board;
  GtkWidget *choices; /* Of what to watch. */
  GtkWidget *extras;  /* They stand under the tree. */
  GtkWidget *graph;   /* Optional; it stands in for a tree that the playback does not have. */

  const char *title;     /* Translated. It lasts, as does the next. */
  const char *file_name; /* Without an ending. */

  /* Returns (transfer full), for g_free(), the board as it is at the position last sought. */
  gpointer (*take_scene) (QsPlayback *playback);
  QsSceneDrawFunc draw_scene;
} QsWatchSubject;
