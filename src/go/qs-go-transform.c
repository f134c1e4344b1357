#include "qs-go-transform.h"

#include "qs-go-info.h"
#include "qs-go-review.h"
#include "qs-go-value.h"

#include <string.h>

/* The words of a rating, which docs/reference/formats.md describes. */
#define RATING_LEAD 2
#define RATING_WIN_RATE 3
#define RATING_FIRST_MOVE 4

static gboolean
is_turn (QsGoTransform self)
{
  return self.kind == QS_GO_TRANSFORM_TURN || self.kind == QS_GO_TRANSFORM_TURN_BACK;
}

QsGoTransform
qs_go_transform_invert (QsGoTransform self)
{
  if (!is_turn (self))
    return self;

  return (QsGoTransform){
    .kind = self.kind == QS_GO_TRANSFORM_TURN ? QS_GO_TRANSFORM_TURN_BACK : QS_GO_TRANSFORM_TURN,
    .width = self.height,
    .height = self.width,
  };
}

/* Points */

static int
count_from_other_end (int line, int n_lines)
{
  return line < n_lines ? n_lines - 1 - line : line;
}

QsGoPoint
qs_go_transform_point (QsGoTransform self, QsGoPoint point)
{
  if (!qs_go_point_is_intersection (point))
    return point;

  int column = qs_go_point_column (point);
  int row = qs_go_point_row (point);

  switch (self.kind) {
  case QS_GO_TRANSFORM_TURN:
    return qs_go_point (count_from_other_end (row, self.height), column);
  case QS_GO_TRANSFORM_TURN_BACK:
    return qs_go_point (row, count_from_other_end (column, self.width));
  case QS_GO_TRANSFORM_MIRROR:
    return qs_go_point (count_from_other_end (column, self.width), row);
  default:
    return point;
  }
}

static void
write_point (char *text, QsGoPoint point)
{
  QsGoName name = qs_go_point_to_sgf (point);

  text[0] = name.text[0];
  text[1] = name.text[1];
}

/* Each of these changes @text in place, and leaves alone what it cannot read. */

static void
move_point (QsGoTransform self, char *text)
{
  QsGoPoint point = qs_go_point_from_sgf (text);

  if (qs_go_point_is_intersection (point))
    write_point (text, qs_go_transform_point (self, point));
}

static void
move_label (QsGoTransform self, char *text)
{
  if (strnlen (text, 3) < 3 || text[2] != ':')
    return;

  text[2] = '\0';
  move_point (self, text);
  text[2] = ':';
}

static void
move_line (QsGoTransform self, char *text)
{
  QsGoPoint start = QS_GO_NO_POINT;
  QsGoPoint end = QS_GO_NO_POINT;

  if (!qs_go_value_get_pair (text, &start, &end))
    return;
  write_point (text, qs_go_transform_point (self, start));
  write_point (text + 3, qs_go_transform_point (self, end));
}

static void
move_rectangle (QsGoTransform self, char *text)
{
  QsGoPoint first = QS_GO_NO_POINT;
  QsGoPoint last = QS_GO_NO_POINT;

  if (strchr (text, ':') == NULL) {
    move_point (self, text);
    return;
  }
  if (!qs_go_value_get_rectangle (text, &first, &last))
    return;

  /* What reaches over the edge would come out on the wrong side. */
  if (qs_go_point_column (first) < self.width && qs_go_point_row (first) < self.height)
    last = qs_go_point (MIN (qs_go_point_column (last), self.width - 1),
                        MIN (qs_go_point_row (last), self.height - 1));

  QsGoRectangle moved = qs_go_rectangle_between (qs_go_transform_point (self, first),
                                                 qs_go_transform_point (self, last));

  write_point (text, moved.top_left);
  write_point (text + 3, moved.bottom_right);
}

static void
move_rating (QsGoTransform self, GString *value)
{
  g_auto (GStrv) words = g_strsplit (value->str, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (i >= RATING_FIRST_MOVE)
      move_point (self, words[i]);

  g_autofree char *text = g_strjoinv (" ", words);
  g_string_assign (value, text);
}

static void
move_value (QsGoTransform self, const char *id, GString *value)
{
  if (g_str_equal (id, "B") || g_str_equal (id, "W"))
    move_point (self, value->str);
  else if (g_str_equal (id, QS_GO_RATING_ID))
    move_rating (self, value);
  else if (g_str_equal (id, "LB"))
    move_label (self, value->str);
  else if (g_str_equal (id, "LN") || g_str_equal (id, "AR"))
    move_line (self, value->str);
  else if (qs_go_is_point_list_id (id))
    move_rectangle (self, value->str);
}

/* Colours */

static const char *
swap_id (const char *id)
{
  /* The last pair is our own, and names the engines that played. */
  static const char *const pairs[][2] = {
    { "B", "W" },   { "BL", "WL" }, { "OB", "OW" },
    { "AB", "AW" }, { "TB", "TW" }, { "GB", "GW" },
    { "PB", "PW" }, { "BR", "WR" }, { "BT", "WT" },
    { "BC", "WC" }, { "BS", "WS" }, { QS_GO_BLACK_ENGINE_ID, QS_GO_WHITE_ENGINE_ID },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    if (g_str_equal (id, pairs[i][0]))
      return pairs[i][1];
    if (g_str_equal (id, pairs[i][1]))
      return pairs[i][0];
  }
  return id;
}

static char
swap_color_letter (char letter)
{
  static const char letters[] = "BWbw12";
  static const char opposites[] = "WBwb21";
  const char *found = letter != '\0' ? strchr (letters, letter) : NULL;

  if (found == NULL)
    return letter;
  return opposites[found - letters];
}

/* Returns: (transfer full): the same digits with the other sign */
static char *
negate (const char *number)
{
  if (g_ascii_strtod (number, NULL) == 0)
    return g_strdup (number);
  if (number[0] == '-')
    return g_strdup (number + 1);
  return g_strconcat ("-", number + strspn (number, "+ "), NULL);
}

static void
swap_rating (GString *value)
{
  g_auto (GStrv) words = g_strsplit (value->str, " ", RATING_FIRST_MOVE + 1);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_strv_length (words) <= RATING_FIRST_MOVE)
    return;

  g_autofree char *lead = words[RATING_LEAD];
  g_autofree char *win_rate = words[RATING_WIN_RATE];

  words[RATING_LEAD] = negate (lead);
  words[RATING_WIN_RATE] = g_strdup (
      g_ascii_formatd (digits, sizeof digits, "%.3f", 1 - g_ascii_strtod (win_rate, NULL)));

  g_autofree char *text = g_strjoinv (" ", words);
  g_string_assign (value, text);
}

static void
swap_value (const char *id, GString *value)
{
  gboolean names_winner = g_str_equal (id, "RE") && value->len >= 2 && value->str[1] == '+';

  if (names_winner || g_str_equal (id, "PL")) {
    value->str[0] = swap_color_letter (value->str[0]);
  } else if (g_str_equal (id, QS_GO_RATING_ID)) {
    swap_rating (value);
  } else if (g_str_equal (id, "V")) {
    g_autofree char *lead = negate (value->str);

    g_string_assign (value, lead);
  }
}

/* Nodes */

static void
transform_node (QsGoTransform self, QsGoNode *node)
{
  g_autoptr (GString) block = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);

  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);) {
    g_string_assign (value, entry.value);
    if (self.kind == QS_GO_TRANSFORM_SWAP_COLORS) {
      swap_value (entry.id, value);
      qs_go_block_append (block, swap_id (entry.id), value->str);
    } else {
      move_value (self, entry.id, value);
      qs_go_block_append (block, entry.id, value->str);
    }
  }
  qs_go_node_set_block (node, block);
}

void
qs_go_transform_tree (QsGoTransform self, QsGoNode *root)
{
  g_return_if_fail (root != NULL);

  for (QsGoNode *node = root; node != NULL; node = qs_go_node_get_following (node, root))
    transform_node (self, node);
}

static gboolean
is_lone_move (const QsGoNode *node)
{
  QsGoEntry entry = { 0 };

  return qs_go_node_has_move (node) && qs_go_node_iterate (node, &entry) &&
         !qs_go_node_iterate (node, &entry);
}

GString *
qs_go_transform_dup_normal_block (QsGoTransform self, const QsGoNode *node)
{
  g_return_val_if_fail (node != NULL, NULL);

  /* That is most nodes, and it always comes back. */
  if (is_lone_move (node))
    return NULL;

  g_autoptr (GString) block = qs_go_node_dup_block (node);
  g_autoptr (QsGoNode) copy = qs_go_node_new ();

  qs_go_node_set_block (copy, block);
  transform_node (self, copy);
  transform_node (qs_go_transform_invert (self), copy);

  g_autoptr (GString) normal = qs_go_node_dup_block (copy);
  return g_string_equal (normal, block) ? NULL : g_steal_pointer (&normal);
}
