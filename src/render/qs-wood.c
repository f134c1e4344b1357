#include "qs-wood.h"

#include <math.h>

/* The grain is a profile of growth rings across the plank, which sways a little along it. All the
 * noise is computed per row or column, and leaves each pixel a few look-ups. */

#define N_SHADES 256 /* The terms of a shade add up to between 23 and 161. */
#define USUAL_SHADE 72
#define SUBPIXELS 8
#define FIBRE_LENGTH 1024
#define MAX_SWAY 0.014

typedef struct {
  int shade;
  int fibre_start;
} Column;

/* From 0 to 1. */
static double
random_at (guint32 index)
{
  index = (index ^ 0x5bd1e995U) * 0x9e3779b1U;
  index = (index ^ index >> 15) * 0x85ebca6bU;
  return (index ^ index >> 13) / (double) G_MAXUINT32;
}

/* Smooth, from -1 to 1, and changing about once for each unit of @x, which is positive. */
static double
noise (double x)
{
  guint32 whole = (guint32) x;
  double part = x - whole;
  double ease = part * part * (3 - 2 * part);

  return 2 * (random_at (whole) * (1 - ease) + random_at (whole + 1) * ease) - 1;
}

/* A ring darkens slowly through the year and ends sharply. Rings under a few pixels would flicker,
 * so a small plank shows them more faintly. */
static double
grain_at (double across, int span)
{
  double age = 5 + across * 84 + 2.6 * noise (across * 13 + 40) + 0.7 * noise (across * 47 + 90);
  double season = age - floor (age);
  double ring = season < 0.8 ? season * season / 0.64 : (1 - season) / 0.2;
  double depth = (14 + 26 * random_at ((guint32) age)) * MIN (span / 600.0, 1);

  return ring * ring * depth + 11 * noise (across * 9 + 200) + 7 * noise (across * 31 + 300);
}

static guint32
mix_shade (const QsBoardStyle *style, int shade)
{
  static const struct {
    double palest[3];
    double deepest[3];
  } woods[QS_N_WOODS] = {
    [QS_WOOD_KAYA] = { { 243, 208, 146 }, { 184, 126, 54 } },
    [QS_WOOD_MAPLE] = { { 244, 226, 190 }, { 200, 166, 114 } },
    [QS_WOOD_CHERRY] = { { 224, 164, 116 }, { 154, 84, 46 } },
    [QS_WOOD_FLAT] = { { 232, 200, 138 }, { 232, 200, 138 } },
  };
  static const double dimmed[3] = { 0.88, 0.86, 0.83 };
  guint32 rgb = 0;

  for (int i = 0; i < 3; i++) {
    double palest = woods[style->wood].palest[i];
    double level = palest + (woods[style->wood].deepest[i] - palest) * shade / N_SHADES;

    rgb = rgb << 8 | (guint32) (style->dark ? level * dimmed[i] : level);
  }
  return rgb;
}

guint32
qs_wood_get_color (const QsBoardStyle *style)
{
  return mix_shade (style, USUAL_SHADE);
}

cairo_surface_t *
qs_wood_new (int width, int height, const QsBoardStyle *style)
{
  g_return_val_if_fail (style != NULL, NULL);

  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint8 *pixels = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);
  int span = MAX (width, height);
  int reach = (int) (span * MAX_SWAY * SUBPIXELS) + 1;
  int profile_length = width * SUBPIXELS + 2 * reach + 1;
  g_autofree gint8 *profile = g_new (gint8, profile_length);
  g_autofree Column *columns = g_new (Column, width);
  gint8 fibre[2 * FIBRE_LENGTH];
  guint32 palette[N_SHADES];

  if (pixels == NULL)
    return image;

  for (int shade = 0; shade < N_SHADES; shade++)
    palette[shade] = 0xff000000 | mix_shade (style, shade);
  for (int i = 0; i < profile_length; i++)
    profile[i] = (gint8) grain_at ((double) i / SUBPIXELS / span, span);
  for (int i = 0; i < FIBRE_LENGTH; i++) {
    fibre[i] = (gint8) (5 * noise (i / 16.0 + 500) + 2 * noise (i / 4.0 + 700));
    fibre[FIBRE_LENGTH + i] = fibre[i];
  }
  for (int x = 0; x < width; x++)
    columns[x] = (Column){
      .shade = 48 + 22 * x / span,
      .fibre_start = (int) (random_at (x + 9000) * (FIBRE_LENGTH - 1)),
    };

  for (int y = 0; y < height; y++) {
    guint32 *row = (guint32 *) (pixels + y * stride);
    double along = (double) y / span;
    int left_sway = (int) (reach * (1 + 0.5 * noise (along * 1.7 + 800)));
    int right_sway = (int) (reach * (1 + 0.9 * noise (along * 1.3 + 907)));
    const guint32 *lit_palette = palette + (int) (26 * along);

    /* A place in the profile, in 16.16 fixed point. */
    gint64 place = (gint64) left_sway << 16;
    gint64 step = (SUBPIXELS << 16) + (gint64) (right_sway - left_sway) * 65536 / width;

    for (int x = 0; x < width; x++, place += step)
      row[x] = lit_palette[columns[x].shade + profile[place >> 16] +
                           fibre[columns[x].fibre_start + y % FIBRE_LENGTH]];
  }

  cairo_surface_mark_dirty (image);
  return image;
}
