#include "qs-queens-large-board.h"

#include "config.h"
#include "qs-label.h"
#include "qs-queens-chart-view.h"
#include "qs-queens-finder.h"
#include "qs-spin.h"

#include <glib/gi18n.h>

#define BUTTON_ZOOM 4.0

struct _QsQueensLargeBoard {
  AdwBin parent_instance;

  QsQueensFinder *finder;
  int size;

  GtkStack *stack;
  AdwStatusPage *offer;
  GtkWidget *find_button;
  GtkWidget *spinner;
  QsQueensChartView *chart;
  GtkLabel *caption;
  GtkSpinButton *row;
};

G_DEFINE_FINAL_TYPE (QsQueensLargeBoard, qs_queens_large_board, ADW_TYPE_BIN)

static void
found_cb (QsQueensLargeBoard *self)
{
  GBytes *columns = qs_queens_finder_get_columns (self->finder);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  g_object_set (self->spinner, "spinning", qs_queens_finder_is_busy (self->finder), NULL);
  qs_queens_chart_view_set_columns (self->chart, columns);
  gtk_stack_set_visible_child_name (self->stack, columns != NULL ? "chart" : "offer");
  if (had_focus && columns != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->chart));
}

static void
moved_cb (QsQueensLargeBoard *self)
{
  const QsQueensViewport *viewport = qs_queens_chart_view_get_viewport (self->chart);
  QsQueensSquare first;
  QsQueensSquare last;

  if (viewport->span == viewport->size) {
    gtk_label_set_text (self->caption, _ ("One solution. Double-click to look closer."));
    return;
  }
  qs_queens_viewport_get_corners (viewport, &first, &last);
  qs_label_take_text (self->caption,
                      g_strdup_printf (_ ("Rows %'d–%'d, columns %'d–%'d"), first.row + 1,
                                       last.row + 1, first.column + 1, last.column + 1));
}

static void
visit_row_cb (QsQueensLargeBoard *self)
{
  if (qs_queens_finder_get_columns (self->finder) == NULL)
    return;

  int row = gtk_spin_button_get_value_as_int (self->row);
  guint32 column = qs_queens_chart_view_get_viewport (self->chart)->columns[row - 1] + 1;

  qs_queens_chart_view_visit (self->chart, row - 1);
  qs_label_take_text (self->caption,
                      g_strdup_printf (_ ("The queen of row %'d is in column %'u"), row, column));
}

static void
zoom_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensLargeBoard *self = QS_QUEENS_LARGE_BOARD (widget);

  qs_queens_chart_view_zoom (self->chart, g_str_equal (action, "chart.zoom-in") ? BUTTON_ZOOM
                                          : g_str_equal (action, "chart.zoom-out")
                                              ? 1 / BUTTON_ZOOM
                                              : 1.0 / self->size);
}

static gboolean
qs_queens_large_board_grab_focus (GtkWidget *widget)
{
  QsQueensLargeBoard *self = QS_QUEENS_LARGE_BOARD (widget);

  return gtk_widget_grab_focus (qs_queens_finder_get_columns (self->finder) != NULL
                                    ? GTK_WIDGET (self->chart)
                                    : self->find_button);
}

static void
qs_queens_large_board_dispose (GObject *object)
{
  QsQueensLargeBoard *self = QS_QUEENS_LARGE_BOARD (object);

  if (self->finder != NULL)
    g_signal_handlers_disconnect_by_data (self->finder, self);
  g_clear_object (&self->finder);

  G_OBJECT_CLASS (qs_queens_large_board_parent_class)->dispose (object);
}

static void
qs_queens_large_board_class_init (QsQueensLargeBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_large_board_dispose;
  widget_class->grab_focus = qs_queens_large_board_grab_focus;

  gtk_widget_class_install_action (widget_class, "chart.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "chart.zoom-out", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "chart.fit", NULL, zoom_cb);

  g_type_ensure (QS_TYPE_QUEENS_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/browse/queens-large-board.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, stack);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, offer);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, find_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, spinner);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, chart);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, caption);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, row);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, visit_row_cb);
}

static void
qs_queens_large_board_init (QsQueensLargeBoard *self)
{
  self->finder = qs_queens_finder_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_spin_make_forgiving (self->row);
  g_signal_connect_swapped (self->finder, "changed", G_CALLBACK (found_cb), self);
}

void
qs_queens_large_board_set_size (QsQueensLargeBoard *self, int size)
{
  g_autofree char *title = g_strdup_printf (ngettext ("%'d Queen", "%'d Queens", size), size);

  self->size = size;
  qs_queens_finder_clear (self->finder);
  adw_status_page_set_title (self->offer, title);
  gtk_spin_button_set_range (self->row, 1, size);
}

void
qs_queens_large_board_find (QsQueensLargeBoard *self)
{
  qs_queens_finder_find (self->finder, self->size);
}

gboolean
qs_queens_large_board_take_picture (QsQueensLargeBoard *self, QsQueensPicture *picture)
{
  GBytes *columns = qs_queens_finder_get_columns (self->finder);

  if (columns == NULL)
    return FALSE;
  picture->viewport = *qs_queens_chart_view_get_viewport (self->chart);
  picture->columns = g_bytes_ref (columns);
  return TRUE;
}
