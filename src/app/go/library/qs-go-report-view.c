#include "qs-go-report-view.h"

#include "config.h"
#include "qs-cancellable.h"
#include "qs-go-column-chart.h"
#include "qs-go-place-view.h"
#include "qs-go-report-words.h"
#include "qs-label.h"
#include "qs-sentence.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define ANY (-1)

struct _QsGoReportView {
  AdwBin parent_instance;

  QsGoLibrary *library;
  GCancellable *cancellable;
  QsLibraryReport *report;
  QsGoPlaceList *place_list;
  QsMistakeKind listed_kinds[QS_N_MISTAKE_KINDS]; /* By row. */
  GtkWidget *return_focus;                        /* Weak. */

  GtkStack *stack;
  GtkLabel *headline;
  GtkLabel *summary;
  GtkWidget *review_button;
  GtkWidget *practice_button;
  GtkWidget *names_button;
  GtkWidget *mistakes_section;
  GtkListBox *kinds;
  GtkListBox *stages;
  GtkWidget *loss_section;
  QsGoColumnChart *loss_chart;
  GtkWidget *win_section;
  QsGoColumnChart *win_chart;
  GtkLabel *places_title;
  QsGoPlaceView *places;
};

G_DEFINE_FINAL_TYPE (QsGoReportView, qs_go_report_view, ADW_TYPE_BIN)

/* Rows */

static void
add_row (GtkListBox *list)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, NULL);
  GtkWidget *figure = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_RIGHT, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "figure-row");
  gtk_widget_add_css_class (figure, "dim-label");
  gtk_grid_attach (
      grid, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL), 0, 0,
      1, 1);
  gtk_grid_attach (grid, figure, 1, 0, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   0, 1, 2, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   2, 0, 1, 2);
  gtk_list_box_append (list, GTK_WIDGET (grid));
}

/* With no @figure, the row is hidden. */
static void
set_row (GtkListBox *list, int index, const char *title, const char *figure, double share)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, index);
  GtkGrid *grid = GTK_GRID (gtk_list_box_row_get_child (row));
  g_autofree char *spoken = g_strjoin (", ", title, figure, NULL);

  gtk_widget_set_visible (GTK_WIDGET (row), figure != NULL);
  if (figure == NULL)
    return;

  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 0, 0)), title);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 0)), figure);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_grid_get_child_at (grid, 0, 1)), share);
  qs_widget_set_accessible_name (GTK_WIDGET (row), spoken);
}

/* Figures */

/* The costliest first, and those of no kind last. */
static int
compare_kinds (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const QsLibraryReport *report = user_data;
  QsMistakeKind first = *(const QsMistakeKind *) a;
  QsMistakeKind second = *(const QsMistakeKind *) b;

  if (first == QS_MISTAKE_OTHER || second == QS_MISTAKE_OTHER)
    return first == QS_MISTAKE_OTHER ? 1 : -1;
  return report->kinds[first].points_lost >= report->kinds[second].points_lost ? -1 : 1;
}

static void
show_kinds (QsGoReportView *self)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (QsMistakeKind));
  double most = 1;

  for (QsMistakeKind kind = 0; kind < QS_N_MISTAKE_KINDS; kind++) {
    g_array_append_val (order, kind);
    most = MAX (most, self->report->kinds[kind].points_lost);
  }
  g_array_sort_with_data (order, compare_kinds, self->report);

  for (int i = 0; i < QS_N_MISTAKE_KINDS; i++) {
    QsMistakeKind kind = self->listed_kinds[i] = g_array_index (order, QsMistakeKind, i);
    const QsReportTotal *total = &self->report->kinds[kind];
    g_autofree char *figure =
        g_strdup_printf (ngettext ("%u move, %.0f points", "%u moves, %.0f points", total->n_moves),
                         total->n_moves, total->points_lost);

    set_row (self->kinds, i, qs_go_words_for_mistake_kind (kind),
             total->n_moves > 0 ? figure : NULL, total->points_lost / most);
  }
}

/* Never zero, so that it can be divided by. */
static double
find_greatest_loss (const QsReportTotal *totals, int count)
{
  double greatest = 0.1;

  for (int i = 0; i < count; i++)
    greatest = fmax (greatest, qs_report_total_get_mean_loss (&totals[i]));
  return greatest;
}

static void
show_stages (QsGoReportView *self)
{
  double greatest = find_greatest_loss (self->report->stages, QS_GO_N_STAGES);

  for (int stage = 0; stage < QS_GO_N_STAGES; stage++) {
    double loss = qs_report_total_get_mean_loss (&self->report->stages[stage]);
    g_autofree char *figure = g_strdup_printf ("%.1f", loss);

    set_row (self->stages, stage, qs_go_words_for_stage (stage), isnan (loss) ? NULL : figure,
             loss / greatest);
  }
}

static void
set_column (QsGoColumnChart *chart, int index, const QsReportTotal *period, const char *figure,
            double height)
{
  g_autofree char *name = qs_go_words_for_period_start (period);
  g_autofree char *days = qs_go_words_for_period (period);
  g_autofree char *spoken =
      qs_sentence_introduce (days, isnan (height) ? _ ("too few games") : figure);
  QsGoColumn column = {
    .name = name,
    .figure = isnan (height) ? "–" : figure,
    .spoken = spoken,
    .height = isnan (height) ? 0 : height,
  };

  qs_go_column_chart_set (chart, index, &column);
}

static void
show_periods (QsGoReportView *self)
{
  const QsLibraryReport *report = self->report;
  double greatest = find_greatest_loss (report->periods, report->n_periods);
  int n_with_loss = 0;

  for (int i = 0; i < report->n_periods; i++) {
    const QsReportTotal *period = &report->periods[i];
    double loss = qs_report_total_get_mean_loss (period);
    guint n_decided = period->n_wins + period->n_losses;
    g_autofree char *loss_figure = g_strdup_printf ("%.1f", loss);
    g_autofree char *win_figure = g_strdup_printf ("%u/%u", period->n_wins, n_decided);

    set_column (self->loss_chart, i, period, loss_figure, loss / greatest);
    set_column (self->win_chart, i, period, win_figure,
                n_decided > 0 ? (double) period->n_wins / n_decided : NAN);
    n_with_loss += !isnan (loss);
  }
  qs_go_column_chart_truncate (self->loss_chart, report->n_periods);
  qs_go_column_chart_truncate (self->win_chart, report->n_periods);
  gtk_widget_set_visible (self->loss_section, n_with_loss > 1);
  gtk_widget_set_visible (self->win_section, report->n_periods > 1);
}

static void
show_report (QsGoReportView *self)
{
  const QsReportTotal *all = &self->report->all;
  gboolean has_enough = all->n_reviewed >= QS_REPORT_MIN_GAMES;
  g_autofree char *headline = qs_go_words_for_report_headline (self->report);

  qs_label_set_and_announce (self->headline, headline);
  qs_label_take_text (self->summary, qs_go_words_for_report_summary (self->report));
  gtk_widget_set_visible (self->review_button, all->n_reviewed < all->n_games);
  gtk_widget_set_visible (self->practice_button, self->report->mistakes->len > 0);
  gtk_widget_set_visible (self->names_button, !has_enough);
  gtk_widget_set_visible (self->mistakes_section, has_enough && self->report->mistakes->len > 0);
  show_kinds (self);
  show_stages (self);
  show_periods (self);
}

/* Loading */

static void
free_report_slot (gpointer data)
{
  QsLibraryReport **slot = data;

  g_clear_pointer (slot, qs_library_report_free);
  g_free (slot);
}

static gboolean
load_report (QsLibrary *library, gpointer data, GError **error)
{
  QsLibraryReport **slot = data;

  *slot = qs_library_report_new (library, error);
  return *slot != NULL;
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsLibraryReport **slot = qs_go_library_get_job_data (result);
  g_autoptr (GError) error = NULL;

  qs_go_library_run_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsGoReportView *self = user_data;

  if (error == NULL) {
    g_clear_pointer (&self->report, qs_library_report_free);
    self->report = g_steal_pointer (slot);
    show_report (self);
  } else {
    qs_label_set_and_announce (self->headline, _ ("The Library Cannot Be Read"));
    gtk_label_set_text (self->summary, error->message);
  }
  if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), "waiting")) {
    gtk_stack_set_visible_child_name (self->stack, "report");
    if (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))) == NULL)
      gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
  }
}

static void
refresh (QsGoReportView *self)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_READS,
    .run = load_report,
    .free_data = free_report_slot,
  };

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  qs_cancellable_renew (&self->cancellable);
  qs_go_library_run_async (self->library, &job, g_new0 (QsLibraryReport *, 1), self->cancellable,
                           loaded_cb, self);
}

/* From a figure to its positions */

static void
show_places (QsGoReportView *self, const char *title, GArray *places)
{
  g_autofree char *heading = g_strdup_printf ("%s · %u", title, places->len);

  g_set_weak_pointer (&self->return_focus,
                      gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  qs_go_place_list_fill (self->place_list, places);
  qs_label_set_and_announce (self->places_title, heading);
  gtk_stack_set_visible_child_name (self->stack, "places");
  qs_go_place_view_scroll_to_top (self->places);
  gtk_widget_grab_focus (GTK_WIDGET (self->places));
}

/* Each of the three may be ANY. */
static void
show_mistakes (QsGoReportView *self, const char *title, int kind, int stage, int period)
{
  g_autoptr (GArray) places = qs_go_place_array_new ();

  for (guint i = 0; i < self->report->mistakes->len; i++) {
    const QsReportedMistake *mistake =
        &g_array_index (self->report->mistakes, QsReportedMistake, i);
    QsGoPlace place = {
      .game = mistake->game,
      .depth = mistake->depth,
      .move_number = mistake->move_number,
      .loss = mistake->loss,
    };

    if ((kind == ANY || (int) mistake->kind == kind) &&
        (stage == ANY || (int) mistake->stage == stage) &&
        (period == ANY || mistake->period == period))
      g_array_append_val (places, place);
  }
  show_places (self, title, places);
}

static void
kind_activated_cb (QsGoReportView *self, GtkListBoxRow *row)
{
  QsMistakeKind kind = self->listed_kinds[gtk_list_box_row_get_index (row)];

  show_mistakes (self, qs_go_words_for_mistake_kind (kind), kind, ANY, ANY);
}

static void
stage_activated_cb (QsGoReportView *self, GtkListBoxRow *row)
{
  int stage = gtk_list_box_row_get_index (row);

  show_mistakes (self, qs_go_words_for_stage (stage), ANY, stage, ANY);
}

static void
period_activated_cb (QsGoReportView *self, int index)
{
  g_autofree char *title = qs_go_words_for_period (&self->report->periods[index]);

  show_mistakes (self, title, ANY, ANY, index);
}

static void
period_games_activated_cb (QsGoReportView *self, int index)
{
  const QsReportTotal *period = &self->report->periods[index];
  g_autofree char *title = qs_go_words_for_period (period);
  g_autoptr (GArray) places = qs_go_place_array_new ();

  for (guint i = period->first_game; i < period->first_game + period->n_games; i++) {
    QsGoPlace place = { .game = g_array_index (self->report->games, gint64, i),
                        .depth = QS_GO_WHOLE_GAME };

    g_array_append_val (places, place);
  }
  show_places (self, title, places);
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoReportView *self = QS_GO_REPORT_VIEW (widget);

  gtk_stack_set_visible_child_name (self->stack, "report");
  if (self->return_focus != NULL)
    gtk_widget_grab_focus (self->return_focus);
}

/* GObject */

static void
qs_go_report_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_go_report_view_parent_class)->map (widget);

  refresh (QS_GO_REPORT_VIEW (widget));
}

static void
qs_go_report_view_dispose (GObject *object)
{
  QsGoReportView *self = QS_GO_REPORT_VIEW (object);

  qs_cancellable_clear (&self->cancellable);
  g_clear_weak_pointer (&self->return_focus);
  g_clear_pointer (&self->report, qs_library_report_free);
  g_clear_object (&self->place_list);
  g_clear_object (&self->library);
  /* The template would take the child away without telling the bin. */
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_GO_REPORT_VIEW);

  G_OBJECT_CLASS (qs_go_report_view_parent_class)->dispose (object);
}

static void
qs_go_report_view_class_init (QsGoReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_report_view_dispose;
  widget_class->map = qs_go_report_view_map;

  gtk_widget_class_install_action (widget_class, "report.back", NULL, back_cb);

  g_type_ensure (QS_TYPE_GO_COLUMN_CHART);
  g_type_ensure (QS_TYPE_GO_PLACE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/library/go-report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, stack);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, headline);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, summary);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, review_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, practice_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, names_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, mistakes_section);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, kinds);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, stages);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, loss_section);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, loss_chart);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, win_section);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, win_chart);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, places_title);
  gtk_widget_class_bind_template_child (widget_class, QsGoReportView, places);
  gtk_widget_class_bind_template_callback (widget_class, period_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, period_games_activated_cb);
}

static void
qs_go_report_view_init (QsGoReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->place_list = qs_go_place_list_new ();
  for (int i = 0; i < QS_N_MISTAKE_KINDS; i++)
    add_row (self->kinds);
  for (int i = 0; i < QS_GO_N_STAGES; i++)
    add_row (self->stages);
  g_signal_connect_swapped (self->kinds, "row-activated", G_CALLBACK (kind_activated_cb), self);
  g_signal_connect_swapped (self->stages, "row-activated", G_CALLBACK (stage_activated_cb), self);
}

GtkWidget *
qs_go_report_view_new (QsGoLibrary *library)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library), NULL);

  QsGoReportView *self = g_object_new (QS_TYPE_GO_REPORT_VIEW, NULL);

  self->library = g_object_ref (library);
  qs_go_place_view_set_places (self->places, library, self->place_list, FALSE);
  g_signal_connect_object (library, "games-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
