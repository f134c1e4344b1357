#include "qs-queens-design-dialog.h"

#include "config.h"
#include "qs-cancellable.h"
#include "qs-label.h"
#include "qs-modal.h"
#include "qs-queens-board-reader.h"
#include "qs-queens-brushes.h"
#include "qs-queens-design-view.h"
#include "qs-queens-palette.h"
#include "qs-sentence.h"
#include "qs-spin.h"

#include <glib/gi18n.h>

#define VERDICT_DELAY_MILLISECONDS 300

struct _QsQueensDesignDialog {
  AdwWindow parent_instance;

  QsQueensDesign *design;
  GCancellable *reading;
  guint verdict_source;

  QsQueensDesignView *view;
  QsQueensBrushes *brushes;
  GtkLabel *verdict;
  GtkSpinButton *size;
  GtkWidget *play_button;
  GtkWidget *undo_button;
};

G_DEFINE_FINAL_TYPE (QsQueensDesignDialog, qs_queens_design_dialog, ADW_TYPE_WINDOW)

enum {
  CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The verdict */

static char *
describe_missing_regions (const QsQueensPuzzle *puzzle)
{
  int count = qs_queens_puzzle_count_regions (puzzle);

  if (count == 1)
    return g_strdup (_ ("Pick a colour and paint, or paste or drop a grid or a screenshot."));
  return g_strdup_printf (_ ("The board needs %d regions, and has %d so far."), puzzle->size,
                          count);
}

/* Returns -1 if each region is in one piece. */
static int
find_split_region (const QsQueensPuzzle *puzzle)
{
  QsQueensSet rest = qs_queens_set_of_board (puzzle->size);
  guint32 met = 0;

  QS_QUEENS_SET_FOREACH (square, &rest) {
    QsQueensSet piece = qs_queens_puzzle_get_piece (puzzle, square);
    int region = puzzle->regions[square.row][square.column];

    if (met >> region & 1)
      return region;
    met |= 1U << region;
    qs_queens_set_subtract (&rest, &piece);
  }
  return -1;
}

static char *
describe_verdict (QsQueensDesign *design)
{
  const QsQueensVerdict *verdict = qs_queens_design_get_verdict (design);

  switch (verdict->kind) {
  case QS_QUEENS_VERDICT_PENDING:
    return g_strdup (_ ("Searching…"));
  case QS_QUEENS_VERDICT_TOO_FEW_REGIONS:
    return describe_missing_regions (qs_queens_design_get_puzzle (design));
  case QS_QUEENS_VERDICT_NO_SOLUTION:
    return g_strdup (_ ("This board has no solution."));
  case QS_QUEENS_VERDICT_SEVERAL_SOLUTIONS:
    return g_strdup (
        _ ("This board has several solutions. Two of them differ on the framed squares."));
  default:
    if (verdict->grade == QS_QUEENS_UNGRADED)
      return g_strdup (_ ("This board has exactly one solution, but it takes trial and error."));
    return g_strdup_printf (_ ("This board has exactly one solution. Difficulty: %s."),
                            qs_queens_grade_get_label (verdict->grade));
  }
}

/* @css_class may be NULL. */
static void
say (QsQueensDesignDialog *self, const char *text, const char *css_class)
{
  qs_label_set_and_announce (self->verdict, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict), (const char *[]){ css_class, NULL });
}

static void
show_verdict (QsQueensDesignDialog *self)
{
  QsQueensVerdictKind kind = qs_queens_design_get_verdict (self->design)->kind;
  int split = find_split_region (qs_queens_design_get_puzzle (self->design));
  g_autofree char *verdict = describe_verdict (self->design);
  g_autofree char *warning = NULL;

  /* A region in pieces is allowed, but is most often a slip, or a colour that was misread. */
  if (split >= 0 && kind != QS_QUEENS_VERDICT_TOO_FEW_REGIONS)
    warning =
        g_strdup_printf (_ ("The %s region is in pieces."), qs_queens_palette_get_name (split));

  g_autofree char *words = qs_sentence_join (verdict, warning);

  g_clear_handle_id (&self->verdict_source, g_source_remove);
  if (kind == QS_QUEENS_VERDICT_ONE_SOLUTION)
    say (self, words, "success");
  else
    say (self, words, kind == QS_QUEENS_VERDICT_NO_SOLUTION ? "error" : NULL);
}

static void
verdict_timeout_cb (gpointer user_data)
{
  QsQueensDesignDialog *self = user_data;

  self->verdict_source = 0;
  show_verdict (self);
}

/* Most verdicts come within a frame, so the old one stays for a moment. */
static void
board_changed_cb (QsQueensDesignDialog *self)
{
  if (self->verdict_source == 0)
    self->verdict_source =
        g_timeout_add_once (VERDICT_DELAY_MILLISECONDS, verdict_timeout_cb, self);
}

/* Reading boards */

static void
read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsQueensDesignDialog *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree QsQueensReading *reading = qs_queens_read_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (reading == NULL) {
    say (self, error->message, "error");
  } else if (!reading->puzzle.has_regions) {
    say (self, _ ("That puzzle has given queens, and no regions to paint"), "error");
  } else {
    qs_queens_design_set_puzzle (self->design, &reading->puzzle);
    show_verdict (self);
  }
}

static gboolean
dropped_cb (QsQueensDesignDialog *self, const GValue *value)
{
  qs_queens_read_value_async (value, qs_cancellable_renew (&self->reading), read_cb, self);
  return TRUE;
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsQueensDesignDialog *self = user_data;
  g_autoptr (GFile) file = qs_modal_choose_file_finish (result);
  g_auto (GValue) value = G_VALUE_INIT;

  if (file == NULL)
    return;
  g_value_set_object (g_value_init (&value, G_TYPE_FILE), file);
  qs_queens_read_value_async (&value, qs_cancellable_renew (&self->reading), read_cb, self);
}

/* Actions */

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsFileRequest request = { .title = _ ("Open a Screenshot or a Grid") };

  qs_modal_choose_files_async (GTK_WINDOW (widget), &request, file_chosen_cb, widget);
}

static void
paste_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensDesignDialog *self = QS_QUEENS_DESIGN_DIALOG (widget);

  qs_queens_read_clipboard_async (gtk_widget_get_clipboard (widget),
                                  qs_cancellable_renew (&self->reading), read_cb, self);
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_design_undo (QS_QUEENS_DESIGN_DIALOG (widget)->design);
}

static void
clear_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_design_clear (QS_QUEENS_DESIGN_DIALOG (widget)->design);
}

static void
play_cb (QsQueensDesignDialog *self)
{
  g_signal_emit (self, signals[CHOSEN], 0);
  gtk_window_close (GTK_WINDOW (self));
}

/* GObject */

/* A screen reader's reference can keep a closed window from being disposed of. */
static void
qs_queens_design_dialog_unmap (GtkWidget *widget)
{
  qs_cancellable_clear (&QS_QUEENS_DESIGN_DIALOG (widget)->reading);

  GTK_WIDGET_CLASS (qs_queens_design_dialog_parent_class)->unmap (widget);
}

static void
qs_queens_design_dialog_dispose (GObject *object)
{
  QsQueensDesignDialog *self = QS_QUEENS_DESIGN_DIALOG (object);

  qs_cancellable_clear (&self->reading);
  g_clear_handle_id (&self->verdict_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_DESIGN_DIALOG);
  g_clear_object (&self->design);

  G_OBJECT_CLASS (qs_queens_design_dialog_parent_class)->dispose (object);
}

static void
qs_queens_design_dialog_class_init (QsQueensDesignDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_design_dialog_dispose;
  widget_class->unmap = qs_queens_design_dialog_unmap;

  signals[CHOSEN] = g_signal_new ("chosen", QS_TYPE_QUEENS_DESIGN_DIALOG, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "design.open", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "design.paste", NULL, paste_cb);
  gtk_widget_class_install_action (widget_class, "design.undo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "design.clear", NULL, clear_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "design.open",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "design.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "design.undo",
                                       NULL);

  g_type_ensure (QS_TYPE_QUEENS_BRUSHES);
  g_type_ensure (QS_TYPE_QUEENS_DESIGN_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/solve/queens-design-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensDesignDialog, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensDesignDialog, brushes);
  gtk_widget_class_bind_template_child (widget_class, QsQueensDesignDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, QsQueensDesignDialog, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensDesignDialog, play_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensDesignDialog, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
qs_queens_design_dialog_init (QsQueensDesignDialog *self)
{
  GtkDropTarget *target = qs_queens_new_drop_target ();

  gtk_widget_init_template (GTK_WIDGET (self));
  qs_spin_make_lenient (self->size);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (dropped_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
qs_queens_design_dialog_new (QsQueensDesign *design, GSettings *settings)
{
  g_return_val_if_fail (QS_IS_QUEENS_DESIGN (design), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensDesignDialog *self = g_object_new (QS_TYPE_QUEENS_DESIGN_DIALOG, NULL);

  self->design = g_object_ref (design);
  qs_queens_design_view_set_design (self->view, design);
  qs_chess_view_follow_letters (QS_CHESS_VIEW (self->view), settings);
  qs_queens_brushes_set_design (self->brushes, design);

  g_object_bind_property (design, "size", self->size, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (design, "can-play", self->play_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (design, "can-undo", self->undo_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (design, "board-changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (design, "checked", G_CALLBACK (show_verdict), self, G_CONNECT_SWAPPED);
  show_verdict (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return GTK_WIDGET (self);
}
