#include "qs-queens-puzzle-sheet-dialog.h"

#include "config.h"
#include "qs-cancellable.h"
#include "qs-queens-answer.h"
#include "qs-queens-puzzle-form.h"
#include "qs-queens-puzzle-sheet.h"
#include "qs-spin.h"
#include "qs-task.h"

#include <glib/gi18n.h>

struct _QsQueensPuzzleSheetDialog {
  AdwWindow parent_instance;

  GArray *puzzles; /* Those that are made so far. */
  GCancellable *making;

  GtkWidget *print_button;
  GtkWidget *choices;
  QsQueensPuzzleForm *form;
  GtkSpinButton *count;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (QsQueensPuzzleSheetDialog, qs_queens_puzzle_sheet_dialog, ADW_TYPE_WINDOW)

enum {
  CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void make_next_puzzle (QsQueensPuzzleSheetDialog *self);

static void
make_in_thread (GTask *task, gpointer source, gpointer spec, GCancellable *cancellable)
{
  QsQueensSheetPuzzle *item = g_new0 (QsQueensSheetPuzzle, 1);

  item->puzzle = qs_queens_generate (spec);
  item->grade = qs_queens_grade (&item->puzzle, QS_QUEENS_EXPERT);
  qs_queens_finish (&item->puzzle, NULL, &item->solution, cancellable);
  g_task_return_pointer (task, item, g_free);
}

/* The print dialog must not open under this one. */
static void
hand_over (QsQueensPuzzleSheetDialog *self)
{
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (self));

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, signals[CHOSEN], 0, self->puzzles);
  gtk_window_destroy (window);
}

/* The task holds no reference to the dialog, which cancels it when it closes. */
static void
made_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, make_next_puzzle));

  QsQueensPuzzleSheetDialog *self = user_data;
  g_autofree QsQueensSheetPuzzle *item = g_task_propagate_pointer (G_TASK (result), NULL);

  if (item == NULL)
    return;
  g_array_append_vals (self->puzzles, item, 1);
  if ((int) self->puzzles->len < gtk_spin_button_get_value_as_int (self->count))
    make_next_puzzle (self);
  else
    hand_over (self);
}

static void
make_next_puzzle (QsQueensPuzzleSheetDialog *self)
{
  QsQueensPuzzleSpec spec = qs_queens_puzzle_form_get_spec (self->form);
  g_autoptr (GTask) task = g_task_new (NULL, self->making, made_cb, self);

  gtk_progress_bar_set_fraction (self->progress,
                                 self->puzzles->len / gtk_spin_button_get_value (self->count));
  g_task_set_source_tag (task, make_next_puzzle);
  g_task_set_task_data (task, g_memdup2 (&spec, sizeof spec), g_free);
  qs_task_run_in_background (task, make_in_thread);
}

static void
print_cb (QsQueensPuzzleSheetDialog *self)
{
  /* A number may have been typed and not yet entered. */
  gtk_spin_button_update (self->count);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_sensitive (self->print_button, FALSE);
  gtk_widget_set_sensitive (self->choices, FALSE);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), 1);
  make_next_puzzle (self);
}

/* A screen reader's reference can keep a closed window from being disposed of. */
static void
qs_queens_puzzle_sheet_dialog_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (QS_QUEENS_PUZZLE_SHEET_DIALOG (widget)->making);

  GTK_WIDGET_CLASS (qs_queens_puzzle_sheet_dialog_parent_class)->unmap (widget);
}

static void
qs_queens_puzzle_sheet_dialog_dispose (GObject *object)
{
  QsQueensPuzzleSheetDialog *self = QS_QUEENS_PUZZLE_SHEET_DIALOG (object);

  qs_cancellable_clear (&self->making);
  g_clear_pointer (&self->puzzles, g_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_PUZZLE_SHEET_DIALOG);

  G_OBJECT_CLASS (qs_queens_puzzle_sheet_dialog_parent_class)->dispose (object);
}

static void
qs_queens_puzzle_sheet_dialog_class_init (QsQueensPuzzleSheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_puzzle_sheet_dialog_dispose;
  widget_class->unmap = qs_queens_puzzle_sheet_dialog_unmap;

  signals[CHOSEN] = g_signal_new ("chosen", QS_TYPE_QUEENS_PUZZLE_SHEET_DIALOG, G_SIGNAL_RUN_LAST,
                                  0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (QS_TYPE_QUEENS_PUZZLE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/solve/queens-puzzle-sheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleSheetDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleSheetDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleSheetDialog, form);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleSheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPuzzleSheetDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, print_cb);
}

static void
qs_queens_puzzle_sheet_dialog_init (QsQueensPuzzleSheetDialog *self)
{
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (QsQueensSheetPuzzle));
  self->making = g_cancellable_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, QS_QUEENS_PUZZLE_SHEET_MAX);
  qs_spin_make_lenient (self->count);
}

GtkWidget *
qs_queens_puzzle_sheet_dialog_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensPuzzleSheetDialog *self = g_object_new (QS_TYPE_QUEENS_PUZZLE_SHEET_DIALOG, NULL);

  qs_queens_puzzle_form_set_up_for_paper (self->form, settings);
  gtk_window_set_focus (GTK_WINDOW (self), self->print_button);
  return GTK_WIDGET (self);
}
