#include "qs-queens-cost-table.h"

#include "qs-label.h"
#include "qs-queens-playback-words.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define N_HEADINGS 2
#define N_FIGURES 4

struct _QsQueensCostTable {
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (QsQueensCostTable, qs_queens_cost_table, GTK_TYPE_GRID)

static void
add_cell (QsQueensCostTable *self, const char *text, int column, int row, int width)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.0 : 1.0,
                                   "hexpand", column == 0, "wrap", column == 0, NULL);

  gtk_widget_add_css_class (label, row < N_HEADINGS ? "dim-label" : "numeric");
  gtk_grid_attach (GTK_GRID (self), label, column, row, width, 1);
}

static void
qs_queens_cost_table_class_init (QsQueensCostTableClass *klass)
{
}

static void
qs_queens_cost_table_init (QsQueensCostTable *self)
{
  add_cell (self, _ ("First solution"), 1, 0, 2);
  add_cell (self, _ ("All solutions"), 3, 0, 2);
  for (int column = 1; column <= N_FIGURES; column++)
    add_cell (self, column % 2 == 1 ? _ ("Tested") : _ ("Placed"), column, 1, 1);

  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    for (int column = 0; column <= N_FIGURES; column++)
      add_cell (self, column == 0 ? qs_queens_words_for_method (method) : "–", column,
                N_HEADINGS + method, 1);
}

void
qs_queens_cost_table_show (QsQueensCostTable *self, QsQueensPlayback *show)
{
  for (int method = 0; method < QS_QUEENS_N_METHODS; method++) {
    const QsQueensTrace *trace = qs_queens_playback_get_trace_of (show, method);
    const guint figures[N_FIGURES] = { trace->to_first_solution.tests,
                                       trace->to_first_solution.placements, trace->in_all.tests,
                                       trace->in_all.placements };
    int n_figures = method == QS_QUEENS_METHOD_MIN_CONFLICTS ? N_FIGURES / 2 : N_FIGURES;

    for (int column = 0; column <= n_figures; column++) {
      GtkWidget *label = gtk_grid_get_child_at (GTK_GRID (self), column, N_HEADINGS + method);

      if (column > 0)
        qs_label_take_text (GTK_LABEL (label), g_strdup_printf ("%'u", figures[column - 1]));
      qs_widget_toggle_css_class (label, "accent", trace == qs_queens_playback_get_trace (show));
    }
  }
}
