#include "qs-speaker.h"

#include "config.h"

#if HAVE_PULSE

#include "qs-sound.h"

#include <gio/gio.h>
/* Rather than GtkMediaFile, which would start GStreamer in the main thread. */
#include <pulse/simple.h>

/* Quick moves are heard together, but threads do not pile up behind a stalled server. */
#define MAX_SOUNDS_AT_ONCE 3

static int n_playing; /* Atomic. */

static void
play_blocking (int n_captured)
{
  static const pa_sample_spec spec = {
    .format = PA_SAMPLE_FLOAT32NE,
    .rate = QS_SOUND_RATE,
    .channels = 1,
  };
  pa_simple *stream = pa_simple_new (NULL, g_get_application_name (), PA_STREAM_PLAYBACK, NULL,
                                     APPLICATION_ID, &spec, NULL, NULL, NULL);
  if (stream == NULL)
    return;

  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
  g_autoptr (GArray) samples = qs_sound_new_stone (n_captured, random);

  if (pa_simple_write (stream, samples->data, samples->len * sizeof (float), NULL) == 0)
    pa_simple_drain (stream, NULL);
  pa_simple_free (stream);
}

static void
play_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  play_blocking (GPOINTER_TO_INT (task_data));
  g_atomic_int_add (&n_playing, -1);
  g_task_return_boolean (task, TRUE);
}

void
qs_speaker_play_stone (int n_captured)
{
  g_return_if_fail (n_captured >= 0);

  if (g_atomic_int_get (&n_playing) >= MAX_SOUNDS_AT_ONCE)
    return;
  g_atomic_int_inc (&n_playing);

  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  g_task_set_source_tag (task, qs_speaker_play_stone);
  g_task_set_task_data (task, GINT_TO_POINTER (n_captured), NULL);
  g_task_run_in_thread (task, play_in_thread);
}

#else

void
qs_speaker_play_stone (int n_captured)
{
}

#endif
