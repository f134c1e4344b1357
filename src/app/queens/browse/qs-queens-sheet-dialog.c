#include "qs-queens-sheet-dialog.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-cancellable.h"
#include "qs-queens-published.h"
#include "qs-spin.h"
#include "qs-task.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* In the order of the row. */
typedef enum {
  CONTENT_ALL,
  CONTENT_DISTINCT,
  CONTENT_BOARD,
} Content;

struct _QsQueensSheetDialog {
  AdwWindow parent_instance;

  int size; /* 0 until the controls have their first values. */
  QsQueensPicture *board;
  QsQueensSheet *sheet;
  GCancellable *search;  /* NULL unless solutions are being found. */
  gboolean is_confirmed; /* The user confirmed before the search ended. */

  GtkWidget *confirm_button;
  GtkLabel *confirm_label;
  GtkDrawingArea *preview;
  GtkSpinner *spinner;
  GtkLabel *summary;
  AdwComboRow *content_row;
  GtkStringList *contents;
  GtkWidget *first_row;
  GtkWidget *last_row;
  GtkSpinButton *first;
  GtkSpinButton *last;
};

G_DEFINE_FINAL_TYPE (QsQueensSheetDialog, qs_queens_sheet_dialog, ADW_TYPE_WINDOW)

enum {
  SHEET_CHOSEN,
  BOARD_CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static Content
get_content (QsQueensSheetDialog *self)
{
  return adw_combo_row_get_selected (self->content_row);
}

static QsQueensRange
get_range (QsQueensSheetDialog *self)
{
  return (QsQueensRange){
    .size = self->size,
    .list = get_content (self) == CONTENT_DISTINCT ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL,
    .first = gtk_spin_button_get_value_as_int (self->first),
    .last = gtk_spin_button_get_value_as_int (self->last),
  };
}

static void
draw_preview_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  QsQueensSheetDialog *self = user_data;
  double scale = MIN (width / QS_PAPER_WIDTH, height / QS_PAPER_HEIGHT);

  if (scale <= 0)
    return;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -QS_PAPER_WIDTH / 2, -QS_PAPER_HEIGHT / 2);
  cairo_rectangle (cr, 0, 0, QS_PAPER_WIDTH, QS_PAPER_HEIGHT);
  cairo_clip_preserve (cr);
  qs_paint_set_color (cr, 0xffffff, 1);
  cairo_fill_preserve (cr);
  qs_paint_set_color (cr, 0, 0.2);
  cairo_set_line_width (cr, 2 / scale);
  cairo_stroke (cr);

  if (self->sheet != NULL) {
    qs_queens_sheet_draw_paper (self->sheet, cr, 0);
  } else if (self->board != NULL && get_content (self) == CONTENT_BOARD) {
    cairo_translate (cr, QS_PAPER_MARGIN, QS_PAPER_MARGIN);
    qs_queens_picture_draw_page (self->board, cr, QS_PAPER_WIDTH - 2 * QS_PAPER_MARGIN,
                                 QS_PAPER_HEIGHT - 2 * QS_PAPER_MARGIN);
  }
}

static void
show_state (QsQueensSheetDialog *self, const char *summary, gboolean can_confirm)
{
  gtk_label_set_text (self->summary, summary);
  gtk_spinner_set_spinning (self->spinner, self->search != NULL);
  gtk_widget_set_sensitive (self->confirm_button, can_confirm);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  if (!can_confirm)
    qs_announce (GTK_WIDGET (self), summary);
}

static char *
describe_sheet (const QsQueensSheet *sheet)
{
  guint count = sheet->solutions->len;
  guint n_pages = qs_queens_sheet_count_pages (sheet);
  g_autofree char *solutions =
      g_strdup_printf (ngettext ("%'u Solution", "%'u Solutions", count), count);
  g_autofree char *pages = g_strdup_printf (_ ("Page %u of %u"), 1U, n_pages);

  return g_strjoin (" · ", solutions, pages, NULL);
}

/* The next dialog must open over the window, and not over this. */
static void
hand_over (QsQueensSheetDialog *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, signals[self->sheet != NULL ? SHEET_CHOSEN : BOARD_CHOSEN], 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Finding the solutions */

static void
stop_search (QsQueensSheetDialog *self)
{
  qs_cancellable_clear (&self->search);
  self->is_confirmed = FALSE;
}

static void
search_in_thread (GTask *task, gpointer source, gpointer range, GCancellable *cancellable)
{
  g_task_return_pointer (task, qs_queens_range_collect (range, NULL, cancellable),
                         (GDestroyNotify) g_array_unref);
}

/* The task holds no reference to the dialog, which cancels it if it goes away. */
static void
found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GArray) solutions = g_task_propagate_pointer (G_TASK (result), NULL);
  QsQueensSheetDialog *self = user_data;

  if (solutions == NULL)
    return;

  g_clear_object (&self->search);
  self->sheet = qs_queens_sheet_new (g_task_get_task_data (G_TASK (result)), solutions);

  g_autofree char *summary = describe_sheet (self->sheet);

  show_state (self, summary, TRUE);
  if (self->is_confirmed)
    hand_over (self);
}

static void
start_search (QsQueensSheetDialog *self, const QsQueensRange *range)
{
  self->search = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->search, found_cb, self);

  g_task_set_source_tag (task, start_search);
  g_task_set_task_data (task, g_memdup2 (range, sizeof *range), g_free);
  qs_task_run_in_background (task, search_in_thread);
  show_state (self, _ ("Counting…"), TRUE);
}

/* Controls */

static void
choice_changed_cb (QsQueensSheetDialog *self)
{
  if (self->size == 0)
    return;

  g_autoptr (GError) error = NULL;
  QsQueensRange range = get_range (self);

  stop_search (self);
  g_clear_pointer (&self->sheet, qs_queens_sheet_free);
  if (get_content (self) == CONTENT_BOARD)
    show_state (self, "", TRUE);
  else if (qs_queens_range_predict_length (&range) == 0)
    show_state (self, _ ("Nothing is chosen"), FALSE);
  else if (!qs_queens_sheet_check_range (&range, QS_EXPORT_PDF, &error))
    show_state (self, error->message, FALSE);
  else
    start_search (self, &range);
}

/* The range starts as the whole list, or as much of it as a sheet holds. */
static void
content_changed_cb (QsQueensSheetDialog *self)
{
  if (self->size == 0)
    return;

  double total = (double) qs_queens_get_published_count (self->size, get_range (self).list);

  gtk_widget_set_sensitive (self->first_row, get_content (self) != CONTENT_BOARD);
  gtk_widget_set_sensitive (self->last_row, get_content (self) != CONTENT_BOARD);
  gtk_spin_button_set_range (self->first, 1, total);
  gtk_spin_button_set_range (self->last, 1, total);
  gtk_spin_button_set_value (self->first, 1);
  gtk_spin_button_set_value (self->last, MIN (total, QS_QUEENS_SHEET_MAX_ON_PAGES));
  choice_changed_cb (self);
}

static void
confirm_cb (QsQueensSheetDialog *self)
{
  /* A number may have been typed and not yet entered. */
  gtk_spin_button_update (self->first);
  gtk_spin_button_update (self->last);

  if (self->search != NULL)
    self->is_confirmed = TRUE;
  else if (gtk_widget_get_sensitive (self->confirm_button))
    hand_over (self);
}

/* GObject */

/* A screen reader's reference can keep a closed window from being disposed of. */
static void
qs_queens_sheet_dialog_unmap (GtkWidget *widget)
{
  stop_search (QS_QUEENS_SHEET_DIALOG (widget));

  GTK_WIDGET_CLASS (qs_queens_sheet_dialog_parent_class)->unmap (widget);
}

static void
qs_queens_sheet_dialog_dispose (GObject *object)
{
  QsQueensSheetDialog *self = QS_QUEENS_SHEET_DIALOG (object);

  self->size = 0;
  stop_search (self);
  g_clear_pointer (&self->sheet, qs_queens_sheet_free);
  g_clear_pointer (&self->board, qs_queens_picture_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_SHEET_DIALOG);

  G_OBJECT_CLASS (qs_queens_sheet_dialog_parent_class)->dispose (object);
}

static void
qs_queens_sheet_dialog_class_init (QsQueensSheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_sheet_dialog_dispose;
  widget_class->unmap = qs_queens_sheet_dialog_unmap;

  signals[SHEET_CHOSEN] = g_signal_new ("sheet-chosen", QS_TYPE_QUEENS_SHEET_DIALOG,
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[BOARD_CHOSEN] = g_signal_new ("board-chosen", QS_TYPE_QUEENS_SHEET_DIALOG,
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/browse/queens-sheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, confirm_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, confirm_label);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, content_row);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, contents);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, last_row);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, first);
  gtk_widget_class_bind_template_child (widget_class, QsQueensSheetDialog, last);
  gtk_widget_class_bind_template_callback (widget_class, content_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
}

static void
qs_queens_sheet_dialog_init (QsQueensSheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_spin_make_lenient (self->first);
  qs_spin_make_lenient (self->last);
  gtk_drawing_area_set_draw_func (self->preview, draw_preview_cb, self, NULL);
}

GtkWidget *
qs_queens_sheet_dialog_new (int size, QsQueensList list, QsQueensPicture *board,
                            gboolean for_printing)
{
  g_return_val_if_fail (size >= 1 && size <= QS_QUEENS_MAX_INDEXED_SIZE, NULL);

  QsQueensSheetDialog *self = g_object_new (QS_TYPE_QUEENS_SHEET_DIALOG, NULL);
  Content content = list == QS_QUEENS_LIST_DISTINCT ? CONTENT_DISTINCT : CONTENT_ALL;

  if (for_printing) {
    gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
    gtk_label_set_text_with_mnemonic (self->confirm_label, _ ("_Print…"));
    qs_widget_set_accessible_name (self->confirm_button, _ ("Print"));
  }
  if (board != NULL) {
    gtk_string_list_append (self->contents, _ ("This Board"));
    content = CONTENT_BOARD;
  }
  adw_combo_row_set_selected (self->content_row, content);
  self->board = board;
  self->size = size;
  content_changed_cb (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->confirm_button);
  return GTK_WIDGET (self);
}

QsQueensSheet *
qs_queens_sheet_dialog_take_sheet (QsQueensSheetDialog *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_SHEET_DIALOG (self), NULL);

  return g_steal_pointer (&self->sheet);
}

QsQueensPicture *
qs_queens_sheet_dialog_take_board (QsQueensSheetDialog *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_SHEET_DIALOG (self), NULL);

  return g_steal_pointer (&self->board);
}
