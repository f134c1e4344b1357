#include "qs-compat.h"

#include "qs-widget.h"

#include <glib/gi18n.h>

double
qs_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;

  if (surface != NULL)
    return gdk_surface_get_scale (surface);
#endif
  return gtk_widget_get_scale_factor (widget);
}

GdkRGBA
qs_compat_get_text_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

static void
append_texture (GtkSnapshot *snapshot, cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);

  gtk_snapshot_append_texture (snapshot, texture, bounds);
}

/* Without a graphics card, older GTK converts a texture to floats and back on every frame. */
static gboolean
has_slow_textures (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);

  return !GTK_CHECK_VERSION (4, 14, 0) && GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native));
}

void
qs_compat_append_image (GtkSnapshot *snapshot, GtkWidget *widget, cairo_surface_t *image)
{
  double scale = qs_compat_get_scale (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, cairo_image_surface_get_width (image) / scale,
                                               cairo_image_surface_get_height (image) / scale);

  cairo_surface_flush (image);
  if (!has_slow_textures (widget)) {
    append_texture (snapshot, image, &bounds);
    return;
  }

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
}

gboolean
qs_compat_is_out_of_sight (GdkToplevel *window)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gdk_toplevel_get_state (window) & GDK_TOPLEVEL_STATE_SUSPENDED)
    return TRUE;
#endif
  return (gdk_toplevel_get_state (window) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0;
}

void
qs_compat_drop_focus_within (GtkWidget *container)
{
  GtkRoot *root = gtk_widget_get_root (container);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, container))
    gtk_root_set_focus (root, NULL);
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
qs_compat_announce (GtkWindow *window, const char *message)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (window), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void
restore_name_cb (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, restore_name_cb, NULL);
  qs_widget_set_accessible_name (GTK_WIDGET (window), gtk_window_get_title (window));
  qs_widget_set_accessible_description (GTK_WIDGET (window), "");
}

/* A screen reader speaks the active window's name when that changes, and would speak the title too.
 * So the message stays until the window is left or retitled. A space that comes and goes makes a
 * repeated one a change. */
void
qs_compat_announce (GtkWindow *window, const char *message)
{
  gboolean pads = g_object_get_data (G_OBJECT (window), "padded") == NULL;
  g_autofree char *name = g_strconcat (message, pads ? " " : "", NULL);

  g_object_set_data (G_OBJECT (window), "padded", GINT_TO_POINTER (pads));
  qs_widget_set_accessible_description (GTK_WIDGET (window), gtk_window_get_title (window));
  qs_widget_set_accessible_name (GTK_WIDGET (window), name);
  g_signal_handlers_disconnect_by_func (window, restore_name_cb, NULL);
  g_signal_connect (window, "notify::title", G_CALLBACK (restore_name_cb), NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (restore_name_cb), NULL);
}

#endif

GtkWidget *
qs_compat_new_about (const char *first_property, ...)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  GType type = ADW_TYPE_ABOUT_DIALOG;
#else
  GType type = ADW_TYPE_ABOUT_WINDOW;
#endif
  va_list properties;

  va_start (properties, first_property);
  GObject *about = g_object_new_valist (type, first_property, properties);
  va_end (properties);
  return GTK_WIDGET (about);
}

void
qs_compat_name_list_item (GtkListItem *item, const char *name)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label (item, name);
#else
  GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (item));

  if (row != NULL)
    qs_widget_set_accessible_name (row, name);
#endif
}

/* The type is private to GTK. */
static gboolean
is_nameless_menu_item (GtkWidget *widget)
{
  return GTK_CHECK_VERSION (4, 10, 0) &&
         g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton");
}

static void
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;

  g_object_get (item, "text", &text, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  qs_widget_set_accessible_name (item, text);
}

static void
mark_hidden_pages (GtkWidget *stack)
{
  g_autoptr (GtkWidget) shown = NULL;

  g_object_get (stack, "visible-child", &shown, NULL);
  for (GtkWidget *page = gtk_widget_get_first_child (stack); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, page != shown,
                                 -1);
}

static void
keep_hidden_pages_marked (GtkWidget *stack)
{
  g_signal_handlers_disconnect_by_func (stack, mark_hidden_pages, NULL);
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (mark_hidden_pages), NULL);
  mark_hidden_pages (stack);
}

static gboolean
widget_mapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_STACK (widget) || ADW_IS_VIEW_STACK (widget))
    keep_hidden_pages_marked (widget);
  else if (is_nameless_menu_item (widget))
    name_menu_item (widget);
  return TRUE;
}

void
qs_compat_mend_accessibility (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                              widget_mapped_cb, NULL, NULL);
}

/* Questions */

#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance
#define alert_set_response_enabled adw_alert_dialog_set_response_enabled
#else
typedef AdwMessageDialog Alert;
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance
#define alert_set_response_enabled adw_message_dialog_set_response_enabled
#endif

GtkWidget *
qs_compat_new_alert (const QsQuestion *question)
{
  Alert *alert = g_object_new (ALERT_TYPE, "heading", question->heading, "body",
                               question->body != NULL ? question->body : "", "extra-child",
                               question->child, "close-response", "cancel", NULL);

  alert_add_response (alert, "cancel", _ ("_Cancel"));
  for (gsize i = 0; i < G_N_ELEMENTS (question->answers) && question->answers[i].id != NULL; i++) {
    const QsAnswer *answer = &question->answers[i];

    alert_add_response (alert, answer->id, answer->label);
    alert_set_response_appearance (alert, answer->id, answer->appearance);
    if (answer->appearance == ADW_RESPONSE_SUGGESTED)
      g_object_set (alert, "default-response", answer->id, NULL);
  }
  return GTK_WIDGET (alert);
}

void
qs_compat_enable_answer (GtkWidget *child, const char *id, gboolean enabled)
{
  alert_set_response_enabled ((Alert *) gtk_widget_get_ancestor (child, ALERT_TYPE), id, enabled);
}

#if ADW_CHECK_VERSION(1, 5, 0)

/* If its window is resized while a dialog closes, libadwaita frees it in the middle of its layout.
 */
static void
keep_until_idle_cb (GtkWidget *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

#endif

void
qs_compat_present (GtkWidget *dialog, GtkWidget *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  if (ADW_IS_DIALOG (dialog)) {
    g_signal_connect (dialog, "unmap", G_CALLBACK (keep_until_idle_cb), NULL);
    adw_dialog_present (ADW_DIALOG (dialog), parent);
    return;
  }
#endif
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Choosing files. Each way takes over the task, and returns the list of files or NULL to it. */

#if GTK_CHECK_VERSION(4, 10, 0)

static void
opened_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GListModel *files = gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (source), result, NULL);

  g_task_return_pointer (task, files, files != NULL ? g_object_unref : NULL);
}

/* @file may be NULL. */
static void
return_file (GTask *task, GFile *file)
{
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  if (file != NULL)
    g_list_store_append (files, file);
  g_task_return_pointer (task, files, g_object_unref);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (source), result, NULL);

  return_file (task, file);
}

static void
folder_selected_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GFile) folder =
      gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (source), result, NULL);

  return_file (task, folder);
}

static void
show_chooser (GtkWindow *parent, const QsFileRequest *request, GFile *folder, GTask *task)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", request->title, "filters", request->filters,
                    "initial-folder", folder, "initial-name", request->name, NULL);

  if (request->name != NULL)
    gtk_file_dialog_save (dialog, parent, NULL, saved_cb, task);
  else if (request->wants_folder)
    gtk_file_dialog_select_folder (dialog, parent, NULL, folder_selected_cb, task);
  else
    gtk_file_dialog_open_multiple (dialog, parent, NULL, opened_cb, task);
}

#else

static void
chooser_response_cb (GtkFileChooser *dialog, int response, GTask *task)
{
  if (response == GTK_RESPONSE_ACCEPT)
    g_task_return_pointer (task, gtk_file_chooser_get_files (dialog), g_object_unref);
  else
    g_task_return_pointer (task, NULL, NULL);
  g_object_unref (dialog);
  g_object_unref (task);
}

static GtkFileChooserAction
choose_action (const QsFileRequest *request)
{
  if (request->name != NULL)
    return GTK_FILE_CHOOSER_ACTION_SAVE;
  return request->wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                               : GTK_FILE_CHOOSER_ACTION_OPEN;
}

static void
show_chooser (GtkWindow *parent, const QsFileRequest *request, GFile *folder, GTask *task)
{
  gboolean saves = request->name != NULL;
  guint n_filters = request->filters != NULL ? g_list_model_get_n_items (request->filters) : 0;
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (request->title, parent, choose_action (request), NULL, NULL));

  for (guint i = 0; i < n_filters; i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

    gtk_file_chooser_add_filter (dialog, filter);
  }
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (dialog, folder, NULL);
  if (saves)
    gtk_file_chooser_set_current_name (dialog, request->name);
  else if (!request->wants_folder)
    gtk_file_chooser_set_select_multiple (dialog, TRUE);

  g_signal_connect (dialog, "response", G_CALLBACK (chooser_response_cb), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
qs_compat_choose_files_async (GtkWindow *parent, const QsFileRequest *request,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GFile) folder = request->beside != NULL ? g_file_get_parent (request->beside) : NULL;
  GTask *task = g_task_new (parent, NULL, callback, user_data);

  if (folder != NULL && g_file_is_native (folder) && !g_file_query_exists (folder, NULL))
    g_clear_object (&folder);
  g_task_set_source_tag (task, qs_compat_choose_files_async);
  show_chooser (parent, request, folder, task);
}

GListModel *
qs_compat_choose_files_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_compat_choose_files_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}
