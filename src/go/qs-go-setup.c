#include "qs-go-setup.h"

#include "qs-go-handicap.h"

void
qs_go_setup_fit_handicap (QsGoSetup *self)
{
  int most = qs_go_handicap_get_max (self->width, self->height, self->free_handicap);

  self->handicap = MIN (self->handicap, most);
}

static void
add_fixed_handicap (const QsGoSetup *self, QsGoNode *root)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  QsGoPoints points;

  qs_go_handicap_find_points (self->width, self->height, self->handicap, &points);
  for (int i = 0; i < points.length; i++)
    g_strv_builder_add (builder, qs_go_point_to_sgf (points.items[i]).text);

  g_auto (GStrv) stones = g_strv_builder_end (builder);
  qs_go_node_set_all (root, "AB", (const char *const *) stones);
  qs_go_node_set (root, "PL", "W");
}

QsGoNode *
qs_go_setup_new_root (const QsGoSetup *self)
{
  QsGoNode *root = qs_go_node_new ();
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (self->width == self->height)
    g_snprintf (text, sizeof text, "%d", self->width);
  else
    g_snprintf (text, sizeof text, "%d:%d", self->width, self->height);
  qs_go_node_set (root, "SZ", text);
  qs_go_node_set (root, "KM", g_ascii_formatd (text, sizeof text, "%g", self->komi));
  qs_go_node_set (root, "RU", qs_go_rules_get (self->rule_set)->sgf_name);

  if (self->handicap >= 2) {
    g_snprintf (text, sizeof text, "%d", self->handicap);
    qs_go_node_set (root, "HA", text);
    if (!self->free_handicap)
      add_fixed_handicap (self, root);
  }
  return root;
}
