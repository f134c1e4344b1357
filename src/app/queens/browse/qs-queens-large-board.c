#include "qs-queens-large-board.h"

#include "config.h"
#include "qs-label.h"
#include "qs-notifier.h"
#include "qs-queens-chart-view.h"
#include "qs-queens-finder.h"
#include "qs-spin.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define BUTTON_ZOOM 4.0

struct _QsQueensLargeBoard {
  AdwBin parent_instance;

  QsQueensFinder *finder;

  GtkStack *stack;
  GtkWidget *find_button;
  QsQueensChartView *chart;
  GtkLabel *caption;
  GtkSpinButton *row;
};

G_DEFINE_FINAL_TYPE (QsQueensLargeBoard, qs_queens_large_board, ADW_TYPE_BIN)

enum {
  PROP_REPORT = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static char *
describe_time (double seconds)
{
  if (seconds < 0.001)
    return g_strdup (_ ("Found in less than a millisecond."));
  if (seconds < 1)
    return g_strdup_printf (_ ("Found in %.0f ms."), seconds * 1000);
  return g_strdup_printf (_ ("Found in %.1f s."), seconds);
}

static char *
make_report (QsQueensLargeBoard *self)
{
  const QsQueensFinding *finding =
      self->finder != NULL ? qs_queens_finder_get_finding (self->finder) : NULL;

  if (finding == NULL)
    return g_strdup ("");

  g_autofree char *duration = describe_time (finding->seconds);
  const char *method =
      finding->method == QS_QUEENS_SOLVED_BY_SCATTERING
          ? _ ("Nearly all the queens were put on safe squares at random, and the last few were "
               "fitted in by swaps: Sosic and Gu’s method.")
          : _ ("A backtracking search placed the queens, always in the row or column with the "
               "fewest free squares.");
  const char *check = finding->is_valid
                          ? _ ("Checked: no two queens share a row, a column or a diagonal.")
                          : _ ("The check failed: this is not a solution.");

  return g_strjoin ("\n", method, duration, check, NULL);
}

static char *
make_title (QsQueensLargeBoard *self, int size)
{
  return g_strdup_printf (ngettext ("%'d Queen", "%'d Queens", size), size);
}

static void
columns_changed_cb (QsQueensLargeBoard *self)
{
  GBytes *columns = qs_queens_finder_get_columns (self->finder);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  qs_queens_chart_view_set_columns (self->chart, columns);
  gtk_stack_set_visible_child_name (self->stack, columns != NULL ? "chart" : "offer");
  if (had_focus && columns != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->chart));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REPORT]);
}

static void
viewport_changed_cb (QsQueensLargeBoard *self)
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
row_changed_cb (QsQueensLargeBoard *self)
{
  if (qs_queens_finder_get_columns (self->finder) == NULL)
    return;

  int row = gtk_spin_button_get_value_as_int (self->row);
  guint32 column = qs_queens_chart_view_get_viewport (self->chart)->columns[row - 1] + 1;

  qs_queens_chart_view_zoom_to_row (self->chart, row - 1);
  qs_label_take_text (self->caption,
                      g_strdup_printf (_ ("The queen of row %'d is in column %'u"), row, column));
}

static void
zoom_in_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_chart_view_zoom (QS_QUEENS_LARGE_BOARD (widget)->chart, BUTTON_ZOOM);
}

static void
zoom_out_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_chart_view_zoom (QS_QUEENS_LARGE_BOARD (widget)->chart, 1 / BUTTON_ZOOM);
}

static void
fit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_chart_view_zoom_to_fit (QS_QUEENS_LARGE_BOARD (widget)->chart);
}

static gboolean
qs_queens_large_board_grab_focus (GtkWidget *widget)
{
  QsQueensLargeBoard *self = QS_QUEENS_LARGE_BOARD (widget);

  if (qs_queens_finder_get_columns (self->finder) == NULL)
    return gtk_widget_grab_focus (self->find_button);
  return gtk_widget_grab_focus (GTK_WIDGET (self->chart));
}

static void
qs_queens_large_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_REPORT)
    g_value_take_string (value, make_report (QS_QUEENS_LARGE_BOARD (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_large_board_dispose (GObject *object)
{
  /* The bin must let go of the stack first, or it would unparent it a second time. */
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_LARGE_BOARD);

  G_OBJECT_CLASS (qs_queens_large_board_parent_class)->dispose (object);
}

static void
qs_queens_large_board_class_init (QsQueensLargeBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_queens_large_board_get_property;
  object_class->dispose = qs_queens_large_board_dispose;
  widget_class->grab_focus = qs_queens_large_board_grab_focus;
  widget_class->focus = qs_widget_focus_child;

  properties[PROP_REPORT] = g_param_spec_string ("report", NULL, NULL, "", QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "chart.zoom-in", NULL, zoom_in_cb);
  gtk_widget_class_install_action (widget_class, "chart.zoom-out", NULL, zoom_out_cb);
  gtk_widget_class_install_action (widget_class, "chart.fit", NULL, fit_cb);

  g_type_ensure (QS_TYPE_QUEENS_CHART_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_FINDER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/browse/queens-large-board.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, finder);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, stack);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, find_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, chart);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, caption);
  gtk_widget_class_bind_template_child (widget_class, QsQueensLargeBoard, row);
  gtk_widget_class_bind_template_callback (widget_class, make_title);
  gtk_widget_class_bind_template_callback (widget_class, columns_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, viewport_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_changed_cb);
}

static void
qs_queens_large_board_init (QsQueensLargeBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_spin_make_lenient (self->row);
}

void
qs_queens_large_board_set_size (QsQueensLargeBoard *self, int size)
{
  g_return_if_fail (QS_IS_QUEENS_LARGE_BOARD (self));

  qs_queens_finder_set_size (self->finder, size);
  gtk_spin_button_set_range (self->row, 1, size);
}

void
qs_queens_large_board_find (QsQueensLargeBoard *self)
{
  g_return_if_fail (QS_IS_QUEENS_LARGE_BOARD (self));

  qs_queens_finder_find (self->finder);
}

gboolean
qs_queens_large_board_take_picture (QsQueensLargeBoard *self, QsQueensPicture *picture)
{
  g_return_val_if_fail (QS_IS_QUEENS_LARGE_BOARD (self), FALSE);
  g_return_val_if_fail (picture != NULL, FALSE);

  GBytes *columns = qs_queens_finder_get_columns (self->finder);

  if (columns == NULL)
    return FALSE;
  picture->viewport = *qs_queens_chart_view_get_viewport (self->chart);
  picture->columns = g_bytes_ref (columns);
  return TRUE;
}
