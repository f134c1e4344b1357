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

gboolean
qs_compat_is_out_of_sight (GdkToplevel *window)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gdk_toplevel_get_state (window) & GDK_TOPLEVEL_STATE_SUSPENDED)
    return TRUE;
#endif
  return (gdk_toplevel_get_state (window) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0;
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
  qs_widget_set_accessible_name (window, gtk_window_get_title (window));
  qs_widget_set_accessible_description (window, "");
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
  qs_widget_set_accessible_description (window, gtk_window_get_title (window));
  qs_widget_set_accessible_name (window, name);
  g_signal_handlers_disconnect_by_func (window, restore_name_cb, NULL);
  g_signal_connect (window, "notify::title", G_CALLBACK (restore_name_cb), NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (restore_name_cb), NULL);
}

#endif

void
qs_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  GObject *about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, properties);
  adw_dialog_present (ADW_DIALOG (about), GTK_WIDGET (parent));
#else
  GObject *about = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, properties);
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
#endif
  va_end (properties);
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

/* Questions */

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance
#else
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance
#endif

typedef struct {
  QsAnswerFunc answered;
  gpointer user_data;
  GtkWidget *parent;
  GtkWidget *child;
  const char *answer;
} Asker;

static void
deliver_cb (gpointer data)
{
  g_autofree Asker *asker = data;

  asker->answered (asker->answer, asker->user_data);
  g_clear_object (&asker->child);
  g_object_unref (asker->parent);
}

/* The answer may destroy the parent, which the alert does not survive. So the alert goes first. */
static void
response_cb (GObject *alert, const char *response, const Asker *asker)
{
  Asker *copy = g_memdup2 (asker, sizeof (Asker));

  copy->answer = g_intern_string (response);
  g_object_ref (copy->parent);
  if (copy->child != NULL)
    g_object_ref (copy->child);
  g_idle_add_once (deliver_cb, copy);
}

void
qs_compat_ask (GtkWidget *parent, const QsQuestion *question, QsAnswerFunc answered,
               gpointer user_data)
{
  gpointer alert = g_object_new (ALERT_TYPE, "heading", question->heading, "body",
                                 question->body != NULL ? question->body : "", "extra-child",
                                 question->child, "close-response", "cancel", NULL);
  Asker *asker =
      g_memdup2 (&(Asker){ answered, user_data, parent, question->child, NULL }, sizeof (Asker));

  alert_add_response (alert, "cancel", _ ("_Cancel"));
  for (gsize i = 0; i < G_N_ELEMENTS (question->answers) && question->answers[i].id != NULL; i++) {
    alert_add_response (alert, question->answers[i].id, question->answers[i].label);
    alert_set_response_appearance (alert, question->answers[i].id, question->answers[i].appearance);
    if (question->answers[i].appearance == ADW_RESPONSE_SUGGESTED)
      g_object_set (alert, "default-response", question->answers[i].id, NULL);
  }
  g_object_set_data_full (alert, "asker", asker, g_free);
  g_signal_connect (alert, "response", G_CALLBACK (response_cb), asker);

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (alert, parent);
#else
  gtk_window_set_transient_for (alert, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (alert);
#endif
  if (question->child != NULL)
    gtk_widget_grab_focus (question->child);
}

/* Choosing files */

typedef struct {
  GtkWindow *parent;
  QsFileFunc chosen;
} Chooser;

/* Takes over @files, which may be NULL. */
static void
finish_choosing (Chooser *chooser, GListModel *files)
{
  guint count = files != NULL ? g_list_model_get_n_items (files) : 0;

  /* The window may have been closed in the meantime. */
  for (guint i = 0; i < MAX (count, 1) && gtk_widget_get_visible (GTK_WIDGET (chooser->parent));
       i++) {
    g_autoptr (GFile) file = count > 0 ? g_list_model_get_item (files, i) : NULL;

    chooser->chosen (chooser->parent, file);
  }
  g_clear_object (&files);
  g_object_unref (chooser->parent);
  g_free (chooser);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
opened_cb (GObject *dialog, GAsyncResult *result, gpointer chooser)
{
  finish_choosing (chooser,
                   gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
saved_cb (GObject *dialog, GAsyncResult *result, gpointer chooser)
{
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  if (file != NULL)
    g_list_store_append (files, file);
  finish_choosing (chooser, G_LIST_MODEL (files));
}

static void
show_chooser (Chooser *chooser, const QsFileRequest *request, GFile *folder)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", request->title, "filters", request->filters,
                    "initial-folder", folder, "initial-name", request->name, NULL);

  if (request->name != NULL)
    gtk_file_dialog_save (dialog, chooser->parent, NULL, saved_cb, chooser);
  else
    gtk_file_dialog_open_multiple (dialog, chooser->parent, NULL, opened_cb, chooser);
}

#else

static void
chooser_response_cb (GtkFileChooser *dialog, int response, Chooser *chooser)
{
  finish_choosing (chooser,
                   response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (dialog) : NULL);
  g_object_unref (dialog);
}

static void
show_chooser (Chooser *chooser, const QsFileRequest *request, GFile *folder)
{
  gboolean saves = request->name != NULL;
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      request->title, chooser->parent,
      saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));

  for (guint i = 0; request->filters != NULL && i < g_list_model_get_n_items (request->filters);
       i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

    gtk_file_chooser_add_filter (dialog, filter);
  }
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (dialog, folder, NULL);
  if (saves)
    gtk_file_chooser_set_current_name (dialog, request->name);
  else
    gtk_file_chooser_set_select_multiple (dialog, TRUE);

  g_signal_connect (dialog, "response", G_CALLBACK (chooser_response_cb), chooser);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
qs_compat_choose_file (GtkWindow *parent, const QsFileRequest *request, QsFileFunc chosen)
{
  g_autoptr (GFile) folder = request->beside != NULL ? g_file_get_parent (request->beside) : NULL;

  show_chooser (g_memdup2 (&(Chooser){ g_object_ref (parent), chosen }, sizeof (Chooser)), request,
                folder);
}
