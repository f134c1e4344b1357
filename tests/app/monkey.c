/* Works the real windows at random: monkey SEED N_ACTIONS [RECORD]. It fails by crashing, warning
 * or leaking. At the end it lists what held the main loop longest. G_MESSAGES_DEBUG=monkey shows
 * each action, and each widget of ours as it appears. */
#include "config.h"
#include "monkey-moves.h"
#include "qs-application.h"
#include "qs-compat.h"
#include "qs-install.h"

#include <stdlib.h>

#define LONGEST_PAUSE_MILLISECONDS 250
#define NOTABLE_MILLISECONDS 50
#define MOST_PAUSES_TO_WIND_UP 60

static struct {
  Monkey monkey;
  int n_left;
  char *doing;
  gint64 busy_since;
  GHashTable *longest; /* What it was doing → milliseconds */
  GHashTable *living;  /* Our widgets. */
} run;

/* The linker puts these in place of the dialogs that only GTK draws. */
void __wrap_qs_compat_choose_files_async (GtkWindow *parent, const QsFileRequest *request,
                                          GAsyncReadyCallback callback, gpointer user_data);
GListModel *__wrap_qs_compat_choose_files_finish (GAsyncResult *result);
int __wrap_gtk_print_operation_run (void);

void
__wrap_qs_compat_choose_files_async (GtkWindow *parent, const QsFileRequest *request,
                                     GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (parent, NULL, callback, user_data);
  g_autoptr (GFile) file = monkey_pick_file (&run.monkey, request->name);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  if (file != NULL)
    g_list_store_append (files, file);
  g_task_return_pointer (task, files, g_object_unref);
}

GListModel *
__wrap_qs_compat_choose_files_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

int
__wrap_gtk_print_operation_run (void)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

/* The main loop is busy whenever it is not in here. */
static int
timed_poll (GPollFD *files, guint n_files, int timeout)
{
  int milliseconds = (int) ((g_get_monotonic_time () - run.busy_since) / 1000);

  if (run.doing != NULL &&
      milliseconds > MAX (NOTABLE_MILLISECONDS,
                          GPOINTER_TO_INT (g_hash_table_lookup (run.longest, run.doing))))
    g_hash_table_insert (run.longest, g_strdup (run.doing), GINT_TO_POINTER (milliseconds));

  int n_ready = g_poll (files, n_files, timeout);
  run.busy_since = g_get_monotonic_time ();
  return n_ready;
}

static void
forget_widget_cb (gpointer data, GObject *widget)
{
  g_hash_table_remove (run.living, widget);
}

/* LeakSanitizer overlooks a widget that some signal still points to. */
static gboolean
watch_widget_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (values);

  if (!g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Qs"))
    return TRUE;
  g_log ("monkey", G_LOG_LEVEL_DEBUG, "Shown: %s", G_OBJECT_TYPE_NAME (widget));

  /* GTK 4.8 itself loses a widget if that and another around the focus are hidden in one frame. */
  if (!GTK_IS_WINDOW (widget) && gtk_get_minor_version () == 8)
    return TRUE;
  if (g_hash_table_add (run.living, widget))
    g_object_weak_ref (widget, forget_widget_cb, NULL);
  return TRUE;
}

static void
print_survivor (gpointer widget, gpointer value, gpointer user_data)
{
  g_printerr ("Never freed: %s\n", G_OBJECT_TYPE_NAME (widget));
}

static void
close_all (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  while (g_list_model_get_n_items (windows) > 0) {
    g_autoptr (GtkWindow) window =
        g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

    gtk_window_destroy (window);
  }
}

/* Newer GTK now and then loses an inner part of a question that closes. A form of ours in that
 * has no holder but its parent, and is not ours to free. */
static gboolean
is_in_lost_question (gpointer widget, gpointer value, gpointer user_data)
{
  GtkWidget *top = widget;

  while (gtk_widget_get_parent (top) != NULL)
    top = gtk_widget_get_parent (top);
  return top != widget && !GTK_IS_WINDOW (top) && !g_hash_table_contains (run.living, top);
}

/* Work in a thread can hold on to a window for a moment. */
static gboolean
wind_up_cb (gpointer application)
{
  static int n_pauses;

  if (g_hash_table_size (run.living) > 0 && ++n_pauses < MOST_PAUSES_TO_WIND_UP)
    return G_SOURCE_CONTINUE;
  g_application_release (application);
  return G_SOURCE_REMOVE;
}

/* Mostly it is quicker than any person, and now and then it lets the engine answer. */
static guint
choose_pause (void)
{
  if (run.monkey.menu_button != NULL)
    return LONGEST_PAUSE_MILLISECONDS;
  if (g_rand_int_range (run.monkey.random, 0, 20) == 0)
    return g_rand_int_range (run.monkey.random, 0, LONGEST_PAUSE_MILLISECONDS);
  return 1;
}

static gboolean
act_cb (gpointer application)
{
  g_clear_pointer (&run.doing, g_free);
  if (run.n_left-- == 0) {
    close_all ();
    g_timeout_add (LONGEST_PAUSE_MILLISECONDS, wind_up_cb, application);
    return G_SOURCE_REMOVE;
  }

  run.doing = monkey_act (&run.monkey);
  g_log ("monkey", G_LOG_LEVEL_DEBUG, "%s", run.doing);
  g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, choose_pause (), act_cb, application, NULL);
  return G_SOURCE_REMOVE;
}

static void
started_cb (QsApplication *application)
{
  GSettings *settings = qs_application_get_settings (application);

  /* It presses Download and Fetch too, and must reach no server. */
  g_settings_set_string (settings, "network-mirror", "nowhere");
  g_settings_set_string (settings, "archive-address", "nowhere");
  g_settings_set_string (settings, "online-go-address", "nowhere");

  /* libadwaita leaks a picture of the page whenever About turns to another. */
  g_action_map_remove_action (G_ACTION_MAP (application), "about");

  g_type_class_ref (GTK_TYPE_WIDGET); /* For its signals. */
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, watch_widget_cb, NULL,
                              NULL);

  /* GTK leaks a date whenever it looks for recent files that are too old. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-max-age", -1, NULL);
}

static void
print_stall (gpointer doing, gpointer milliseconds, gpointer user_data)
{
  g_print ("%5d ms  %s\n", GPOINTER_TO_INT (milliseconds), (const char *) doing);
}

int
main (int argc, char **argv)
{
  guint64 seed = 0;
  guint64 n_actions = 0;
  g_autofree char *own_record = NULL;
  g_autoptr (GError) error = NULL;

  if (argc < 3 || argc > 4 ||
      !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXUINT32, &seed, NULL) ||
      !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT, &n_actions, NULL))
    g_error ("Usage: monkey SEED N_ACTIONS [RECORD]");
  if (argc == 4 && !g_file_get_contents (argv[3], &own_record, NULL, &error))
    g_error ("%s", error->message);
  /* It would overwrite a real user's drafts and settings. */
  if (g_getenv ("QS_SCREEN_FILE") == NULL)
    g_error ("Run it inside tests/headless");

  /* GTK trips over a tooltip that falls due in a closed window. A real key or click calls it off,
   * but the monkey's do not, so the real pointer goes where there is none. */
  g_assert_true (g_spawn_command_line_sync ("xdotool mousemove 9999 9999", NULL, NULL, NULL, NULL));

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_setenv ("GTK_A11Y", "none", TRUE);
  qs_install_init_locale ();

  g_autoptr (GApplication) application = G_APPLICATION (qs_application_new ());
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) longest = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  run.monkey = (Monkey){ .application = application, .random = random, .own_record = own_record };
  run.n_left = (int) n_actions;
  run.longest = longest;
  run.living = g_hash_table_new (NULL, NULL);
  g_main_context_set_poll_func (NULL, timed_poll);
  g_signal_connect_after (application, "startup", G_CALLBACK (started_cb), NULL);
  g_application_hold (application);
  g_idle_add (act_cb, application);

  int status = g_application_run (application, 1, argv);
  g_hash_table_foreach (longest, print_stall, NULL);
  g_hash_table_foreach_remove (run.living, is_in_lost_question, NULL);
  g_hash_table_foreach (run.living, print_survivor, NULL);
  return run.n_left < 0 && g_hash_table_size (run.living) == 0 ? status : EXIT_FAILURE;
}
