/* The Queens page in a window, on the largest boards of its modes. */
#include "qs-application.h"
#include "qs-install.h"
#include "qs-queens-model.h"
#include "qs-queens-playback.h"
#include "samples.h"

#include <sys/resource.h>

#define N_SAMPLES 101
#define SCROLL_PIXELS 40
#define TARGET_JUMP_MILLISECONDS 50
#define TARGET_MEGABYTES 100

static gboolean missed_target;

/* The first visible widget of @type, in @widget or below it. */
static GtkWidget *
find (GtkWidget *widget, const char *type)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), type))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = gtk_widget_get_visible (child) ? find (child, type) : NULL;

    if (found != NULL)
      return found;
  }
  return NULL;
}

static void
count_cb (int *count)
{
  ++*count;
}

/* Milliseconds from @start until the next frame is painted. */
static double
wait_for_frame (GtkWidget *window, gint64 start)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  int n_frames = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_cb), &n_frames);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (n_frames == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
  return (double) (g_get_monotonic_time () - start) / 1000;
}

/* Returns the worst. */
static double
report (const char *what, double *samples)
{
  double worst = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    worst = MAX (worst, samples[i]);
  g_print ("%s: %.0f ms, at worst %.0f\n", what, median (samples, N_SAMPLES), worst);
  return worst;
}

static void
measure_scrolling (GtkWidget *window, GtkWidget *grid, const char *what)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (grid));
  double samples[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++) {
    gint64 start = g_get_monotonic_time ();

    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + SCROLL_PIXELS);
    samples[i] = wait_for_frame (window, start);
  }
  report (what, samples);
}

static double
get_peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

static void
measure_browsing (GtkWidget *window)
{
  GtkWidget *grid = find (window, "GtkGridView");
  GListModel *list = gtk_single_selection_get_model (
      GTK_SINGLE_SELECTION (gtk_grid_view_get_model (GTK_GRID_VIEW (grid))));
  QsQueensModel *model = QS_QUEENS_MODEL (list);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double before = get_peak_megabytes ();
  gint64 start = g_get_monotonic_time ();
  double samples[N_SAMPLES];

  qs_queens_model_set_size (model, QS_QUEENS_MAX_INDEXED_SIZE);
  while (g_list_model_get_n_items (list) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_print ("First solution: %.0f ms\n", wait_for_frame (window, start));
  measure_scrolling (window, grid, "From frame to frame, scrolling while it counts");
  while (qs_queens_model_is_indexing (model))
    g_main_context_iteration (NULL, TRUE);
  g_print ("Whole index: %.1f s\n", wait_for_frame (window, start) / 1000);

  for (int i = 0; i < N_SAMPLES; i++) {
    start = g_get_monotonic_time ();
    qs_queens_model_set_index (model,
                               g_rand_int_range (random, 0, (int) g_list_model_get_n_items (list)));
    samples[i] = wait_for_frame (window, start);
  }
  if (report ("From a jump to its frame", samples) > TARGET_JUMP_MILLISECONDS)
    missed_target = TRUE;
  measure_scrolling (window, grid, "From frame to frame, scrolling");

  g_print ("Memory: %.0f MB, from %.0f MB on 8×8\n", get_peak_megabytes (), before);
  if (get_peak_megabytes () - before > TARGET_MEGABYTES)
    missed_target = TRUE;
}

static void
activate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!gtk_widget_activate_action_variant (widget, action, parameter))
    g_error ("There is no action %s", action);
}

static double
time_stride (GtkWidget *window, GtkWidget *view, const char *action, QsStride stride)
{
  gint64 start = g_get_monotonic_time ();

  activate (view, action, g_variant_new_int32 (stride));
  return wait_for_frame (window, start);
}

static gboolean
is_recording (QsQueensPlayback *playback)
{
  gboolean recording = FALSE;

  g_object_get (playback, "recording", &recording, NULL);
  return recording;
}

static void
measure_watching (GtkWidget *window)
{
  activate (find (window, "QsQueensPage"), "queens.mode", g_variant_new_string ("watch"));

  GtkWidget *watch = find (window, "QsQueensWatch");
  GtkWidget *view = find (watch, "QsWatchView");
  QsQueensPlayback *playback =
      QS_QUEENS_PLAYBACK (gtk_widget_get_template_child (watch, G_OBJECT_TYPE (watch), "playback"));
  gint64 start = g_get_monotonic_time ();
  double samples[N_SAMPLES];

  qs_queens_playback_set_size (playback, QS_QUEENS_MAX_WATCHED_SIZE);
  while (is_recording (playback))
    g_main_context_iteration (NULL, TRUE);
  g_print ("Recording the largest searches, of %u steps: %.0f ms\n",
           qs_playback_count_steps (QS_PLAYBACK (playback)), wait_for_frame (window, start));

  qs_playback_set_position (QS_PLAYBACK (playback), 2);
  wait_for_frame (window, 0);
  g_print ("Out of the first call: %.0f ms\n",
           time_stride (window, view, "watch.forward", QS_STRIDE_OUT));
  for (int i = 0; i < N_SAMPLES; i++)
    samples[i] = time_stride (window, view, "watch.backward", QS_STRIDE_USUAL);
  report ("A step back from the end", samples);
  g_print ("Memory: %.0f MB\n", get_peak_megabytes ());
}

static void
measure_cb (GtkApplication *application)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));

  gtk_widget_activate_action (window, "win.show-page", "s", "queens");
  for (int i = 0; i < 20; i++)
    wait_for_frame (window, 0);
  measure_browsing (window);
  measure_watching (window);
  g_application_quit (G_APPLICATION (application));
}

int
main (void)
{
  qs_install_init_locale ();

  g_autoptr (GApplication) application = G_APPLICATION (qs_application_new ());

  g_signal_connect_after (application, "activate", G_CALLBACK (measure_cb), NULL);
  return g_application_run (application, 0, NULL) != 0 || missed_target;
}
