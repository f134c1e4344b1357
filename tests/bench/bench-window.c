/* The time from starting a process to its first frame, beside an empty libadwaita window of the
 * same size, and the CPU time of an idle window. The program runs itself to be each of the two. */
#include "qs-application.h"
#include "qs-install.h"
#include "samples.h"

#include <time.h>

#define N_STARTS 61
#define SETTLE_SECONDS 2
#define IDLE_SECONDS 5
#define TARGET_RATIO 1.15

static gboolean missed_target;

static double
cpu_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
open_empty_window_cb (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), content);
  gtk_window_set_title (GTK_WINDOW (window), "Empty");
  gtk_window_set_default_size (GTK_WINDOW (window), 1100, 780);
  gtk_window_present (GTK_WINDOW (window));
}

static void
painted_cb (GdkFrameClock *clock, GApplication *application)
{
  gdk_display_sync (gdk_display_get_default ());
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  g_application_quit (application);
}

static void
watch_first_frame_cb (GtkApplication *application)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));

  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (painted_cb),
                    application);
}

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Returns how often the main loop was woken by something else. */
static int
run_for (guint seconds)
{
  gboolean over = FALSE;
  int n_wakeups = -1;

  g_timeout_add_once (seconds * 1000, set_flag_cb, &over);
  while (!over)
    n_wakeups += g_main_context_iteration (NULL, TRUE);
  return n_wakeups;
}

static void
watch_idle_cb (GtkApplication *application)
{
  static const char *const pages[] = { "go", "queens" };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_action_group_activate_action (
        G_ACTION_GROUP (gtk_application_get_active_window (application)), "show-page",
        g_variant_new_string (pages[i]));
    run_for (SETTLE_SECONDS);

    double before = cpu_milliseconds ();
    int n_wakeups = run_for (IDLE_SECONDS);
    g_print ("Idle for %d s on the %s page: %.1f ms of CPU, %d wake-ups (target: none)\n",
             IDLE_SECONDS, pages[i], cpu_milliseconds () - before, n_wakeups);
    missed_target |= n_wakeups > 0;
  }
  g_application_quit (G_APPLICATION (application));
}

static int
run_application (gboolean empty, GCallback watch)
{
  g_autoptr (GApplication) application = NULL;

  qs_install_init_locale ();
  if (empty) {
    application = G_APPLICATION (adw_application_new ("org.example.Empty", 0));
    g_signal_connect (application, "activate", G_CALLBACK (open_empty_window_cb), NULL);
  } else {
    application = G_APPLICATION (qs_application_new ());
  }
  g_signal_connect_after (application, "activate", watch, NULL);
  return g_application_run (application, 0, NULL);
}

static double
time_start (const char *program, const char *which)
{
  const char *arguments[] = { program, which, NULL };
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;
  gint64 start = g_get_monotonic_time ();

  if (!g_spawn_sync (NULL, (char **) arguments, NULL, 0, NULL, NULL, &output, NULL, &status,
                     &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("%s", error->message);
  return (double) (g_ascii_strtoll (output, NULL, 10) - start) / 1000;
}

int
main (int argc, char **argv)
{
  double empty[N_STARTS];
  double ours[N_STARTS];

  if (argc > 1)
    return run_application (g_str_equal (argv[1], "empty"), G_CALLBACK (watch_first_frame_cb));

  /* In turn, so that a change in the machine's load falls on both. */
  for (int i = 0; i < N_STARTS; i++) {
    empty[i] = time_start (argv[0], "empty");
    ours[i] = time_start (argv[0], "queenstone");
  }
  double ratio = median (ours, N_STARTS) / median (empty, N_STARTS);
  g_print ("First frame: %.0f ms; empty window: %.0f ms; ratio %.2f (target: at most %.2f)\n",
           median (ours, N_STARTS), median (empty, N_STARTS), ratio, TARGET_RATIO);
  missed_target = ratio > TARGET_RATIO;

  return run_application (FALSE, G_CALLBACK (watch_idle_cb)) != 0 || missed_target;
}
