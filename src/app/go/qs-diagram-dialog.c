#include "qs-diagram-dialog.h"

#include "config.h"
#include "qs-spin.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* In the order of the content row. */
typedef enum {
  CONTENT_POSITION,
  CONTENT_RECORD,
} Content;

/* In the order of the format row. */
static const QsExportFormat formats[] = { QS_EXPORT_PNG, QS_EXPORT_SVG, QS_EXPORT_PDF };

struct _QsDiagramDialog {
  AdwWindow parent_instance;

  QsGoGame *game;
  QsGoSheet *sheet; /* NULL while the choices give none. */
  guint shown;

  GtkWidget *confirm_button;
  GtkLabel *confirm_label;
  GtkDrawingArea *preview;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *caption;
  AdwComboRow *content_row;
  GtkWidget *range_rows;
  GtkSpinButton *first;
  GtkSpinButton *last;
  GtkSpinButton *per_figure;
  AdwComboRow *format_row;
  GtkWidget *wood_row;
  GtkSwitch *wood;
  GtkSwitch *coordinates;
};

G_DEFINE_FINAL_TYPE (QsDiagramDialog, qs_diagram_dialog, ADW_TYPE_WINDOW)

static void
select_format (QsDiagramDialog *self, QsExportFormat format)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i] == format)
      adw_combo_row_set_selected (self->format_row, i);
}

enum {
  CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
draw_preview_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  QsDiagramDialog *self = user_data;

  if (self->sheet != NULL)
    qs_go_sheet_draw_figure (self->sheet, cr, self->shown, width, height);
}

static void
show_figure (QsDiagramDialog *self, guint index)
{
  guint count = self->sheet != NULL ? self->sheet->figures->len : 1;

  self->shown = index % count;
  g_autofree char *caption = g_strdup_printf (_ ("Figure %u of %u"), self->shown + 1, count);
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_sensitive (self->previous_button, count > 1);
  gtk_widget_set_sensitive (self->next_button, count > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
previous_cb (QsDiagramDialog *self)
{
  show_figure (self, self->shown + self->sheet->figures->len - 1);
}

static void
next_cb (QsDiagramDialog *self)
{
  show_figure (self, self->shown + 1);
}

static GPtrArray *
make_figures (QsDiagramDialog *self, GError **error)
{
  const QsGoCursor *cursor = qs_go_game_get_cursor (self->game);
  guint one_end = gtk_spin_button_get_value_as_int (self->first);
  guint other_end = gtk_spin_button_get_value_as_int (self->last);
  guint first = MIN (one_end, other_end);
  guint last = MAX (one_end, other_end);

  if (adw_combo_row_get_selected (self->content_row) == CONTENT_POSITION)
    return qs_go_figures_for_position (cursor, FALSE);

  qs_go_figures_count_range (cursor, &first, &last);
  return qs_go_figures_for_moves (cursor, first, last,
                                  gtk_spin_button_get_value_as_int (self->per_figure), error);
}

static void
choice_changed_cb (QsDiagramDialog *self)
{
  if (self->game == NULL)
    return;

  g_autoptr (GError) error = NULL;
  GPtrArray *figures = make_figures (self, &error);
  gboolean is_image = qs_diagram_dialog_get_format (self) == QS_EXPORT_PNG;

  g_clear_pointer (&self->sheet, qs_go_sheet_free);
  if (figures != NULL) {
    self->sheet = qs_go_sheet_new (figures, qs_go_game_get_root (self->game));
    self->sheet->wooden = is_image && gtk_switch_get_active (self->wood);
    self->sheet->coordinates = gtk_switch_get_active (self->coordinates);
  }

  gtk_widget_set_visible (self->range_rows,
                          adw_combo_row_get_selected (self->content_row) == CONTENT_RECORD);
  gtk_widget_set_visible (self->wood_row, is_image);
  gtk_widget_set_sensitive (self->confirm_button, figures != NULL);
  show_figure (self, 0);
  if (error != NULL)
    gtk_label_set_text (self->caption, error->message);
}

static void
confirm_cb (QsDiagramDialog *self)
{
  /* A number may have been typed and not yet entered. */
  gtk_spin_button_update (self->first);
  gtk_spin_button_update (self->last);
  gtk_spin_button_update (self->per_figure);
  if (self->sheet == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, signals[CHOSEN], 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
qs_diagram_dialog_dispose (GObject *object)
{
  g_clear_object (&QS_DIAGRAM_DIALOG (object)->game);
  g_clear_pointer (&QS_DIAGRAM_DIALOG (object)->sheet, qs_go_sheet_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_DIAGRAM_DIALOG);

  G_OBJECT_CLASS (qs_diagram_dialog_parent_class)->dispose (object);
}

static void
qs_diagram_dialog_class_init (QsDiagramDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_diagram_dialog_dispose;

  signals[CHOSEN] = g_signal_new ("chosen", QS_TYPE_DIAGRAM_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/go/handout/diagram-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, confirm_button);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, confirm_label);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, previous_button);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, next_button);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, content_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, range_rows);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, first);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, last);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, per_figure);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, wood_row);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, wood);
  gtk_widget_class_bind_template_child (widget_class, QsDiagramDialog, coordinates);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
}

static void
qs_diagram_dialog_init (QsDiagramDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drawing_area_set_draw_func (self->preview, draw_preview_cb, self, NULL);
  qs_spin_make_lenient (self->first);
  qs_spin_make_lenient (self->last);
  qs_spin_make_lenient (self->per_figure);
  gtk_window_set_focus (GTK_WINDOW (self), self->confirm_button);
}

static guint
find_first_number (const QsGoCursor *cursor)
{
  for (guint depth = 0; depth <= qs_go_cursor_get_last_depth (cursor); depth++)
    if (qs_go_cursor_count_moves (cursor, depth) > 0)
      return qs_go_cursor_get_move_number (cursor, depth);
  return 1;
}

GtkWidget *
qs_diagram_dialog_new (QsGoGame *game, gboolean for_printing)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  QsDiagramDialog *self = g_object_new (QS_TYPE_DIAGRAM_DIALOG, NULL);
  guint n_moves =
      qs_go_cursor_count_moves (qs_go_game_get_cursor (game), qs_go_game_get_last_depth (game));
  guint first = find_first_number (qs_go_game_get_cursor (game));

  gtk_spin_button_set_range (self->first, first, first + MAX (n_moves, 1) - 1);
  gtk_spin_button_set_range (self->last, first, first + MAX (n_moves, 1) - 1);
  gtk_spin_button_set_range (self->per_figure, 1, QS_GO_MAX_NUMBERED_MOVES);
  gtk_spin_button_set_value (self->last, first + MIN (n_moves, QS_GO_MAX_NUMBERED_MOVES) - 1);
  gtk_widget_set_sensitive (GTK_WIDGET (self->content_row), n_moves > 0);

  /* At the start of a game there is no position worth a picture. */
  if (n_moves > 0 && (for_printing || qs_go_game_get_board (game)->hash == 0))
    adw_combo_row_set_selected (self->content_row, CONTENT_RECORD);
  if (for_printing) {
    gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
    gtk_label_set_label (self->confirm_label, _ ("_Print…"));
    qs_widget_set_accessible_name (self->confirm_button, _ ("Print"));
    select_format (self, QS_EXPORT_PDF);
    gtk_widget_set_visible (GTK_WIDGET (self->format_row), FALSE);
  }

  self->game = g_object_ref (game);
  choice_changed_cb (self);
  return GTK_WIDGET (self);
}

QsGoSheet *
qs_diagram_dialog_take_sheet (QsDiagramDialog *self)
{
  g_return_val_if_fail (QS_IS_DIAGRAM_DIALOG (self), NULL);

  return g_steal_pointer (&self->sheet);
}

QsExportFormat
qs_diagram_dialog_get_format (QsDiagramDialog *self)
{
  g_return_val_if_fail (QS_IS_DIAGRAM_DIALOG (self), QS_EXPORT_PNG);

  return formats[adw_combo_row_get_selected (self->format_row)];
}
