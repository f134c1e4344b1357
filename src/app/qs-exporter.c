#include "qs-exporter.h"

#include "qs-action.h"
#include "qs-diagram-dialog.h"
#include "qs-export-job.h"
#include "qs-modal.h"
#include "qs-sgf.h"

#include <glib/gi18n.h>
#include <string.h>

#define PROGRESS_MILLISECONDS 200
#define PRINT_MARGIN_MILLIMETRES 15

struct _QsExporter {
  GObject parent_instance;

  QsGoContext context;
  QsQueensPage *queens_page;
  QsExportJob *waiting; /* For the user to choose its file. */

  /* While a Go diagram is being written, which can take long. Its job owns the sheet. */
  QsGoSheet *sheet;
  GCancellable *writing;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (QsExporter, qs_exporter, G_TYPE_OBJECT)

static gboolean
shows_go (QsExporter *self)
{
  return qs_go_session_is_shown (self->context.session);
}

static GdkClipboard *
get_clipboard (QsExporter *self)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (self->context.window));
}

static GtkWidget *
new_diagram_dialog (QsExporter *self, gboolean for_printing)
{
  return qs_diagram_dialog_new (qs_go_session_get_game (self->context.session), for_printing,
                                gtk_widget_get_width (GTK_WIDGET (self->context.window)));
}

static void
update_actions (QsExporter *self)
{
  GActionMap *actions = self->context.actions;
  gboolean is_free = self->waiting == NULL;

  qs_action_set_enabled (actions, "export", is_free && (!shows_go (self) || self->sheet == NULL));
  qs_action_set_enabled (actions, "export-text", is_free && !shows_go (self));
  qs_action_set_enabled (actions, "print", shows_go (self));
  qs_action_set_enabled (actions, "copy-record", shows_go (self));
}

/* Progress */

static gboolean
show_progress_cb (gpointer user_data)
{
  QsExporter *self = user_data;
  guint count = self->sheet->figures->len;
  guint current = g_atomic_int_get (&self->sheet->n_drawn) + 1;
  g_autofree char *words =
      g_strdup_printf (_ ("Exporting figure %u of %u…"), MIN (current, count), count);

  qs_notice_bar_show (self->context.notices, QS_NOTICE_EXPORTING, words, _ ("Cancel"),
                      "win.cancel-export");
  return G_SOURCE_CONTINUE;
}

static void
begin_progress (QsExporter *self, QsGoSheet *sheet)
{
  self->sheet = sheet;
  self->writing = g_cancellable_new ();
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, show_progress_cb, self);
  show_progress_cb (self);
  update_actions (self);
}

static void
end_progress (QsExporter *self)
{
  self->sheet = NULL;
  g_clear_object (&self->writing);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_EXPORTING);
  update_actions (self);
}

static void
cancel_export_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_cancellable_cancel (QS_EXPORTER (user_data)->writing);
}

/* Running a job */

static void
copy_to_clipboard (QsExporter *self, const QsExportJob *job, GBytes *contents)
{
  if (job->as_text) {
    g_autofree char *text =
        g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));

    gdk_clipboard_set_text (get_clipboard (self), text);
  } else {
    g_autoptr (GdkContentProvider) image =
        gdk_content_provider_new_for_bytes ("image/png", contents);

    gdk_clipboard_set_content (get_clipboard (self), image);
  }
}

static const char *
describe_success (const QsExportJob *job)
{
  if (job->file != NULL)
    return job->sheet != NULL ? _ ("Diagram exported") : _ ("Board exported");
  if (job->as_text)
    return job->sheet != NULL ? _ ("Text diagram copied") : _ ("Text copied");
  return _ ("Image copied");
}

static void
report_failure (QsExporter *self, const QsExportJob *job, const GError *error)
{
  if (job->sheet != NULL)
    qs_notice_bar_report (self->context.notices, QS_NOTICE_FAILURE,
                          _ ("Could not export the diagram. %s."), error->message);
  else
    qs_notice_bar_report (self->context.notices, QS_NOTICE_FAILURE,
                          _ ("Could not export the board. %s."), error->message);
}

static void
job_done_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsExporter *self = user_data;
  const QsExportJob *job = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = qs_export_job_run_finish (result, &job, &error);
  gboolean is_closed = gtk_window_get_application (self->context.window) == NULL;

  if (job->sheet != NULL && job->sheet == self->sheet)
    end_progress (self);
  if (is_closed || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (contents == NULL) {
    report_failure (self, job, error);
    return;
  }

  if (job->file == NULL)
    copy_to_clipboard (self, job, contents);
  if (job->sheet != NULL)
    qs_go_page_say (self->context.page, describe_success (job));
  else
    qs_queens_page_say (self->queens_page, describe_success (job));
}

/* Takes over @job. */
static void
run_job (QsExporter *self, QsExportJob *job)
{
  GCancellable *cancellable = NULL;

  if (job->sheet != NULL && job->file != NULL) {
    begin_progress (self, job->sheet);
    cancellable = self->writing;
  }
  qs_export_job_run_async (job, G_OBJECT (self->context.window), cancellable, job_done_cb, self);
}

/* Files */

/* The ending of the file's name has the last word on the format. Returns FALSE if that leaves none.
 */
static gboolean
choose_format (QsExportJob *job)
{
  g_autofree char *name = g_file_get_basename (job->file);

  if (job->as_text)
    return TRUE;

  gboolean is_known = qs_export_format_from_name (name, &job->format);
  if (job->picture != NULL)
    return is_known || strchr (name, '.') == NULL;

  if (job->format != QS_EXPORT_PNG)
    job->sheet->wooden = FALSE;
  return TRUE;
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsExporter *self = user_data;
  g_autoptr (QsExportJob) job = g_steal_pointer (&self->waiting);

  update_actions (self);
  job->file = qs_modal_choose_file_finish (result);
  if (job->file == NULL)
    return;

  if (choose_format (job))
    run_job (self, g_steal_pointer (&job));
  else
    qs_queens_page_say (self->queens_page,
                        _ ("Not exported: the name must end in .png, .svg or .pdf"));
}

/* Takes over @job. */
static void
choose_file (QsExporter *self, QsExportJob *job, const QsFileRequest *request)
{
  if (self->waiting != NULL) {
    qs_export_job_free (job);
    return;
  }
  self->waiting = job;
  update_actions (self);
  qs_modal_choose_files_async (self->context.window, request, file_chosen_cb, self);
}

static void
export_chosen_cb (QsExporter *self, QsDiagramDialog *dialog)
{
  QsGoDocument *document = qs_go_session_get_document (self->context.session);
  QsExportJob *job = qs_export_job_new_for_go (qs_diagram_dialog_take_sheet (dialog));

  job->format = qs_diagram_dialog_get_format (dialog);

  g_autofree char *name =
      qs_go_document_suggest_name (document, qs_export_format_get_extension (job->format));
  QsFileRequest request = {
    .title = _ ("Export Diagram"),
    .beside = qs_go_document_get_origin (document)->file,
    .name = name,
  };
  choose_file (self, job, &request);
}

static void
export_go (QsExporter *self)
{
  GtkWidget *dialog = new_diagram_dialog (self, FALSE);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (export_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  qs_modal_present (dialog, GTK_WIDGET (self->context.window));
}

static void
export_queens (QsExporter *self, gboolean as_text)
{
  QsQueensPicture *picture = qs_queens_page_take_picture (self->queens_page);
  if (picture == NULL)
    return;

  /* Translators: the name of a file, without its ending. */
  g_autofree char *stem = g_strdup_printf (_ ("%d queens"), qs_queens_picture_get_size (picture));
  g_autofree char *name = g_strconcat (stem, as_text ? ".txt" : ".png", NULL);
  QsFileRequest request = {
    .title = as_text ? _ ("Export Text") : _ ("Export as PNG, SVG or PDF"),
    .name = name,
  };
  QsExportJob *job = qs_export_job_new_for_queens (picture);

  job->as_text = as_text;
  choose_file (self, job, &request);
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsExporter *self = user_data;

  if (shows_go (self))
    export_go (self);
  else
    export_queens (self, FALSE);
}

static void
export_text_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  export_queens (QS_EXPORTER (user_data), TRUE);
}

/* Printing */

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, QsGoSheet *sheet)
{
  qs_go_sheet_draw_page (sheet, gtk_print_context_get_cairo_context (context), page,
                         gtk_print_context_get_width (context),
                         gtk_print_context_get_height (context));
}

/* Takes over @sheet. */
static GtkPrintOperation *
new_print_operation (QsGoSheet *sheet, const char *name)
{
  g_autoptr (GtkPageSetup) page = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_page_setup_set_top_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_bottom_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_left_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_right_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);

  GtkPrintOperation *operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", name, "n-pages", (int) qs_go_sheet_count_pages (sheet),
      "unit", GTK_UNIT_POINTS, "default-page-setup", page, "print-settings", settings,
      "embed-page-setup", TRUE, "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet, (GDestroyNotify) qs_go_sheet_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), sheet);
  return operation;
}

static void
printed_cb (QsExporter *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  qs_notice_bar_report (self->context.notices, QS_NOTICE_FAILURE, _ ("Could not print. %s."),
                        error->message);
}

static void
print_chosen_cb (QsExporter *self, QsDiagramDialog *dialog)
{
  g_autofree char *name =
      qs_go_document_dup_stem (qs_go_session_get_document (self->context.session));
  g_autoptr (GtkPrintOperation) operation =
      new_print_operation (qs_diagram_dialog_take_sheet (dialog), name);

  g_signal_connect_object (operation, "done", G_CALLBACK (printed_cb), self, G_CONNECT_SWAPPED);
  qs_modal_print (operation, self->context.window);
}

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsExporter *self = user_data;
  GtkWidget *dialog = new_diagram_dialog (self, TRUE);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (print_chosen_cb), self, G_CONNECT_SWAPPED);
  qs_modal_present (dialog, GTK_WIDGET (self->context.window));
}

/* The clipboard */

static QsGoSheet *
new_position_sheet (QsGoSession *session)
{
  GSettings *settings = qs_go_session_get_settings (session);
  QsGoGame *game = qs_go_session_get_game (session);
  gboolean numbered = g_settings_get_boolean (settings, "show-move-numbers");
  GPtrArray *figures = qs_go_figures_for_position (qs_go_game_get_cursor (game), numbered);
  QsGoSheet *sheet = qs_go_sheet_new (figures, qs_go_game_get_root (game));

  sheet->wooden = TRUE;
  sheet->coordinates = g_settings_get_boolean (settings, "show-coordinates");
  return sheet;
}

/* Returns NULL if the page in front has no board to show. */
static QsExportJob *
new_job_for_board (QsExporter *self)
{
  if (shows_go (self))
    return qs_export_job_new_for_go (new_position_sheet (self->context.session));

  QsQueensPicture *picture = qs_queens_page_take_picture (self->queens_page);
  return picture != NULL ? qs_export_job_new_for_queens (picture) : NULL;
}

static void
copy_board (QsExporter *self, gboolean as_text)
{
  QsExportJob *job = new_job_for_board (self);
  if (job == NULL)
    return;

  job->as_text = as_text;
  run_job (self, job);
}

static void
copy_image_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  copy_board (QS_EXPORTER (user_data), FALSE);
}

static void
copy_diagram_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  copy_board (QS_EXPORTER (user_data), TRUE);
}

static void
copy_record_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsExporter *self = user_data;
  g_autoptr (GString) text = g_string_new (NULL);

  qs_sgf_write (qs_go_game_get_root (qs_go_session_get_game (self->context.session)), text);
  gdk_clipboard_set_text (get_clipboard (self), text->str);
  qs_go_page_say (self->context.page, _ ("Game copied as SGF"));
}

/* GObject. Every job keeps the window alive, so none is left when this goes. */

static void
qs_exporter_class_init (QsExporterClass *klass)
{
}

static void
qs_exporter_init (QsExporter *self)
{
}

QsExporter *
qs_exporter_new (const QsGoContext *context)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = export_cb },
    { .name = "export-text", .activate = export_text_cb },
    { .name = "cancel-export", .activate = cancel_export_cb },
    { .name = "print", .activate = print_cb },
    { .name = "copy-image", .activate = copy_image_cb },
    { .name = "copy-diagram", .activate = copy_diagram_cb },
    { .name = "copy-record", .activate = copy_record_cb },
  };

  g_return_val_if_fail (context != NULL, NULL);

  QsExporter *self = g_object_new (QS_TYPE_EXPORTER, NULL);

  self->context = *context;
  g_action_map_add_action_entries (context->actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (context->session, "notify::shown", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  return self;
}

void
qs_exporter_set_queens_page (QsExporter *self, QsQueensPage *page)
{
  g_return_if_fail (QS_IS_EXPORTER (self));
  g_return_if_fail (QS_IS_QUEENS_PAGE (page));

  self->queens_page = page;
}
