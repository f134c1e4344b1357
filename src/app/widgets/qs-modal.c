#include "qs-modal.h"

#define HEADER_HEIGHT 48
#define HOST_KEY "qs-modal-host"

G_DEFINE_INTERFACE (QsModalHost, qs_modal_host, GTK_TYPE_WINDOW)

static void
qs_modal_host_default_init (QsModalHostInterface *iface)
{
}

/* Telling the host */

static QsModalHost *
find_host (GtkWidget *parent)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));

  while (window != NULL && !QS_IS_MODAL_HOST (window))
    window = gtk_window_get_transient_for (window);
  return QS_MODAL_HOST (window);
}

static void
release_host (gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr (QsModalHost) host = g_weak_ref_get (reference);

  g_weak_ref_clear (reference);
  if (host != NULL)
    QS_MODAL_HOST_GET_IFACE (host)->modal_closed (host);
}

/* The modal lasts until end_modal(), or else as long as @owner. */
static void
begin_modal (GObject *owner, GtkWidget *parent)
{
  QsModalHost *host = find_host (parent);
  if (host == NULL)
    return;

  GWeakRef *reference = g_new0 (GWeakRef, 1);
  g_weak_ref_init (reference, host);
  QS_MODAL_HOST_GET_IFACE (host)->modal_opened (host);
  g_object_set_data_full (owner, HOST_KEY, reference, release_host);
}

static void
end_modal (GObject *owner)
{
  g_object_set_data (owner, HOST_KEY, NULL);
}

/* Dialogs */

/* A dialog that cannot be resized is as high as its form, which scrolls beyond a limit. */
static void
limit_form (AdwWindow *dialog, int height)
{
  GtkWidget *form = gtk_widget_get_last_child (adw_window_get_content (dialog));

  if (GTK_IS_SCROLLED_WINDOW (form))
    gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (form),
                                                MAX (height - HEADER_HEIGHT, 1));
}

static void
fit_over (AdwWindow *dialog, GtkWidget *window)
{
  int window_width = gtk_widget_get_width (window);
  int window_height = gtk_widget_get_height (window);
  int width = 0;
  int height = 0;

  if (window_width == 0)
    return;

  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (dialog), MIN (width, window_width),
                               MIN (height, window_height));
  if (!gtk_window_get_resizable (GTK_WINDOW (dialog)))
    limit_form (dialog, window_height);
}

/* Older GTK leaves a closed dialog pointing at its parent, which it may outlive. */
static void
forget_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

void
qs_modal_present (GtkWidget *dialog, GtkWidget *parent)
{
  g_return_if_fail (GTK_IS_WIDGET (dialog));
  g_return_if_fail (GTK_IS_WIDGET (parent));

  begin_modal (G_OBJECT (dialog), parent);
  if (GTK_IS_WINDOW (dialog) && !gtk_window_get_modal (GTK_WINDOW (dialog)))
    end_modal (G_OBJECT (dialog));
  else
    g_signal_connect (dialog, "unmap", G_CALLBACK (end_modal), NULL);

  if (GTK_IS_WINDOW (dialog))
    g_signal_connect_after (dialog, "unrealize", G_CALLBACK (forget_parent_cb), NULL);
  if (ADW_IS_WINDOW (dialog))
    fit_over (ADW_WINDOW (dialog), GTK_WIDGET (gtk_widget_get_root (parent)));
  qs_compat_present (dialog, parent);
}

/* Questions */

typedef struct {
  GTask *task;
  GtkWidget *alert;
  GtkWindow *window; /* Held only from the answer on, since it owns the alert. */
  const char *answer;
  guint idle_source;
} Asking;

static void
deliver_answer_cb (gpointer data)
{
  g_autofree Asking *asking = data;

  g_signal_handlers_disconnect_by_data (asking->alert, asking);
  end_modal (G_OBJECT (asking->alert));
  g_object_unref (asking->alert);

  g_task_return_pointer (asking->task, (gpointer) asking->answer, NULL);
  g_object_unref (asking->task);
}

/* Whoever asked may destroy the window, which the alert does not survive. So the alert goes first.
 */
static void
alert_closed_cb (Asking *asking)
{
  if (asking->idle_source == 0)
    asking->idle_source = g_idle_add_once (deliver_answer_cb, asking);
}

static void
alert_answered_cb (Asking *asking, const char *response)
{
  asking->answer = g_intern_string (response);
  g_task_set_task_data (asking->task, g_object_ref (asking->window), g_object_unref);
  alert_closed_cb (asking);
}

void
qs_modal_ask_async (GtkWidget *parent, const QsQuestion *question, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));
  g_return_if_fail (question != NULL);

  Asking *asking = g_new0 (Asking, 1);

  asking->task = g_task_new (NULL, NULL, callback, user_data);
  g_task_set_source_tag (asking->task, qs_modal_ask_async);
  asking->window = GTK_WINDOW (gtk_widget_get_root (parent));
  asking->alert = g_object_ref_sink (qs_compat_new_alert (question));
  g_signal_connect_swapped (asking->alert, "response", G_CALLBACK (alert_answered_cb), asking);
  g_signal_connect_swapped (asking->alert, "unmap", G_CALLBACK (alert_closed_cb), asking);

  qs_modal_present (asking->alert, parent);
  if (question->child != NULL)
    gtk_widget_grab_focus (question->child);
}

const char *
qs_modal_ask_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_modal_ask_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

/* Choosing files */

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GListModel) files = qs_compat_choose_files_finish (result);
  gboolean is_still_open = gtk_widget_get_visible (GTK_WIDGET (source));

  end_modal (G_OBJECT (task));
  if (files != NULL && g_list_model_get_n_items (files) > 0 && is_still_open)
    g_task_return_pointer (task, g_steal_pointer (&files), g_object_unref);
  else
    g_task_return_pointer (task, NULL, NULL);
}

void
qs_modal_choose_files_async (GtkWindow *parent, const QsFileRequest *request,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));
  g_return_if_fail (request != NULL);

  GTask *task = g_task_new (parent, NULL, callback, user_data);

  g_task_set_source_tag (task, qs_modal_choose_files_async);
  begin_modal (G_OBJECT (task), GTK_WIDGET (parent));
  qs_compat_choose_files_async (parent, request, files_chosen_cb, task);
}

GListModel *
qs_modal_choose_files_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_modal_choose_files_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GFile *
qs_modal_choose_file_finish (GAsyncResult *result)
{
  g_autoptr (GListModel) files = qs_modal_choose_files_finish (result);

  return files != NULL ? g_list_model_get_item (files, 0) : NULL;
}

/* Printing */

void
qs_modal_print (GtkPrintOperation *operation, GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_PRINT_OPERATION (operation));
  g_return_if_fail (GTK_IS_WINDOW (parent));

  begin_modal (G_OBJECT (operation), GTK_WIDGET (parent));
  g_signal_connect (operation, "done", G_CALLBACK (end_modal), NULL);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
