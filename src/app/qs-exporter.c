#include "qs-exporter.h"

#include "qs-action.h"
#include "qs-diagram-dialog.h"
#include "qs-export-job.h"
#include "qs-modal.h"
#include "qs-queens-puzzle-sheet-dialog.h"
#include "qs-queens-puzzle-sheet.h"
#include "qs-queens-sheet-dialog.h"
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

  /* While a sheet of either game is being written, which can take long. Its task owns the job. */
  const QsExportJob *long_job;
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
  gboolean can_write_sheet = is_free && self->long_job == NULL;

  qs_action_set_enabled (actions, "export", shows_go (self) ? can_write_sheet : is_free);
  qs_action_set_enabled (actions, "export-text", is_free && !shows_go (self));
  qs_action_set_enabled (actions, "export-solutions", can_write_sheet && !shows_go (self));
  qs_action_set_enabled (actions, "print-puzzles", !shows_go (self));
  qs_action_set_enabled (actions, "copy-record", shows_go (self));
}

/* Progress */

static char *
describe_progress (const QsExportJob *job)
{
  if (job->solutions != NULL)
    return g_strdup_printf (_ ("Exporting solution %u of %u…"),
                            (guint) g_atomic_int_get (&job->solutions->n_drawn) + 1,
                            job->solutions->solutions->len);

  guint count = job->sheet->figures->len;
  guint current = g_atomic_int_get (&job->sheet->n_drawn) + 1;

  return g_strdup_printf (_ ("Exporting figure %u of %u…"), MIN (current, count), count);
}

static gboolean
show_progress_cb (gpointer user_data)
{
  QsExporter *self = user_data;
  g_autofree char *words = describe_progress (self->long_job);

  qs_notice_bar_show (self->context.notices, QS_NOTICE_EXPORTING, words, _ ("Cancel"),
                      "win.cancel-export");
  return G_SOURCE_CONTINUE;
}

static void
begin_progress (QsExporter *self, const QsExportJob *job)
{
  self->long_job = job;
  self->writing = g_cancellable_new ();
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, show_progress_cb, self);
  show_progress_cb (self);
  update_actions (self);
}

static void
end_progress (QsExporter *self)
{
  self->long_job = NULL;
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
  if (job->solutions != NULL)
    return _ ("Solutions exported");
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
  else if (job->solutions != NULL)
    qs_notice_bar_report (self->context.notices, QS_NOTICE_FAILURE,
                          _ ("Could not export the solutions. %s."), error->message);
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

  if (job == self->long_job)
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

  if (job->picture == NULL && job->file != NULL) {
    begin_progress (self, job);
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
  if (job->sheet == NULL)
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

  g_autofree char *stem = qs_queens_picture_dup_name (picture);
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

static void
export_solutions_chosen_cb (QsExporter *self, QsQueensSheetDialog *dialog)
{
  QsQueensSheet *sheet = qs_queens_sheet_dialog_take_sheet (dialog);
  g_autofree char *stem = qs_queens_sheet_dup_name (sheet);
  g_autofree char *name = g_strconcat (stem, ".pdf", NULL);
  QsFileRequest request = { .title = _ ("Export as PNG, SVG or PDF"), .name = name };

  choose_file (self, qs_export_job_new_for_solutions (sheet), &request);
}

static void
export_solutions_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsExporter *self = user_data;
  GtkWidget *dialog = qs_queens_page_new_sheet_dialog (self->queens_page, FALSE);

  if (dialog == NULL) {
    qs_queens_page_say (self->queens_page, _ ("This board has no list of solutions"));
    return;
  }
  g_signal_connect_object (dialog, "sheet-chosen", G_CALLBACK (export_solutions_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  qs_modal_present (dialog, GTK_WIDGET (self->context.window));
}

/* Printing */

static void
draw_go_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, QsGoSheet *sheet)
{
  qs_go_sheet_draw_page (sheet, gtk_print_context_get_cairo_context (context), page,
                         gtk_print_context_get_width (context),
                         gtk_print_context_get_height (context));
}

static void
draw_solutions_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page,
                        QsQueensSheet *sheet)
{
  qs_queens_sheet_draw_page (sheet, gtk_print_context_get_cairo_context (context), page,
                             gtk_print_context_get_width (context),
                             gtk_print_context_get_height (context));
}

static void
draw_puzzles_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      GArray *puzzles)
{
  qs_queens_puzzle_sheet_draw_page (puzzles, gtk_print_context_get_cairo_context (context), page,
                                    gtk_print_context_get_width (context),
                                    gtk_print_context_get_height (context));
}

static void
draw_board_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page,
                    QsQueensPicture *picture)
{
  qs_queens_picture_draw_page (picture, gtk_print_context_get_cairo_context (context),
                               gtk_print_context_get_width (context),
                               gtk_print_context_get_height (context));
}

static GtkPrintOperation *
new_print_operation (const char *name, guint n_pages)
{
  g_autoptr (GtkPageSetup) page = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_page_setup_set_top_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_bottom_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_left_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_right_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);

  return g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "n-pages", (int) n_pages, "unit",
                       GTK_UNIT_POINTS, "default-page-setup", page, "print-settings", settings,
                       "embed-page-setup", TRUE, "show-progress", TRUE, "allow-async", TRUE, NULL);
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

/* Takes over @content, which @draw_page gets as its data. */
static void
print (QsExporter *self, const char *name, guint n_pages, GCallback draw_page, gpointer content,
       GDestroyNotify free_content)
{
  g_autoptr (GtkPrintOperation) operation = new_print_operation (name, n_pages);

  g_object_set_data_full (G_OBJECT (operation), "content", content, free_content);
  g_signal_connect (operation, "draw-page", draw_page, content);
  g_signal_connect_object (operation, "done", G_CALLBACK (printed_cb), self, G_CONNECT_SWAPPED);
  qs_modal_print (operation, self->context.window);
}

static void
print_chosen_cb (QsExporter *self, QsDiagramDialog *dialog)
{
  QsGoSheet *sheet = qs_diagram_dialog_take_sheet (dialog);
  g_autofree char *name =
      qs_go_document_dup_stem (qs_go_session_get_document (self->context.session));

  print (self, name, qs_go_sheet_count_pages (sheet), G_CALLBACK (draw_go_page_cb), sheet,
         (GDestroyNotify) qs_go_sheet_free);
}

static void
print_go (QsExporter *self)
{
  GtkWidget *dialog = new_diagram_dialog (self, TRUE);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (print_chosen_cb), self, G_CONNECT_SWAPPED);
  qs_modal_present (dialog, GTK_WIDGET (self->context.window));
}

/* Takes over @picture. */
static void
print_board (QsExporter *self, QsQueensPicture *picture)
{
  g_autofree char *name = qs_queens_picture_dup_name (picture);

  print (self, name, 1, G_CALLBACK (draw_board_page_cb), picture,
         (GDestroyNotify) qs_queens_picture_free);
}

static void
print_board_chosen_cb (QsExporter *self, QsQueensSheetDialog *dialog)
{
  print_board (self, qs_queens_sheet_dialog_take_board (dialog));
}

static void
print_solutions_chosen_cb (QsExporter *self, QsQueensSheetDialog *dialog)
{
  QsQueensSheet *sheet = qs_queens_sheet_dialog_take_sheet (dialog);
  g_autofree char *name = qs_queens_sheet_dup_name (sheet);

  print (self, name, qs_queens_sheet_count_pages (sheet), G_CALLBACK (draw_solutions_page_cb),
         sheet, (GDestroyNotify) qs_queens_sheet_free);
}

/* Without a list of solutions there is only the board, and nothing to ask. */
static void
print_queens (QsExporter *self)
{
  GtkWidget *dialog = qs_queens_page_new_sheet_dialog (self->queens_page, TRUE);

  if (dialog == NULL) {
    QsQueensPicture *picture = qs_queens_page_take_picture (self->queens_page);

    if (picture != NULL)
      print_board (self, picture);
    return;
  }
  g_signal_connect_object (dialog, "board-chosen", G_CALLBACK (print_board_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "sheet-chosen", G_CALLBACK (print_solutions_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  qs_modal_present (dialog, GTK_WIDGET (self->context.window));
}

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsExporter *self = user_data;

  if (shows_go (self))
    print_go (self);
  else
    print_queens (self);
}

static void
print_puzzles_chosen_cb (QsExporter *self, GArray *puzzles)
{
  print (self, _ ("Puzzles"), qs_queens_puzzle_sheet_count_pages (puzzles),
         G_CALLBACK (draw_puzzles_page_cb), g_array_ref (puzzles), (GDestroyNotify) g_array_unref);
}

static void
print_puzzles_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsExporter *self = user_data;
  GtkWidget *dialog =
      qs_queens_puzzle_sheet_dialog_new (qs_go_session_get_settings (self->context.session));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (print_puzzles_chosen_cb), self,
                           G_CONNECT_SWAPPED);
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
    { .name = "export-solutions", .activate = export_solutions_cb },
    { .name = "cancel-export", .activate = cancel_export_cb },
    { .name = "print", .activate = print_cb },
    { .name = "print-puzzles", .activate = print_puzzles_cb },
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
