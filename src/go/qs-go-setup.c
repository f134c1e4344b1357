#include "qs-go-setup.h"

#include "qs-go-handicap.h"

#include <math.h>
#include <string.h>

#define DEFAULT_SIZE 19
#define LARGEST_NUMBER 1000000

/* Reads the next run of digits, and moves @text past it. */
static int
read_number (const char **text, int fallback)
{
  const char *digits = *text + strcspn (*text, "0123456789");
  guint64 number = g_ascii_strtoull (digits, (char **) text, 10);

  return *digits != '\0' ? (int) MIN (number, LARGEST_NUMBER) : fallback;
}

static const char *
get_or_empty (const QsGoNode *node, const char *id)
{
  const char *value = qs_go_node_get (node, id);

  return value != NULL ? value : "";
}

QsGoSetup
qs_go_setup_from_root (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, (QsGoSetup){ 0 });

  const char *size = get_or_empty (root, "SZ");
  const char *handicap = get_or_empty (root, "HA");
  double komi = g_ascii_strtod (get_or_empty (root, "KM"), NULL);
  QsGoSetup self = { .komi = isfinite (komi) ? komi : 0 };

  self.width = read_number (&size, DEFAULT_SIZE);
  self.height = read_number (&size, self.width);
  if (g_ascii_isdigit (handicap[strspn (handicap, " ")]))
    self.handicap = read_number (&handicap, 0);
  self.rule_set = qs_go_rules_recognize (get_or_empty (root, "RU"));
  self.free_handicap = qs_go_rules_get (self.rule_set)->free_handicap;
  return self;
}

gboolean
qs_go_setup_equal (const QsGoSetup *a, const QsGoSetup *b)
{
  return a->width == b->width && a->height == b->height && a->handicap == b->handicap &&
         a->free_handicap == b->free_handicap && a->komi == b->komi && a->rule_set == b->rule_set;
}

void
qs_go_setup_fit_handicap (QsGoSetup *self)
{
  int max_handicap = qs_go_handicap_get_max (self->width, self->height, self->free_handicap);

  self->handicap = MIN (self->handicap, max_handicap);
}

void
qs_go_setup_write_size (const QsGoSetup *self, QsGoNode *root)
{
  g_autofree char *text = self->width == self->height
                              ? g_strdup_printf ("%d", self->width)
                              : g_strdup_printf ("%d:%d", self->width, self->height);

  qs_go_node_set (root, "SZ", text);
}

void
qs_go_setup_write_komi (const QsGoSetup *self, QsGoNode *root)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  qs_go_node_set (root, "KM", g_ascii_formatd (text, sizeof text, "%g", self->komi));
}

static void
write_handicap_count (const QsGoSetup *self, QsGoNode *root)
{
  g_autofree char *text = g_strdup_printf ("%d", self->handicap);

  qs_go_node_set (root, "HA", text);
}

void
qs_go_setup_write_fixed_handicap (const QsGoSetup *self, QsGoNode *root)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  QsGoPoints points;

  qs_go_handicap_find_points (self->width, self->height, self->handicap, &points);
  for (int i = 0; i < points.length; i++)
    g_strv_builder_add (builder, qs_go_point_to_sgf (points.items[i]).text);

  g_auto (GStrv) stones = g_strv_builder_end (builder);
  write_handicap_count (self, root);
  qs_go_node_set_all (root, "AB", (const char *const *) stones);
}

QsGoNode *
qs_go_setup_new_root (const QsGoSetup *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  QsGoNode *root = qs_go_node_new ();

  qs_go_setup_write_size (self, root);
  qs_go_setup_write_komi (self, root);
  qs_go_node_set (root, "RU", qs_go_rules_get (self->rule_set)->sgf_name);

  if (self->handicap >= 2 && !self->free_handicap) {
    qs_go_setup_write_fixed_handicap (self, root);
    qs_go_node_set (root, "PL", "W");
  } else if (self->handicap > 0) {
    write_handicap_count (self, root);
  }
  return root;
}
