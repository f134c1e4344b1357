/* Tells driver.py when the program has caught up with its input, which neither X nor AT-SPI can.
 * It is a GIO module, so the program under test is the one that is shipped. It changes nothing but
 * the places that newer GTK reports for widgets.
 *
 * Settle returns once every event that the X server holds has been handled, the idle callbacks have
 * run, and the windows are laid out and drawn. It lists the windows, oldest first, and the notes
 * that have gone since the last call. */
#include <gdk/x11/gdkx.h>
#include <gtk/gtk.h>

/* A window that never stops changing, such as a playback, has caught up after this many frames. */
#define MOST_FRAMES 10

static const char interface_xml[] = "<node><interface name='io.github.queenstone.Probe'>"
                                    "  <method name='Settle'>"
                                    "    <arg name='windows' type='a(tssb)' direction='out'/>"
                                    "    <arg name='past_notes' type='as' direction='out'/>"
                                    "  </method>"
                                    "</interface></node>";

/* The driver makes one call at a time. */
static struct {
  GIOModule *module; /* GIO forgets it, and LeakSanitizer would call that a leak. */
  GDBusConnection *bus;
  GDBusMethodInvocation *call;
  int n_frames;
  gboolean has_changed; /* Since the frames were requested. */
  GHashTable *undrawn;  /* The frame clocks that owe us a frame. They are only compared. */
  GStrvBuilder *past_notes;
} probe;

/* The list is the caller's, and its windows are not. */
static GList *
list_mapped_windows (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GList *windows = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (toplevels, i);

    if (gtk_widget_get_mapped (window))
      windows = g_list_append (windows, window);
  }
  return windows;
}

/* A button that is worked by a key looks pressed for a moment, and only then acts. */
static gboolean
has_button_about_to_act (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (gtk_widget_has_css_class (widget, "keyboard-activating"))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (has_button_about_to_act (child))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_busy (void)
{
  g_autoptr (GList) windows = list_mapped_windows ();

  for (GList *each = windows; each != NULL; each = each->next) {
    if (g_hash_table_contains (probe.undrawn, gtk_widget_get_frame_clock (each->data)))
      return TRUE;
    if (has_button_about_to_act (each->data)) {
      probe.has_changed = TRUE;
      return TRUE;
    }
  }
  return FALSE;
}

static void
layout_cb (GdkFrameClock *clock, gpointer user_data)
{
  probe.has_changed = TRUE;
}

static void
after_paint_cb (GdkFrameClock *clock, gpointer user_data)
{
  g_hash_table_remove (probe.undrawn, clock);
}

/* A frame has a layout phase only if something asked for one. */
static void
request_frames (void)
{
  g_autoptr (GList) windows = list_mapped_windows ();

  probe.has_changed = FALSE;
  probe.n_frames++;
  for (GList *each = windows; each != NULL; each = each->next) {
    GdkFrameClock *clock = gtk_widget_get_frame_clock (each->data);

    g_signal_handlers_disconnect_by_data (clock, &probe);
    g_signal_connect (clock, "layout", G_CALLBACK (layout_cb), &probe);
    g_signal_connect (clock, "after-paint", G_CALLBACK (after_paint_cb), &probe);
    g_hash_table_add (probe.undrawn, clock);
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  }
}

static guint64
get_x_id (GtkWindow *window)
{
  /* GTK has deprecated its whole X11 backend. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window)));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static void
reply (void)
{
  g_autoptr (GList) windows = list_mapped_windows ();
  g_auto (GStrv) past_notes = g_strv_builder_end (probe.past_notes);
  GVariantBuilder descriptions;

  g_variant_builder_init (&descriptions, G_VARIANT_TYPE ("a(tssb)"));
  for (GList *each = windows; each != NULL; each = each->next) {
    GtkWindow *window = each->data;
    const char *title = gtk_window_get_title (window);

    g_variant_builder_add (&descriptions, "(tssb)", get_x_id (window), title != NULL ? title : "",
                           G_OBJECT_TYPE_NAME (window), gtk_window_is_active (window));
  }
  g_dbus_method_invocation_return_value (g_steal_pointer (&probe.call),
                                         g_variant_new ("(a(tssb)^as)", &descriptions, past_notes));
}

/* Its priority is so low that it runs only when the main loop has nothing else to do. */
static gboolean
check_cb (gpointer user_data)
{
  if (is_busy ())
    return G_SOURCE_CONTINUE;

  /* The server may answer what the program has just done with more events. */
  gdk_display_sync (gdk_display_get_default ());
  if (probe.has_changed && probe.n_frames < MOST_FRAMES) {
    request_frames ();
    return G_SOURCE_CONTINUE;
  }
  reply ();
  return G_SOURCE_REMOVE;
}

static void
settle_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
           const char *method, GVariant *arguments, GDBusMethodInvocation *call, gpointer user_data)
{
  if (probe.call != NULL) {
    g_dbus_method_invocation_return_error (call, G_IO_ERROR, G_IO_ERROR_PENDING,
                                           "The program has still not settled");
    return;
  }

  probe.call = call;
  probe.n_frames = 0;
  probe.has_changed = TRUE;
  g_hash_table_remove_all (probe.undrawn);

  /* After a round trip, all the events that were sent before the call are here. */
  gdk_display_sync (gdk_display_get_default ());
  g_timeout_add_full (G_PRIORITY_LOW, 2, check_cb, NULL, NULL);
}

/* A note is a label on a board, or in a toast. */
static gboolean
is_note (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GType toast_type = g_type_from_name ("AdwToastWidget");

  if (!GTK_IS_LABEL (widget) || parent == NULL)
    return FALSE;
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (parent)) == GTK_ACCESSIBLE_ROLE_GRID)
    return TRUE;
  return toast_type != G_TYPE_INVALID && gtk_widget_get_ancestor (widget, toast_type) != NULL;
}

/* A note goes after a few seconds, and on a busy machine the driver may look later than that. */
static gboolean
unmap_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (is_note (widget))
    g_strv_builder_add (probe.past_notes, gtk_label_get_text (GTK_LABEL (widget)));
  return TRUE;
}

#if GTK_CHECK_VERSION(4, 10, 0)
/* GTK finds a widget's place by adding up these offsets, and its own leave out the padding of each
 * parent. The driver would click beside a small button. */
static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (widget));
  GtkWidget *parent = gtk_widget_get_parent (widget);
  graphene_rect_t own;
  graphene_rect_t around = { 0 };

  if (root == NULL || !gtk_widget_compute_bounds (widget, root, &own) ||
      (parent != NULL && !gtk_widget_compute_bounds (parent, root, &around)))
    return FALSE;

  *x = (int) own.origin.x - (int) around.origin.x;
  *y = (int) own.origin.y - (int) around.origin.y;
  *width = (int) own.size.width;
  *height = (int) own.size.height;
  return TRUE;
}

static void
correct_bounds (GType type)
{
  g_autofree GType *children = g_type_children (type, NULL);
  gpointer klass = g_type_class_peek (type);

  /* A class that comes later inherits the correction. */
  if (klass != NULL)
    ((GtkAccessibleInterface *) g_type_interface_peek (klass, GTK_TYPE_ACCESSIBLE))->get_bounds =
        get_bounds;
  for (GType *child = children; *child != 0; child++)
    correct_bounds (*child);
}
#endif

static gboolean
start_cb (gpointer user_data)
{
  static const GDBusInterfaceVTable methods = { .method_call = settle_cb };

  /* An engine inherits the module, and a second instance only passes its files on. */
  if (!gtk_is_initialized ())
    return G_SOURCE_REMOVE;

  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interface_xml, NULL);

  probe.undrawn = g_hash_table_new (NULL, NULL);
  probe.past_notes = g_strv_builder_new ();
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, unmap_cb, NULL, NULL);

#if GTK_CHECK_VERSION(4, 10, 0)
  correct_bounds (GTK_TYPE_WIDGET);
#endif

  probe.bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_dbus_connection_register_object (probe.bus, "/io/github/queenstone/Probe", node->interfaces[0],
                                     &methods, NULL, NULL, NULL);
  return G_SOURCE_REMOVE;
}

void
g_io_module_load (GIOModule *module)
{
  probe.module = module;
  g_type_module_use (G_TYPE_MODULE (module)); /* Or else GIO unloads it at once. */
  g_idle_add_full (G_PRIORITY_HIGH, start_cb, NULL, NULL);
}

void
g_io_module_unload (GIOModule *module)
{
}
