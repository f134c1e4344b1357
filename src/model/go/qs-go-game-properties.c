#include "qs-go-game-properties.h"

#include "qs-go-value.h"

/* Each list ends with NULL. */
static const char *const annotations[QS_GO_N_ANNOTATIONS][5] = {
  [QS_GO_ANNOTATION_MOVE] = { "TE", "IT", "DO", "BM" },
  [QS_GO_ANNOTATION_POSITION] = { "GB", "DM", "GW", "UC" },
  [QS_GO_ANNOTATION_HOTSPOT] = { "HO" },
};

static const char *const point_marks[] = {
  "TB", "TW", "SL", "TR", "SQ", "CR", "MA", "M", "L", NULL
};

/* Words */

const char *
qs_go_game_get_annotation (QsGoGame *self, QsGoAnnotation kind)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), NULL);

  for (const char *const *id = annotations[kind]; *id != NULL; id++)
    if (qs_go_node_get (qs_go_game_get_node (self), *id) != NULL)
      return *id;
  return "";
}

void
qs_go_game_set_annotation (QsGoGame *self, QsGoAnnotation kind, const char *id)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  gboolean has_degree = !g_str_equal (id, "IT") && !g_str_equal (id, "DO");
  const char *value = has_degree ? "1" : "";
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  for (const char *const *each = annotations[kind]; *each != NULL; each++)
    qs_go_edit_set_value (edit, edit->node, *each, g_str_equal (*each, id) ? value : NULL);
  qs_go_game_end_edit (self);
}

void
qs_go_game_set_text (QsGoGame *self, const char *id, const char *text, gboolean continues)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  QsGoEdit *edit = qs_go_game_begin_edit (self);

  qs_go_edit_set_text (edit, edit->node, id, text);
  if (continues)
    qs_go_edit_join_previous (edit);
  qs_go_game_end_edit (self);
}

void
qs_go_game_set_info (QsGoGame *self, const QsGoEntry *entries, guint n_entries)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  QsGoEdit *edit = qs_go_game_begin_edit (self);

  for (guint i = 0; i < n_entries; i++) {
    g_autofree char *old_text = qs_go_node_dup_info (edit->root, entries[i].id);

    if (g_str_equal (old_text, entries[i].value))
      continue;
    qs_go_edit_set_info (edit, entries[i].id, entries[i].value);

    /* A side that gets another name is no longer known to be an engine. */
    if (g_str_equal (entries[i].id, "PB"))
      qs_go_edit_set_value (edit, edit->root, QS_GO_BLACK_ENGINE_ID, NULL);
    if (g_str_equal (entries[i].id, "PW"))
      qs_go_edit_set_value (edit, edit->root, QS_GO_WHITE_ENGINE_ID, NULL);
  }
  qs_go_game_end_edit (self);
}

/* Set-up */

/* SGF keeps set-up apart from moves. */
static QsGoEdit *
begin_set_up (QsGoGame *self)
{
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  if (qs_go_node_get_move (edit->node).color != QS_GO_EMPTY)
    qs_go_edit_add_node (edit);
  return edit;
}

/* What @point holds before the node that a set-up made now would go into. */
static QsGoColor
find_color_before_set_up (QsGoGame *self, QsGoPoint point)
{
  guint depth = qs_go_game_get_depth (self);

  if (qs_go_node_get_move (qs_go_game_get_node (self)).color != QS_GO_EMPTY)
    return qs_go_board_get (qs_go_game_get_board (self), point);
  if (depth == 0)
    return QS_GO_EMPTY;

  g_autoptr (QsGoCursor) before = qs_go_game_dup_cursor_at (self, depth - 1);
  return qs_go_board_get (qs_go_position_get_board (qs_go_cursor_get_position (before)), point);
}

void
qs_go_game_set_stone (QsGoGame *self, QsGoPoint point, QsGoColor color)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  if (qs_go_board_get (qs_go_game_get_board (self), point) == color)
    return;

  QsGoColor color_before = find_color_before_set_up (self, point);
  QsGoEdit *edit = begin_set_up (self);

  qs_go_edit_remove_point (edit, edit->node, "AE", point);
  qs_go_edit_remove_point (edit, edit->node, "AB", point);
  qs_go_edit_remove_point (edit, edit->node, "AW", point);
  if (color != color_before)
    qs_go_edit_add_value (edit, edit->node, qs_go_set_up_id (color),
                          qs_go_point_to_sgf (point).text);
  qs_go_game_end_edit (self);
}

void
qs_go_game_set_turn (QsGoGame *self, QsGoColor color)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  if (qs_go_game_get_turn (self) == color)
    return;

  QsGoEdit *edit = begin_set_up (self);
  qs_go_edit_set_value (edit, edit->node, "PL", qs_go_color_letter (color));
  qs_go_game_end_edit (self);
}

/* Markup */

/* Removes the current node's values that start with @prefix or end in @suffix, if that is given.
 * Returns whether there were any. */
static gboolean
remove_values (QsGoEdit *edit, const char *id, const char *prefix, const char *suffix)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  gboolean found = FALSE;

  for (const char *value = qs_go_node_get (edit->node, id); value != NULL;
       value = qs_go_node_get_next (id, value)) {
    if (g_str_has_prefix (value, prefix) || (suffix != NULL && g_str_has_suffix (value, suffix)))
      found = TRUE;
    else
      g_strv_builder_add (kept, value);
  }
  qs_go_edit_set_values (edit, edit->node, id, g_strv_builder_end (kept));
  return found;
}

static gboolean
remove_mark (QsGoEdit *edit, QsGoPoint point)
{
  gboolean found = remove_values (edit, "LB", qs_go_point_to_sgf (point).text, NULL);

  for (const char *const *id = point_marks; *id != NULL; id++)
    if (qs_go_edit_remove_point (edit, edit->node, *id, point))
      found = TRUE;
  return found;
}

static char *
format_label (QsGoPoint point, const char *label)
{
  g_autofree char *escaped = qs_go_value_escape (label);
  g_autoptr (GString) text = g_string_new (escaped);

  g_string_replace (text, ":", "\\:", 0);
  return g_strjoin (":", qs_go_point_to_sgf (point).text, text->str, NULL);
}

void
qs_go_game_set_mark (QsGoGame *self, QsGoPoint point, QsGoMark mark, const char *label)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  g_autofree char *value = mark == QS_GO_MARK_LABEL ? format_label (point, label)
                                                    : g_strdup (qs_go_point_to_sgf (point).text);
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  remove_mark (edit, point);
  if (mark != QS_GO_MARK_NONE)
    qs_go_edit_add_value (edit, edit->node, qs_go_mark_get_id (mark), value);
  qs_go_game_end_edit (self);
}

void
qs_go_game_toggle_line (QsGoGame *self, QsGoLine line)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  const char *id = line.arrow ? "AR" : "LN";
  QsGoName start = qs_go_point_to_sgf (line.start);
  QsGoName end = qs_go_point_to_sgf (line.end);
  g_autofree char *value = g_strjoin (":", start.text, end.text, NULL);
  g_autofree char *reverse = g_strjoin (":", end.text, start.text, NULL);
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  if (!remove_values (edit, id, value, line.arrow ? NULL : reverse))
    qs_go_edit_add_value (edit, edit->node, id, value);
  qs_go_game_end_edit (self);
}

gboolean
qs_go_game_erase_markup (QsGoGame *self, QsGoPoint point)
{
  g_return_val_if_fail (QS_IS_GO_GAME (self), FALSE);

  QsGoName name = qs_go_point_to_sgf (point);
  QsGoEdit *edit = qs_go_game_begin_edit (self);
  gboolean had_mark = remove_mark (edit, point);
  gboolean had_line = remove_values (edit, "LN", name.text, name.text);
  gboolean had_arrow = remove_values (edit, "AR", name.text, name.text);

  qs_go_game_end_edit (self);
  return had_mark || had_line || had_arrow;
}

/* An empty value ends what a node would inherit. */
static void
clear_inherited (QsGoEdit *edit, const char *id)
{
  gboolean inherits =
      edit->node->parent != NULL && qs_go_node_find_inherited (edit->node->parent, id) != NULL;

  qs_go_edit_set_value (edit, edit->node, id, inherits ? "" : NULL);
}

void
qs_go_game_clear_markup (QsGoGame *self)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  static const char *const others[] = { "LB", "LN", "AR", NULL };
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  for (const char *const *id = point_marks; *id != NULL; id++)
    qs_go_edit_set_value (edit, edit->node, *id, NULL);
  for (const char *const *id = others; *id != NULL; id++)
    qs_go_edit_set_value (edit, edit->node, *id, NULL);
  clear_inherited (edit, "DD");
  clear_inherited (edit, "VW");
  qs_go_game_end_edit (self);
}

/* Counts */

static GStrv
list_territory (const QsGoScore *score, QsGoColor color)
{
  g_autoptr (GStrvBuilder) points = g_strv_builder_new ();

  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (score->owners[point] == color)
      g_strv_builder_add (points, qs_go_point_to_sgf (point).text);
  return g_strv_builder_end (points);
}

void
qs_go_game_set_score (QsGoGame *self, const QsGoScore *score)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  g_autofree char *result = qs_go_score_dup_result (score);
  QsGoEdit *edit = qs_go_game_begin_edit (self);

  qs_go_edit_set_values (edit, edit->node, "TB", list_territory (score, QS_GO_BLACK));
  qs_go_edit_set_values (edit, edit->node, "TW", list_territory (score, QS_GO_WHITE));
  qs_go_edit_promote (edit);
  qs_go_edit_set_info (edit, "RE", result);
  qs_go_game_end_edit (self);
}

/* The whole record */

void
qs_go_game_transform (QsGoGame *self, QsGoTransformKind kind)
{
  g_return_if_fail (QS_IS_GO_GAME (self));

  qs_go_edit_transform (qs_go_game_begin_edit (self), kind);
  qs_go_game_end_edit (self);
}
