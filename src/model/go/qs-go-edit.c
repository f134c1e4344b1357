#include "qs-go-edit.h"

#include "qs-go-value.h"

static gboolean
bears_on_position (const char *id)
{
  static const char *const ids[] = {
    "B", "W", "AB", "AW", "AE", "PL", "MN", "HA", "KM", "RU", NULL
  };

  return g_strv_contains (ids, id);
}

void
qs_go_edit_join_previous (QsGoEdit *self)
{
  qs_go_history_join_previous (self->history);
}

void
qs_go_edit_set_values (QsGoEdit *self, QsGoNode *node, const char *id, GStrv values)
{
  qs_go_history_set_property (self->history, node, id, values);
  if (bears_on_position (id))
    self->needs_replay = TRUE;
}

void
qs_go_edit_set_value (QsGoEdit *self, QsGoNode *node, const char *id, const char *value)
{
  const char *values[] = { value, NULL };

  qs_go_edit_set_values (self, node, id, g_strdupv ((GStrv) values));
}

void
qs_go_edit_set_text (QsGoEdit *self, QsGoNode *node, const char *id, const char *text)
{
  g_autofree char *value = text[0] != '\0' ? qs_go_value_escape (text) : NULL;

  qs_go_edit_set_value (self, node, id, value);
}

void
qs_go_edit_set_info (QsGoEdit *self, const char *id, const char *text)
{
  qs_go_edit_set_text (self, qs_go_node_find_info (self->root, id), id, text);
}

void
qs_go_edit_add_value (QsGoEdit *self, QsGoNode *node, const char *id, const char *value)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  g_auto (GStrv) old_values = qs_go_node_dup_all (node, id);

  g_strv_builder_addv (values, (const char **) old_values);
  g_strv_builder_add (values, value);
  qs_go_edit_set_values (self, node, id, g_strv_builder_end (values));
}

gboolean
qs_go_edit_remove_point (QsGoEdit *self, QsGoNode *node, const char *id, QsGoPoint point)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  QsGoPoints points;

  qs_go_node_get_points (node, id, self->board, &points);
  if (!qs_go_points_contain (&points, point))
    return FALSE;

  for (int i = 0; i < points.length; i++)
    if (points.items[i] != point)
      g_strv_builder_add (values, qs_go_point_to_sgf (points.items[i]).text);
  qs_go_edit_set_values (self, node, id, g_strv_builder_end (values));
  return TRUE;
}

void
qs_go_edit_place (QsGoEdit *self, QsGoNode *node, QsGoNode *parent, guint index)
{
  qs_go_history_place (self->history, node, parent, index);
  self->needs_replay = TRUE;
}

void
qs_go_edit_remove (QsGoEdit *self, QsGoNode *node)
{
  qs_go_edit_place (self, node, NULL, 0);
}

void
qs_go_edit_move_children (QsGoEdit *self, QsGoNode *node, guint first, QsGoNode *target,
                          guint target_index)
{
  guint count = qs_go_node_count_children (node) - first;

  qs_go_history_move_children (self->history, node, first, count, target, target_index);
  self->needs_replay = TRUE;
}

void
qs_go_edit_add_node (QsGoEdit *self)
{
  QsGoNode *child = qs_go_node_new ();

  qs_go_edit_place (self, child, self->node, G_MAXUINT);
  self->node = child;
  self->destination = (QsGoBookmark){ .leaf = child, .depth = self->destination.depth + 1 };
}

void
qs_go_edit_promote (QsGoEdit *self)
{
  for (QsGoNode *node = self->node; node->parent != NULL; node = node->parent)
    if (node->parent->first_child != node)
      qs_go_edit_place (self, node, node->parent, 0);
}

/* All that White gets beside the board. */
static double
count_compensation (const QsGoNode *root)
{
  QsGoSetup setup = qs_go_setup_from_root (root);

  return setup.komi + qs_go_rules_compensate (setup.rule_set, setup.handicap);
}

/* Where nothing says whose turn it is, it is Black's. */
static gboolean
leaves_first_turn_open (const QsGoNode *root)
{
  return qs_go_node_get (root, "PL") == NULL && !qs_go_node_has_move (root) &&
         (root->first_child == NULL || !qs_go_node_has_move (root->first_child));
}

static void
swap_colors (QsGoEdit *self, QsGoTransform transform)
{
  double compensation = count_compensation (self->root);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  qs_go_history_transform (self->history, self->root, transform);
  if (leaves_first_turn_open (self->root))
    qs_go_edit_set_value (self, self->root, "PL", "W");

  /* SGF knows only a handicap for Black. What the rules gave for it goes into the komi, so that
   * every count comes out the same for the other side. */
  if (qs_go_setup_read_named_handicap (self->root) > 0)
    qs_go_edit_set_info (self, "HA", "");

  double excess = count_compensation (self->root) + compensation;
  if (excess != 0) {
    double komi = qs_go_setup_from_root (self->root).komi - excess;

    qs_go_edit_set_info (self, "KM", g_ascii_formatd (text, sizeof text, "%g", komi));
  }
}

static void
move_points (QsGoEdit *self, QsGoTransform transform)
{
  QsGoTransform inverse = qs_go_transform_invert (transform);

  qs_go_history_transform (self->history, self->root, transform);
  if (inverse.width != transform.width) {
    g_autofree char *size = g_strdup_printf ("%d:%d", inverse.width, inverse.height);

    qs_go_edit_set_value (self, self->root, "SZ", size);
  }
}

void
qs_go_edit_transform (QsGoEdit *self, QsGoTransformKind kind)
{
  QsGoSetup setup = qs_go_setup_from_root (self->root);
  QsGoTransform transform = { .kind = kind, .width = setup.width, .height = setup.height };

  if (kind == QS_GO_TRANSFORM_SWAP_COLORS)
    swap_colors (self, transform);
  else
    move_points (self, transform);
  self->needs_replay = TRUE;
}
