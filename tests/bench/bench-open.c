/* Opens a record in a running window. Prints the milliseconds until it is on the screen, and the
 * median and the longest frame while its tree, or a collection's list, is scrolled through. */
#include "qs-application.h"
#include "qs-go-tree-view.h"
#include "qs-install.h"
#include "qs-window.h"
#include "samples.h"

#define N_FRAMES 200
#define SETTLE_MILLISECONDS 1000

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
run_until (const gboolean *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

static void
settle (void)
{
  gboolean over = FALSE;

  g_timeout_add_once (SETTLE_MILLISECONDS, set_flag_cb, &over);
  run_until (&over);
}

static void
await_signal (gpointer object, const char *name)
{
  gboolean emitted = FALSE;
  gulong handler = g_signal_connect_swapped (object, name, G_CALLBACK (set_flag_cb), &emitted);

  run_until (&emitted);
  g_signal_handler_disconnect (object, handler);
}

static GtkWidget *
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

static void
note_time_cb (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

static void
time_scrolling (GtkWidget *widget)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (widget));
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  double frames[N_FRAMES];
  gint64 start = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time_cb), &start);

  for (int i = 0; i < N_FRAMES; i++) {
    note_time_cb (&start);
    gtk_adjustment_set_value (across, i);
    gtk_adjustment_set_value (down, gtk_adjustment_get_upper (down) / 2 + 60 * i);
    gtk_widget_queue_draw (widget);
    frames[i] = milliseconds_since (start);
    await_signal (clock, "after-paint");
    frames[i] += milliseconds_since (start);
  }
  g_signal_handler_disconnect (clock, handler);

  double usual = median (frames + 1, N_FRAMES - 1);
  g_print ("%f %f\n", usual, frames[N_FRAMES - 1]);
}

static void
measure_cb (GtkApplication *application, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));

  settle ();
  gint64 start = g_get_monotonic_time ();
  qs_window_open_file (QS_WINDOW (window), file);
  await_signal (window, "notify::title");
  await_signal (gtk_widget_get_frame_clock (window), "after-paint");
  g_print ("%f ", milliseconds_since (start));

  GtkWidget *scrolled = find_widget (window, QS_TYPE_GO_TREE_VIEW);
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "games")) {
    g_action_group_activate_action (G_ACTION_GROUP (window), "games", NULL);

    GListModel *windows = gtk_window_get_toplevels ();
    g_autoptr (GtkWidget) dialog =
        g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
    scrolled = find_widget (dialog, GTK_TYPE_LIST_VIEW);
  }
  settle ();
  time_scrolling (scrolled);
  g_application_quit (G_APPLICATION (application));
}

int
main (int argc, char **argv)
{
  qs_install_init_locale ();

  g_autoptr (QsApplication) application = qs_application_new ();
  if (argc != 2)
    g_error ("Give the path of a record");
  g_signal_connect_after (application, "activate", G_CALLBACK (measure_cb), argv[1]);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
