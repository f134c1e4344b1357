#include "qs-speaker.h"

#include "config.h"
#include "qs-sound.h"

#include <gio/gio.h>

/* GtkMediaFile would start GStreamer in the main thread, and linking to libpulse would slow every
 * start. So its simple interface is loaded on first use, and declared here. */
#define PULSE_LIBRARY "libpulse-simple.so.0"
#define PULSE_PLAYBACK 1
#define PULSE_FLOAT (G_BYTE_ORDER == G_LITTLE_ENDIAN ? 5 : 6)

/* Quick moves are heard together, but a stalled server does not gather threads. */
#define MOST_AT_ONCE 3

typedef struct {
  int format;
  guint32 rate;
  guint8 n_channels;
} SampleSpec;

typedef struct {
  void *(*open) (const char *server, const char *program, int direction, const char *device,
                 const char *stream, const SampleSpec *spec, const void *channels,
                 const void *buffering, int *error);
  int (*write) (void *stream, const void *data, size_t n_bytes, int *error);
  int (*drain) (void *stream, int *error);
  void (*close) (void *stream);
} Pulse;

static int n_playing;

static gpointer
load_pulse (gpointer unused)
{
  static Pulse pulse;
  GModule *library = g_module_open (PULSE_LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gboolean is_whole = library != NULL &&
                      g_module_symbol (library, "pa_simple_new", (gpointer *) &pulse.open) &&
                      g_module_symbol (library, "pa_simple_write", (gpointer *) &pulse.write) &&
                      g_module_symbol (library, "pa_simple_drain", (gpointer *) &pulse.drain) &&
                      g_module_symbol (library, "pa_simple_free", (gpointer *) &pulse.close);

  return is_whole ? &pulse : NULL;
}

static void
play_in_thread (GTask *task, gpointer source, gpointer n_captured, GCancellable *cancellable)
{
  static const SampleSpec spec = { PULSE_FLOAT, QS_SOUND_RATE, 1 };
  static GOnce loading = G_ONCE_INIT;
  const Pulse *pulse = g_once (&loading, load_pulse, NULL);
  void *stream = pulse != NULL ? pulse->open (NULL, g_get_application_name (), PULSE_PLAYBACK, NULL,
                                              APPLICATION_ID, &spec, NULL, NULL, NULL)
                               : NULL;

  if (stream != NULL) {
    g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
    g_autoptr (GArray) samples = qs_sound_new_stone (GPOINTER_TO_INT (n_captured), random);

    if (pulse->write (stream, samples->data, samples->len * sizeof (float), NULL) == 0)
      pulse->drain (stream, NULL);
    pulse->close (stream);
  }
  g_atomic_int_add (&n_playing, -1);
  g_task_return_boolean (task, TRUE);
}

void
qs_speaker_play_stone (int n_captured)
{
  if (g_atomic_int_get (&n_playing) >= MOST_AT_ONCE)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  g_atomic_int_inc (&n_playing);
  g_task_set_task_data (task, GINT_TO_POINTER (n_captured), NULL);
  g_task_run_in_thread (task, play_in_thread);
}
