#include "qs-go-game-properties.h"

#include "qs-go-game-private.h"
#include "qs-go-value.h"

#include <string.h>

static const char *const annotations[QS_GO_N_ANNOTATIONS][5] = {
  [QS_GO_ANNOTATION_MOVE] = { "TE", "IT", "DO", "BM" },
  [QS_GO_ANNOTATION_POSITION] = { "GB", "DM", "GW", "UC" },
  [QS_GO_ANNOTATION_HOTSPOT] = { "HO" },
};

static const char *const point_marks[] = {
  "TB", "TW", "SL", "TR", "SQ", "CR", "MA", "M", "L", NULL
};

/* Values */

void
qs_go_game_set_value (QsGoGame *self, QsGoNode *node, const char *id, const char *value)
{
  const char *values[] = { value, NULL };

  qs_go_history_set_property (self->history, node, id, g_strdupv ((GStrv) values));
}

void
qs_go_game_add_value (QsGoGame *self, QsGoNode *node, const char *id, const char *value)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  g_auto (GStrv) old_values = qs_go_node_dup_all (node, id);

  g_strv_builder_addv (values, (const char **) old_values);
  g_strv_builder_add (values, value);
  qs_go_history_set_property (self->history, node, id, g_strv_builder_end (values));
}

gboolean
qs_go_game_remove_point (QsGoGame *self, QsGoNode *node, const char *id, QsGoPoint point)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  QsGoPoints points;

  qs_go_node_get_points (node, id, qs_go_game_get_board (self), &points);
  if (!qs_go_points_contain (&points, point))
    return FALSE;

  for (int i = 0; i < points.length; i++)
    if (points.items[i] != point)
      g_strv_builder_add (values, qs_go_point_to_sgf (points.items[i]).text);
  qs_go_history_set_property (self->history, node, id, g_strv_builder_end (values));
  return TRUE;
}

/* Removes the values that start with @prefix or end in @suffix, if that is given. */
static gboolean
remove_values (QsGoGame *self, const char *id, const char *prefix, const char *suffix)
{
  QsGoNode *node = qs_go_cursor_get_node (self->cursor);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  gboolean found = FALSE;

  for (const char *value = qs_go_node_get (node, id); value != NULL;
       value = qs_go_node_get_next (id, value)) {
    if (g_str_has_prefix (value, prefix) || (suffix != NULL && g_str_has_suffix (value, suffix)))
      found = TRUE;
    else
      g_strv_builder_add (kept, value);
  }
  qs_go_history_set_property (self->history, node, id, g_strv_builder_end (kept));
  return found;
}

/* Words */

const char *
qs_go_game_get_annotation (QsGoGame *self, QsGoAnnotation kind)
{
  for (const char *const *id = annotations[kind]; *id != NULL; id++)
    if (qs_go_node_get (qs_go_game_get_node (self), *id) != NULL)
      return *id;
  return "";
}

void
qs_go_game_set_annotation (QsGoGame *self, QsGoAnnotation kind, const char *id)
{
  /* The others have a degree. */
  const char *value = g_str_equal (id, "IT") || g_str_equal (id, "DO") ? "" : "1";

  qs_go_game_begin_edit (self);
  for (const char *const *each = annotations[kind]; *each != NULL; each++)
    qs_go_game_set_value (self, qs_go_cursor_get_node (self->cursor), *each,
                          g_str_equal (*each, id) ? value : NULL);
  qs_go_game_end_annotation (self);
}

void
qs_go_game_set_text (QsGoGame *self, const char *id, const char *text, gboolean continues)
{
  QsGoNode *node = qs_go_cursor_get_node (self->cursor);
  g_autofree char *value = text[0] != '\0' ? qs_go_value_escape (text) : NULL;

  qs_go_game_begin_edit (self);
  qs_go_game_set_value (self, node, id, value);
  if (continues)
    qs_go_history_join_previous (self->history);
  qs_go_game_end_annotation (self);
}

void
qs_go_game_set_info (QsGoGame *self, const QsGoEntry *entries, guint n_entries)
{
  qs_go_game_begin_edit (self);
  for (guint i = 0; i < n_entries; i++) {
    g_autofree char *old_text = qs_go_node_dup_text (self->root, entries[i].id);
    g_autofree char *value =
        entries[i].value[0] != '\0' ? qs_go_value_escape (entries[i].value) : NULL;

    if (!g_str_equal (old_text, entries[i].value))
      qs_go_game_set_value (self, self->root, entries[i].id, value);
  }
  qs_go_game_end_edit (self, qs_go_cursor_get_bookmark (self->cursor));
}

/* Set-up */

/* Begins an edit, and gives the node to set up with the place that shows it. */
static QsGoNode *
begin_set_up (QsGoGame *self, QsGoBookmark *place)
{
  QsGoNode *node = qs_go_cursor_get_node (self->cursor);

  qs_go_game_begin_edit (self);
  *place = qs_go_cursor_get_bookmark (self->cursor);
  if (qs_go_node_get_move (node).color == QS_GO_EMPTY)
    return node;

  *place = (QsGoBookmark){ qs_go_node_new (), place->depth + 1 };
  qs_go_history_place (self->history, place->leaf, node, G_MAXUINT);
  return place->leaf;
}

/* What @point holds before the node at @depth. This leaves the cursor there. */
static QsGoColor
look_back (QsGoGame *self, guint depth, QsGoPoint point)
{
  if (depth == 0)
    return QS_GO_EMPTY;

  qs_go_cursor_go_to_depth (self->cursor, depth - 1);
  return qs_go_board_get (qs_go_game_get_board (self), point);
}

void
qs_go_game_set_stone (QsGoGame *self, QsGoPoint point, QsGoColor color)
{
  if (qs_go_board_get (qs_go_game_get_board (self), point) == color)
    return;

  QsGoBookmark place;
  QsGoNode *node = begin_set_up (self, &place);

  for (QsGoColor each = QS_GO_EMPTY; each <= QS_GO_WHITE; each++)
    qs_go_game_remove_point (self, node, qs_go_set_up_id (each), point);
  if (look_back (self, place.depth, point) != color)
    qs_go_game_add_value (self, node, qs_go_set_up_id (color), qs_go_point_to_sgf (point).text);
  qs_go_game_end_edit (self, place);
}

void
qs_go_game_set_turn (QsGoGame *self, QsGoColor color)
{
  if (qs_go_position_get_turn (qs_go_game_get_position (self)) == color)
    return;

  QsGoBookmark place;
  QsGoNode *node = begin_set_up (self, &place);

  qs_go_game_set_value (self, node, "PL", color == QS_GO_BLACK ? "B" : "W");
  qs_go_game_end_edit (self, place);
}

/* Markup */

static gboolean
remove_mark (QsGoGame *self, QsGoPoint point)
{
  gboolean found = remove_values (self, "LB", qs_go_point_to_sgf (point).text, NULL);

  for (const char *const *id = point_marks; *id != NULL; id++)
    found |= qs_go_game_remove_point (self, qs_go_cursor_get_node (self->cursor), *id, point);
  return found;
}

void
qs_go_game_set_mark (QsGoGame *self, QsGoPoint point, QsGoMark mark, const char *label)
{
  g_autofree char *text = qs_go_value_escape (mark == QS_GO_MARK_LABEL ? label : "");
  g_autoptr (GString) value = g_string_new (text);

  g_string_replace (value, ":", "\\:", 0);
  if (mark == QS_GO_MARK_LABEL)
    g_string_prepend_c (value, ':');
  g_string_prepend (value, qs_go_point_to_sgf (point).text);

  qs_go_game_begin_edit (self);
  remove_mark (self, point);
  if (mark != QS_GO_MARK_NONE)
    qs_go_game_add_value (self, qs_go_cursor_get_node (self->cursor), qs_go_mark_get_id (mark),
                          value->str);
  qs_go_game_end_annotation (self);
}

void
qs_go_game_toggle_line (QsGoGame *self, QsGoLine line)
{
  const char *id = line.arrow ? "AR" : "LN";
  QsGoName start = qs_go_point_to_sgf (line.start);
  QsGoName end = qs_go_point_to_sgf (line.end);
  g_autofree char *value = g_strjoin (":", start.text, end.text, NULL);
  g_autofree char *reverse = g_strjoin (":", end.text, start.text, NULL);

  qs_go_game_begin_edit (self);
  if (!remove_values (self, id, value, line.arrow ? NULL : reverse))
    qs_go_game_add_value (self, qs_go_cursor_get_node (self->cursor), id, value);
  qs_go_game_end_annotation (self);
}

void
qs_go_game_erase (QsGoGame *self, QsGoPoint point)
{
  QsGoName name = qs_go_point_to_sgf (point);

  qs_go_game_begin_edit (self);
  gboolean found = remove_mark (self, point);
  found |= remove_values (self, "LN", name.text, name.text);
  found |= remove_values (self, "AR", name.text, name.text);
  qs_go_game_end_annotation (self);

  if (!found)
    qs_go_game_set_stone (self, point, QS_GO_EMPTY);
}

void
qs_go_game_clear_markup (QsGoGame *self)
{
  static const char *const others[] = { "LB", "LN", "AR", "DD", NULL };
  QsGoNode *node = qs_go_cursor_get_node (self->cursor);

  qs_go_game_begin_edit (self);
  for (const char *const *id = point_marks; *id != NULL; id++)
    qs_go_game_set_value (self, node, *id, NULL);
  for (const char *const *id = others; *id != NULL; id++)
    qs_go_game_set_value (self, node, *id, NULL);
  qs_go_game_end_annotation (self);
}

/* Counts and reviews */

static void
set_territory (QsGoGame *self, QsGoNode *node, const QsGoScore *score, QsGoColor color)
{
  g_autoptr (GStrvBuilder) points = g_strv_builder_new ();

  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (score->owners[point] == color)
      g_strv_builder_add (points, qs_go_point_to_sgf (point).text);
  qs_go_history_set_property (self->history, node, color == QS_GO_BLACK ? "TB" : "TW",
                              g_strv_builder_end (points));
}

void
qs_go_game_set_score (QsGoGame *self, const QsGoScore *score)
{
  QsGoNode *node = qs_go_cursor_get_node (self->cursor);
  g_autofree char *result = qs_go_score_dup_result (score);

  qs_go_game_begin_edit (self);
  set_territory (self, node, score, QS_GO_BLACK);
  set_territory (self, node, score, QS_GO_WHITE);
  qs_go_game_raise_line (self, node);
  qs_go_game_set_value (self, self->root, "RE", result);
  qs_go_game_end_edit (self, qs_go_cursor_get_bookmark (self->cursor));
}

void
qs_go_game_set_ratings (QsGoGame *self, const GArray *steps)
{
  qs_go_game_begin_edit (self);
  for (guint i = 0; i < steps->len; i++) {
    const QsGoStep *step = &g_array_index (steps, QsGoStep, i);
    g_autofree char *value = qs_go_rating_format (&step->rating);

    if (step->rating.visits > 0)
      qs_go_game_set_value (self, step->node, QS_GO_RATING_ID, value);
  }
  qs_go_game_end_annotation (self);
}
