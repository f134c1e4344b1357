#include "qs-sound.h"

#include <math.h>

#define STRIKE_SECONDS 0.14
#define ONSET_SECONDS 0.0002
#define FIRST_CLINK_SECONDS 0.19
#define CLINK_SECONDS 0.055
#define MAX_CLINKS 5
#define LOUDNESS 0.07

/* A mode of vibration: a sine wave that decays. */
typedef struct {
  double hertz;
  double strength;
  double seconds; /* To fall to a third. */
} Mode;

#define N_MODES 6

/* The board gives the low ones, and the stone the brief high ones. */
static const Mode knock[N_MODES] = { { 310, 0.45, 0.017 }, { 660, 0.8, 0.012 },
                                     { 1080, 0.9, 0.009 }, { 1870, 1, 0.005 },
                                     { 3150, 0.8, 0.003 }, { 5400, 0.5, 0.0015 } };
static const Mode clink[N_MODES] = { { 900, 0.1, 0.008 },   { 2700, 0.25, 0.006 },
                                     { 3900, 0.45, 0.007 }, { 5200, 0.35, 0.005 },
                                     { 6900, 0.25, 0.004 }, { 9100, 0.1, 0.002 } };

/* No two strikes are quite alike. */
static void
add_strike (GArray *samples, const Mode *modes, double start, GRand *random)
{
  guint first = (guint) (start * QS_SOUND_RATE);
  guint length = (guint) (STRIKE_SECONDS * QS_SOUND_RATE);

  g_array_set_size (samples, MAX (samples->len, first + length));
  for (const Mode *mode = modes; mode < modes + N_MODES; mode++) {
    double hertz = mode->hertz * g_rand_double_range (random, 0.95, 1.05);

    for (guint i = 0; i < length; i++) {
      double time = (double) i / QS_SOUND_RATE;
      double envelope = MIN (time / ONSET_SECONDS, 1) * exp (-time / mode->seconds);

      g_array_index (samples, float, first + i) +=
          (float) (LOUDNESS * mode->strength * envelope * sin (2 * G_PI * hertz * time));
    }
  }
}

GArray *
qs_sound_new_stone (int n_captured, GRand *random)
{
  g_return_val_if_fail (random != NULL, NULL);

  GArray *samples = g_array_new (FALSE, TRUE, sizeof (float));
  double time = FIRST_CLINK_SECONDS;

  add_strike (samples, knock, 0, random);
  for (int i = 0; i < MIN (n_captured, MAX_CLINKS); i++) {
    add_strike (samples, clink, time, random);
    time += CLINK_SECONDS * g_rand_double_range (random, 0.6, 1.4);
  }
  return samples;
}
