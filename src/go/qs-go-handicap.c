#include "qs-go-handicap.h"

/* Three lines each way carry star points, counted from the top or the left. */
typedef enum {
  NEAR,
  MIDDLE,
  FAR,
} StarLine;

static int
star_line (int length, StarLine which)
{
  int from_edge = length >= 13 ? 3 : 2;

  if (which == MIDDLE)
    return length / 2;
  return which == NEAR ? from_edge : length - 1 - from_edge;
}

static QsGoPoint
star (int width, int height, StarLine across, StarLine down)
{
  return qs_go_point (star_line (width, across), star_line (height, down));
}

static gboolean
has_centre (int width, int height)
{
  return width % 2 == 1 && height % 2 == 1;
}

int
qs_go_handicap_get_max (int width, int height, gboolean free_placement)
{
  if (free_placement)
    return width * height - 1;
  if (MIN (width, height) < 7)
    return 1;
  return MIN (width, height) >= 9 && has_centre (width, height) ? 9 : 4;
}

void
qs_go_handicap_find_points (int width, int height, int handicap, QsGoPoints *points)
{
  static const struct {
    StarLine across;
    StarLine down;
  } order[] = {
    { NEAR, FAR },    { FAR, NEAR },   { NEAR, NEAR },  { FAR, FAR },
    { NEAR, MIDDLE }, { FAR, MIDDLE }, { MIDDLE, FAR }, { MIDDLE, NEAR },
  };
  gboolean takes_centre = handicap >= 5 && handicap % 2 == 1;
  int n_outer_stones = takes_centre ? handicap - 1 : handicap;

  g_assert (handicap <= 9 && handicap <= qs_go_handicap_get_max (width, height, FALSE));

  points->length = 0;
  if (handicap < 2)
    return;
  for (int i = 0; i < n_outer_stones; i++)
    qs_go_points_add (points, star (width, height, order[i].across, order[i].down));
  if (takes_centre)
    qs_go_points_add (points, star (width, height, MIDDLE, MIDDLE));
}

void
qs_go_handicap_find_stars (int width, int height, QsGoPoints *points)
{
  int max_handicap = qs_go_handicap_get_max (width, height, FALSE);
  gboolean is_small = MIN (width, height) < 15;

  qs_go_handicap_find_points (width, height, is_small ? MIN (max_handicap, 4) : max_handicap,
                              points);
  if (is_small && MIN (width, height) >= 5 && has_centre (width, height))
    qs_go_points_add (points, star (width, height, MIDDLE, MIDDLE));
}
