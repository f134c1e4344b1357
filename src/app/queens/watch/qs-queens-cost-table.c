#include "qs-queens-cost-table.h"

#include "qs-label.h"
#include "qs-queens-playback-words.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* Each method has a row below the headings. An effort takes two columns: tests, and placements. */
#define N_HEADING_ROWS 2
#define NAME_COLUMN 0
#define FIRST_SOLUTION_COLUMN 1
#define ALL_SOLUTIONS_COLUMN 3
#define N_COLUMNS 5

struct _QsQueensCostTable {
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (QsQueensCostTable, qs_queens_cost_table, GTK_TYPE_GRID)

static void
add_cell (QsQueensCostTable *self, const char *text, int column, int row, int width)
{
  gboolean is_name = column == NAME_COLUMN;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", is_name ? 0.0 : 1.0,
                                   "hexpand", is_name, "wrap", is_name, NULL);

  gtk_widget_add_css_class (label, row < N_HEADING_ROWS ? "dim-label" : "numeric");
  gtk_grid_attach (GTK_GRID (self), label, column, row, width, 1);
}

static GtkWidget *
get_cell (QsQueensCostTable *self, QsQueensMethod method, int column)
{
  return gtk_grid_get_child_at (GTK_GRID (self), column, N_HEADING_ROWS + (int) method);
}

static void
show_effort (QsQueensCostTable *self, QsQueensMethod method, int column,
             const QsQueensEffort *effort, gboolean is_current)
{
  GtkWidget *tests = get_cell (self, method, column);
  GtkWidget *placements = get_cell (self, method, column + 1);

  qs_label_take_text (GTK_LABEL (tests), g_strdup_printf ("%'u", effort->tests));
  qs_label_take_text (GTK_LABEL (placements), g_strdup_printf ("%'u", effort->placements));
  qs_widget_toggle_css_class (tests, "accent", is_current);
  qs_widget_toggle_css_class (placements, "accent", is_current);
}

static void
update_figures (QsQueensCostTable *self, QsQueensPlayback *playback)
{
  for (int method = 0; method < QS_QUEENS_N_METHODS; method++) {
    const QsQueensTrace *trace = qs_queens_playback_get_trace_of (playback, method);
    gboolean is_current = trace == qs_queens_playback_get_trace (playback);

    qs_widget_toggle_css_class (get_cell (self, method, NAME_COLUMN), "accent", is_current);
    show_effort (self, method, FIRST_SOLUTION_COLUMN, &trace->to_first_solution, is_current);

    /* Min-conflicts finds only one. */
    if (method != QS_QUEENS_METHOD_MIN_CONFLICTS)
      show_effort (self, method, ALL_SOLUTIONS_COLUMN, &trace->in_all, is_current);
  }
}

static void
qs_queens_cost_table_class_init (QsQueensCostTableClass *klass)
{
}

static void
qs_queens_cost_table_init (QsQueensCostTable *self)
{
  add_cell (self, _ ("First solution"), FIRST_SOLUTION_COLUMN, 0, 2);
  add_cell (self, _ ("All solutions"), ALL_SOLUTIONS_COLUMN, 0, 2);
  for (int column = FIRST_SOLUTION_COLUMN; column < N_COLUMNS; column += 2) {
    add_cell (self, _ ("Tested"), column, 1, 1);
    add_cell (self, _ ("Placed"), column + 1, 1, 1);
  }

  for (int method = 0; method < QS_QUEENS_N_METHODS; method++) {
    int row = N_HEADING_ROWS + method;

    add_cell (self, qs_queens_words_for_method (method), NAME_COLUMN, row, 1);
    for (int column = FIRST_SOLUTION_COLUMN; column < N_COLUMNS; column++)
      add_cell (self, "–", column, row, 1);
  }
}

void
qs_queens_cost_table_set_playback (QsQueensCostTable *self, QsQueensPlayback *playback)
{
  g_return_if_fail (QS_IS_QUEENS_COST_TABLE (self));
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (playback));

  g_signal_connect_object (playback, "loaded", G_CALLBACK (update_figures), self,
                           G_CONNECT_SWAPPED);
  update_figures (self, playback);
}
