#include "qs-queens-calendar.h"

#include "config.h"
#include "qs-label.h"
#include "qs-queens-game-words.h"
#include "qs-queens-month.h"
#include "qs-today.h"
#include "qs-widget.h"
#include "qs-words.h"

#include <glib/gi18n.h>

struct _QsQueensCalendar {
  AdwWindow parent_instance;

  QsQueensGame *game;
  GDate first; /* Of the month that is shown. */

  GtkLabel *streak;
  GtkLabel *longest_streak;
  GtkLabel *n_solved;
  GtkLabel *month_name;
  QsQueensMonth *month;
  GtkBox *best_times;
};

G_DEFINE_FINAL_TYPE (QsQueensCalendar, qs_queens_calendar, ADW_TYPE_WINDOW)

enum {
  DAY_CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The month */

static void
show_month (QsQueensCalendar *self)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (g_date_get_year (&self->first),
                                                     g_date_get_month (&self->first), 1, 0, 0, 0);

  /* Translators: see g_date_time_format(). This gives “December 2026”. */
  g_autofree char *name = g_date_time_format (first, _ ("%OB %Y"));
  GDate next = self->first;

  qs_label_set_and_announce (self->month_name, name);
  qs_queens_month_show (self->month, &self->first, qs_queens_game_get_history (self->game));

  g_date_add_months (&next, 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.later",
                                 g_date_get_julian (&next) <= qs_get_today ());
}

static void
earlier_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensCalendar *self = QS_QUEENS_CALENDAR (widget);

  g_date_subtract_months (&self->first, 1);
  show_month (self);
}

static void
later_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensCalendar *self = QS_QUEENS_CALENDAR (widget);

  g_date_add_months (&self->first, 1);
  show_month (self);
}

static void
day_chosen_cb (QsQueensCalendar *self, guint day)
{
  g_signal_emit (self, signals[DAY_CHOSEN], 0, day);
  gtk_window_close (GTK_WINDOW (self));
}

/* Figures */

static void
show_tally (QsQueensCalendar *self, QsQueensHistory *history)
{
  QsQueensTally tally = qs_queens_history_tally (history, qs_get_today ());

  qs_label_take_text (self->streak, g_strdup_printf ("%u", tally.streak));
  qs_label_take_text (self->longest_streak, g_strdup_printf ("%u", tally.longest_streak));
  qs_label_take_text (self->n_solved, g_strdup_printf ("%u", tally.n_solved));
}

static GtkWidget *
add_label (GtkGrid *table, int column, int row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "width-chars", 4, "xalign", column == 0 ? 0.0 : 1.0, NULL);

  gtk_widget_add_css_class (label, row == 0 || column == 0 ? "dim-label" : "numeric");
  gtk_grid_attach (table, label, column, row, 1, 1);
  return label;
}

/* Returns whether that size has any time, and so a row. */
static gboolean
add_best_times (GtkGrid *table, QsQueensHistory *history, gboolean regions, int size)
{
  gboolean has_row = FALSE;

  for (int grade = QS_QUEENS_EASY; grade <= QS_QUEENS_EXPERT; grade++) {
    guint seconds = qs_queens_history_get_best_time (history, regions, size, grade);
    g_autofree char *time = qs_words_format_duration (seconds);
    g_autofree char *kind = qs_queens_words_for_grade (size, grade);

    if (seconds > 0) {
      qs_widget_set_accessible_description (add_label (table, 1 + grade, size, time), kind);
      has_row = TRUE;
    }
  }
  if (has_row) {
    g_autofree char *title = qs_queens_words_for_grade (size, QS_QUEENS_UNGRADED);

    add_label (table, 0, size, title);
  }
  return has_row;
}

static void
add_table (QsQueensCalendar *self, QsQueensHistory *history, gboolean regions)
{
  g_autoptr (GtkGrid) table = g_object_ref_sink (GTK_GRID (gtk_grid_new ()));
  gboolean has_times = FALSE;

  gtk_grid_set_column_homogeneous (table, TRUE);
  add_label (table, 0, 0, regions ? _ ("Regions") : _ ("Given Queens"));
  for (int grade = QS_QUEENS_EASY; grade <= QS_QUEENS_EXPERT; grade++)
    add_label (table, 1 + grade, 0, qs_queens_grade_get_label (grade));
  for (int size = QS_QUEENS_MIN_PUZZLE_SIZE; size <= QS_QUEENS_MAX_PUZZLE_SIZE; size++)
    if (add_best_times (table, history, regions, size))
      has_times = TRUE;

  gtk_widget_set_css_classes (GTK_WIDGET (table), (const char *[]){ "card", "best-times", NULL });
  if (has_times)
    gtk_box_append (self->best_times, GTK_WIDGET (table));
}

/* GObject */

static void
qs_queens_calendar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_CALENDAR);
  g_clear_object (&QS_QUEENS_CALENDAR (object)->game);

  G_OBJECT_CLASS (qs_queens_calendar_parent_class)->dispose (object);
}

static void
qs_queens_calendar_class_init (QsQueensCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_calendar_dispose;

  signals[DAY_CHOSEN] = g_signal_new ("day-chosen", QS_TYPE_QUEENS_CALENDAR, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "calendar.earlier", NULL, earlier_cb);
  gtk_widget_class_install_action (widget_class, "calendar.later", NULL, later_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (QS_TYPE_QUEENS_MONTH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/solve/queens-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensCalendar, streak);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCalendar, longest_streak);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCalendar, n_solved);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCalendar, month_name);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCalendar, best_times);
  gtk_widget_class_bind_template_callback (widget_class, day_chosen_cb);
}

static void
qs_queens_calendar_init (QsQueensCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_queens_calendar_new (QsQueensGame *game)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (game), NULL);

  QsQueensCalendar *self = g_object_new (QS_TYPE_QUEENS_CALENDAR, NULL);
  QsQueensHistory *history = qs_queens_game_get_history (game);
  guint32 today = qs_get_today ();

  self->game = g_object_ref (game);
  g_date_set_julian (&self->first, today);
  g_date_set_day (&self->first, 1);
  show_month (self);
  show_tally (self, history);
  add_table (self, history, TRUE);
  add_table (self, history, FALSE);
  qs_queens_month_focus_day (self->month, today);
  return GTK_WIDGET (self);
}
