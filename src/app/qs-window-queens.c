/* Exporting and copying the board of the Queens page. */
#include "qs-compat.h"
#include "qs-file.h"
#include "qs-window-private.h"

#include <glib/gi18n.h>

typedef struct {
  QsQueensPicture *picture;
  gboolean as_text;
  QsExportFormat format;
  GFile *file; /* Or else it goes to the clipboard. */
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  qs_queens_picture_free (job->picture);
  g_clear_object (&job->file);
  g_free (job);
}

static QsQueensPage *
get_page (QsWindow *self)
{
  return QS_QUEENS_PAGE (adw_bin_get_child (self->queens_bin));
}

static void
share_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (GBytes) contents = job->as_text ? qs_queens_picture_to_text (job->picture)
                                             : qs_queens_picture_export (job->picture, job->format);
  GError *error = NULL;

  if (job->file == NULL || qs_file_replace (job->file, contents, &error))
    g_task_return_pointer (task, g_steal_pointer (&contents), (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
copy (QsWindow *self, GBytes *contents, gboolean as_text)
{
  if (as_text) {
    g_autofree char *text =
        g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));

    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  } else {
    qs_window_copy_png (self, contents);
  }
  qs_queens_page_say (get_page (self), as_text ? _ ("Text copied") : _ ("Image copied"));
}

static void
shared_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  QsWindow *self = QS_WINDOW (window);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_task_propagate_pointer (G_TASK (result), &error);

  g_application_release (g_application_get_default ());
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;

  if (contents == NULL)
    qs_window_report (self, _ ("Could not export the board. %s."), error->message);
  else if (job->file == NULL)
    copy (self, contents, job->as_text);
  else
    qs_queens_page_say (get_page (self), _ ("Board exported"));
}

static void
share (QsWindow *self, gboolean as_text, QsExportFormat format, GFile *file)
{
  Job job = { qs_queens_page_take_picture (get_page (self)), as_text, format, NULL };

  if (job.picture == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, shared_cb, NULL);

  g_set_object (&job.file, file);
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_task_run_in_thread (task, share_in_thread);
}

static void
text_file_chosen_cb (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    share (QS_WINDOW (window), TRUE, QS_EXPORT_PNG, file);
}

static void
image_file_chosen_cb (GtkWindow *window, GFile *file)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  QsExportFormat format = QS_EXPORT_PNG;

  if (file == NULL)
    return;
  if (qs_export_format_from_name (name, &format) || strchr (name, '.') == NULL)
    share (QS_WINDOW (window), FALSE, format, file);
  else
    qs_queens_page_say (get_page (QS_WINDOW (window)),
                        _ ("Not exported: the name must end in .png, .svg or .pdf"));
}

void
qs_window_export_queens (QsWindow *self, gboolean as_text)
{
  QsQueensPicture *picture = qs_queens_page_take_picture (get_page (self));

  if (picture == NULL)
    return;

  /* Translators: the name of a file, without its ending. */
  g_autofree char *stem = g_strdup_printf (_ ("%d queens"), qs_queens_picture_get_size (picture));
  g_autofree char *name = g_strconcat (stem, as_text ? ".txt" : ".png", NULL);
  QsFileRequest request = { as_text ? _ ("Export Text") : _ ("Export as PNG, SVG or PDF"),
                            .name = name };

  qs_queens_picture_free (picture);
  qs_compat_choose_file (GTK_WINDOW (self), &request,
                         as_text ? text_file_chosen_cb : image_file_chosen_cb);
}

void
qs_window_copy_queens (QsWindow *self, gboolean as_text)
{
  share (self, as_text, QS_EXPORT_PNG, NULL);
}
