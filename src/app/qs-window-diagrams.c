/* Exporting, printing and copying the current game. */
#include "qs-compat.h"
#include "qs-diagram-dialog.h"
#include "qs-dialog.h"
#include "qs-file.h"
#include "qs-sgf.h"
#include "qs-window-private.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 200
#define PRINT_MARGIN_MILLIMETRES 15

/* Exporting */

static void
end_export (QsWindow *self)
{
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->sheet, qs_go_sheet_free);
  g_clear_object (&self->exporting);
  qs_notice_bar_hide (self->notices, QS_NOTICE_EXPORTING);
  qs_window_update_actions (self);
}

static gboolean
show_progress_cb (gpointer user_data)
{
  QsWindow *self = user_data;
  guint count = self->sheet->figures->len;
  guint current = g_atomic_int_get (&self->sheet->n_drawn) + 1;
  g_autofree char *words =
      g_strdup_printf (_ ("Exporting figure %u of %u…"), MIN (current, count), count);

  qs_notice_bar_show (self->notices, QS_NOTICE_EXPORTING, words, _ ("Cancel"), "win.cancel-export");
  return G_SOURCE_CONTINUE;
}

/* The window leaves its sheet and format alone until this is over. */
static void
export_in_thread (GTask *task, gpointer window, gpointer file, GCancellable *cancellable)
{
  const QsWindow *self = window;
  g_autoptr (GBytes) contents = qs_go_sheet_export (self->sheet, self->format, cancellable);
  GError *error = NULL;

  if (contents == NULL || qs_file_replace (file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
exported_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  QsWindow *self = QS_WINDOW (window);
  g_autoptr (GError) error = NULL;

  end_export (self);
  g_application_release (g_application_get_default ());
  if (g_task_propagate_boolean (G_TASK (result), &error))
    qs_go_page_say (self->go_page, _ ("Diagram exported"));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    qs_window_report (self, _ ("Could not export the diagram. %s."), error->message);
}

static void
target_chosen_cb (GtkWindow *window, GFile *file)
{
  QsWindow *self = QS_WINDOW (window);

  if (file == NULL) {
    end_export (self);
    return;
  }

  /* A name with another ending says more than the dialog's choice. */
  g_autofree char *name = g_file_get_basename (file);
  qs_export_format_from_name (name, &self->format);
  self->sheet->wooden &= self->format == QS_EXPORT_PNG;

  g_application_hold (g_application_get_default ());
  self->exporting = g_cancellable_new ();
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, show_progress_cb, self);
  show_progress_cb (self);

  g_autoptr (GTask) task = g_task_new (self, self->exporting, exported_cb, NULL);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, export_in_thread);
}

static void
export_chosen_cb (QsWindow *self, QsDiagramDialog *dialog)
{
  self->sheet = qs_diagram_dialog_take_sheet (dialog);
  self->format = qs_diagram_dialog_get_format (dialog);
  qs_window_update_actions (self);

  g_autofree char *name =
      qs_go_document_suggest_name (self->document, qs_export_format_get_extension (self->format));
  QsFileRequest request = { _ ("Export Diagram"), NULL,
                            qs_go_document_get_origin (self->document)->file, name };
  qs_compat_choose_file (GTK_WINDOW (self), &request, target_chosen_cb);
}

static void
cancel_export_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_cancellable_cancel (QS_WINDOW (self)->exporting);
}

/* Printing */

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, QsGoSheet *sheet)
{
  qs_go_sheet_draw_page (sheet, gtk_print_context_get_cairo_context (context), page,
                         gtk_print_context_get_width (context),
                         gtk_print_context_get_height (context));
}

static void
printed_cb (QsWindow *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  qs_window_report (self, _ ("Could not print. %s."), error->message);
}

static void
print_chosen_cb (QsWindow *self, QsDiagramDialog *dialog)
{
  QsGoSheet *sheet = qs_diagram_dialog_take_sheet (dialog);
  g_autofree char *name = qs_go_document_dup_stem (self->document);
  g_autoptr (GtkPageSetup) page = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_page_setup_set_top_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_bottom_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_left_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);
  gtk_page_setup_set_right_margin (page, PRINT_MARGIN_MILLIMETRES, GTK_UNIT_MM);

  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", name, "n-pages", (int) qs_go_sheet_count_pages (sheet),
      "unit", GTK_UNIT_POINTS, "default-page-setup", page, "print-settings", settings,
      "embed-page-setup", TRUE, "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet, (GDestroyNotify) qs_go_sheet_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), sheet);
  g_signal_connect_object (operation, "done", G_CALLBACK (printed_cb), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self),
                           NULL);
}

static void
offer_diagram (QsWindow *self, gboolean printing)
{
  QsDiagramDialog *dialog =
      qs_diagram_dialog_new (GTK_WINDOW (self), qs_go_document_get_game (self->document), printing);

  g_signal_connect_object (dialog, "chosen",
                           printing ? G_CALLBACK (print_chosen_cb) : G_CALLBACK (export_chosen_cb),
                           self, G_CONNECT_SWAPPED);
  qs_dialog_present (dialog);
}

/* Copying */

void
qs_window_copy_png (QsWindow *self, GBytes *png)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
}

static QsGoSheet *
new_position_sheet (QsWindow *self)
{
  QsGoGame *game = qs_go_document_get_game (self->document);
  gboolean numbered = g_settings_get_boolean (self->settings, "show-move-numbers");
  QsGoSheet *sheet =
      qs_go_sheet_new (qs_go_figures_for_position (qs_go_game_get_cursor (game), numbered),
                       qs_go_game_get_root (game));

  sheet->wooden = TRUE;
  sheet->coordinates = g_settings_get_boolean (self->settings, "show-coordinates");
  return sheet;
}

static void
draw_in_thread (GTask *task, gpointer window, gpointer sheet, GCancellable *cancellable)
{
  g_task_return_pointer (task, qs_go_sheet_export (sheet, QS_EXPORT_PNG, NULL),
                         (GDestroyNotify) g_bytes_unref);
}

static void
drawn_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GBytes) png = g_task_propagate_pointer (G_TASK (result), NULL);

  qs_window_copy_png (QS_WINDOW (window), png);
  qs_go_page_say (QS_WINDOW (window)->go_page, _ ("Image copied"));
}

static void
copy_image (QsWindow *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, drawn_cb, NULL);

  g_task_set_task_data (task, new_position_sheet (self), (GDestroyNotify) qs_go_sheet_free);
  g_task_run_in_thread (task, draw_in_thread);
}

static void
copy_text_diagram (QsWindow *self)
{
  g_autoptr (QsGoSheet) sheet = new_position_sheet (self);
  g_autofree char *text = qs_go_figure_to_text (g_ptr_array_index (sheet->figures, 0));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  qs_go_page_say (self->go_page, _ ("Text diagram copied"));
}

static void
copy_record_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  qs_sgf_write (qs_go_game_get_root (qs_go_document_get_game (QS_WINDOW (self)->document)), text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text->str);
  qs_go_page_say (QS_WINDOW (self)->go_page, _ ("Game copied as SGF"));
}

/* Actions. All but printing also serve the Queens page. */

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  offer_diagram (self, TRUE);
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (qs_window_shows_go (self))
    offer_diagram (self, FALSE);
  else
    qs_window_export_queens (self,
                             g_str_equal (g_action_get_name (G_ACTION (action)), "export-text"));
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean as_text = g_str_equal (g_action_get_name (G_ACTION (action)), "copy-diagram");

  if (qs_window_shows_go (self))
    (as_text ? copy_text_diagram : copy_image) (self);
  else
    qs_window_copy_queens (self, as_text);
}

void
qs_window_init_diagrams (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = export_cb },
    { .name = "export-text", .activate = export_cb },
    { .name = "cancel-export", .activate = cancel_export_cb },
    { .name = "print", .activate = print_cb },
    { .name = "copy-image", .activate = copy_cb },
    { .name = "copy-diagram", .activate = copy_cb },
    { .name = "copy-record", .activate = copy_record_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
