#include "qs-go-handicap.h"

enum {
  NEAR,
  MIDDLE,
  FAR
};

static int
star_line (int length, int which)
{
  int from_edge = length >= 13 ? 3 : 2;

  if (which == MIDDLE)
    return length / 2;
  return which == NEAR ? from_edge : length - 1 - from_edge;
}

static QsGoPoint
star (int width, int height, int across, int down)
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
  static const int order[8][2] = {
    { NEAR, FAR },    { FAR, NEAR },   { NEAR, NEAR },  { FAR, FAR },
    { NEAR, MIDDLE }, { FAR, MIDDLE }, { MIDDLE, FAR }, { MIDDLE, NEAR },
  };
  gboolean takes_centre = handicap >= 5 && handicap % 2 == 1;

  g_assert (handicap <= 9 && handicap <= qs_go_handicap_get_max (width, height, FALSE));

  points->length = 0;
  if (handicap < 2)
    return;
  for (int i = 0; i < handicap - takes_centre; i++)
    qs_go_points_add (points, star (width, height, order[i][0], order[i][1]));
  if (takes_centre)
    qs_go_points_add (points, star (width, height, MIDDLE, MIDDLE));
}

void
qs_go_handicap_find_stars (int width, int height, QsGoPoints *points)
{
  int most = qs_go_handicap_get_max (width, height, FALSE);
  gboolean crowded = MIN (width, height) < 15;

  qs_go_handicap_find_points (width, height, crowded ? MIN (most, 4) : most, points);
  if (crowded && MIN (width, height) >= 5 && has_centre (width, height))
    qs_go_points_add (points, star (width, height, MIDDLE, MIDDLE));
}
