#include "qs-queens-month.h"

#include "qs-queens-game-words.h"
#include "qs-queens-generate.h"
#include "qs-sentence.h"
#include "qs-today.h"
#include "qs-widget.h"
#include "qs-words.h"

#include <glib/gi18n.h>

#define N_WEEKDAYS 7
#define N_WEEKS 6
#define N_CELLS (N_WEEKDAYS * N_WEEKS)

typedef struct {
  GtkWidget *button;
  GtkLabel *number;
  GtkLabel *time;
} Cell;

struct _QsQueensMonth {
  GtkGrid parent_instance;

  guint32 first_monday; /* The day of the first cell, which may be in the month before. */
  Cell cells[N_CELLS];
};

G_DEFINE_FINAL_TYPE (QsQueensMonth, qs_queens_month, GTK_TYPE_GRID)

enum {
  DAY_CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static char *
describe_outcome (const QsQueensDay *outcome)
{
  g_autofree char *solve = qs_queens_words_for_solve (outcome->seconds, outcome->n_hints);

  switch (outcome->state) {
  case QS_QUEENS_DAY_UNTOUCHED:
    return g_strdup (_ ("Not begun."));
  case QS_QUEENS_DAY_BEGUN:
    return g_strdup (_ ("Begun, but not solved."));
  case QS_QUEENS_DAY_SOLVED_LATE:
    return qs_sentence_join (solve, _ ("That was after its day."));
  default:
    return g_steal_pointer (&solve);
  }
}

static void
show_day (const Cell *cell, const GDate *date, QsQueensHistory *history)
{
  guint32 day = g_date_get_julian (date);
  guint32 today = qs_get_today ();
  QsQueensDay outcome = qs_queens_history_get_day (history, day);
  QsQueensPuzzleSpec spec = qs_queens_puzzle_spec_for_day (day);
  gboolean is_begun = outcome.state == QS_QUEENS_DAY_BEGUN;
  g_autofree char *number = g_strdup_printf ("%d", g_date_get_day (date));
  g_autofree char *time = is_begun ? g_strdup ("…") : qs_words_format_duration (outcome.seconds);
  g_autofree char *name = qs_queens_words_for_day (day);
  g_autofree char *grade = qs_queens_words_for_grade (spec.size, spec.grade);
  g_autofree char *words = describe_outcome (&outcome);
  g_autofree char *details = g_strjoin ("\n", grade, words, NULL);

  gtk_label_set_text (cell->number, number);
  gtk_label_set_text (cell->time, outcome.state == QS_QUEENS_DAY_UNTOUCHED ? "" : time);
  gtk_widget_set_sensitive (cell->button, day <= today);
  gtk_widget_set_tooltip_text (cell->button, details);
  qs_widget_set_accessible_name (cell->button, name);
  qs_widget_set_accessible_description (cell->button, details);
  qs_widget_toggle_css_class (cell->button, "today", day == today);
  qs_widget_toggle_css_class (cell->button, "begun", is_begun);
  qs_widget_toggle_css_class (cell->button, "late", outcome.state == QS_QUEENS_DAY_SOLVED_LATE);
  qs_widget_toggle_css_class (cell->button, "solved", outcome.state == QS_QUEENS_DAY_SOLVED);
}

static void
clicked_cb (QsQueensMonth *self, GtkWidget *button)
{
  for (guint i = 0; i < N_CELLS; i++)
    if (self->cells[i].button == button)
      g_signal_emit (self, signals[DAY_CHOSEN], 0, self->first_monday + i);
}

static void
add_weekday (QsQueensMonth *self, int column)
{
  /* The first day of the year 1 was a Monday. */
  g_autoptr (GDateTime) day = g_date_time_new_utc (1, 1, 1 + column, 0, 0, 0);
  g_autofree char *name = g_date_time_format (day, "%a");
  GtkWidget *label = gtk_label_new (name);

  gtk_widget_add_css_class (label, "dim-label");
  gtk_grid_attach (GTK_GRID (self), label, column, 0, 1, 1);
}

static void
add_cell (QsQueensMonth *self, int index)
{
  Cell *cell = &self->cells[index];
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  cell->number = GTK_LABEL (gtk_label_new (NULL));
  cell->time = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  cell->button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (cell->time), "time");
  gtk_box_append (box, GTK_WIDGET (cell->number));
  gtk_box_append (box, GTK_WIDGET (cell->time));
  g_signal_connect_object (cell->button, "clicked", G_CALLBACK (clicked_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_grid_attach (GTK_GRID (self), cell->button, index % N_WEEKDAYS, 1 + index / N_WEEKDAYS, 1, 1);
}

static void
qs_queens_month_class_init (QsQueensMonthClass *klass)
{
  signals[DAY_CHOSEN] = g_signal_new ("day-chosen", QS_TYPE_QUEENS_MONTH, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "month");
}

static void
qs_queens_month_init (QsQueensMonth *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  for (int column = 0; column < N_WEEKDAYS; column++)
    add_weekday (self, column);
  for (int i = 0; i < N_CELLS; i++)
    add_cell (self, i);
}

void
qs_queens_month_show (QsQueensMonth *self, const GDate *first, QsQueensHistory *history)
{
  g_return_if_fail (QS_IS_QUEENS_MONTH (self));
  g_return_if_fail (first != NULL && history != NULL);

  GDate date = *first;

  g_date_subtract_days (&date, g_date_get_weekday (first) - G_DATE_MONDAY);
  self->first_monday = g_date_get_julian (&date);
  for (int i = 0; i < N_CELLS; i++) {
    gtk_widget_set_visible (self->cells[i].button,
                            g_date_get_month (&date) == g_date_get_month (first));
    show_day (&self->cells[i], &date, history);
    g_date_add_days (&date, 1);
  }
}

void
qs_queens_month_focus_day (QsQueensMonth *self, guint32 day)
{
  g_return_if_fail (QS_IS_QUEENS_MONTH (self));

  if (day >= self->first_monday && day - self->first_monday < N_CELLS)
    gtk_widget_grab_focus (self->cells[day - self->first_monday].button);
}
