/* What the files that make up QsGoGame share. */
#pragma once

#include "qs-go-game.h"
#include "qs-go-history.h"

struct _QsGoGame {
  GObject parent_instance;

  QsCollection *collection; /* Owns the root. */
  QsGoNode *root;
  QsRepairs repairs;
  QsGoSetup setup;
  QsGoCursor *cursor;
  QsGoHistory *history;
  QsGoTreeMap *map; /* Made when it is asked for. */
  gboolean stops_at_concession;
};

/* Every change of the record lies between a begin and one of the two ends, which emit the signals.
 * The first end is for changes of moves, stones or the tree's shape, and goes to @bookmark. */
void qs_go_game_begin_edit (QsGoGame *self);
void qs_go_game_end_edit (QsGoGame *self, QsGoBookmark bookmark);
void qs_go_game_end_annotation (QsGoGame *self);

/* Within an edit. A NULL @value removes the property. */
void qs_go_game_set_value (QsGoGame *self, QsGoNode *node, const char *id, const char *value);
void qs_go_game_add_value (QsGoGame *self, QsGoNode *node, const char *id, const char *value);

/* Takes @point out of a list of points and rectangles. Returns whether it was there. */
gboolean qs_go_game_remove_point (QsGoGame *self, QsGoNode *node, const char *id, QsGoPoint point);

/* Within an edit: makes the line through @node the main line. */
void qs_go_game_raise_line (QsGoGame *self, QsGoNode *node);

/* Always returns FALSE. */
gboolean qs_go_game_refuse (QsGoGameError reason, GError **error);
