#include "qs-clock-group.h"

#include "config.h"
#include "qs-spin.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsClockGroup {
  AdwBin parent_instance;

  AdwComboRow *kind_row;
  GtkWidget *main_row;
  GtkWidget *extra_row;
  GtkWidget *count_row;
  GtkSpinButton *main_minutes;
  GtkSpinButton *extra_seconds;
  GtkSpinButton *count;
};

G_DEFINE_FINAL_TYPE (QsClockGroup, qs_clock_group, ADW_TYPE_BIN)

/* In the order of the row that chooses one. */
static const QsGoTimingKind choices[] = {
  QS_GO_TIMING_NONE,     QS_GO_TIMING_ABSOLUTE, QS_GO_TIMING_BYO_YOMI,
  QS_GO_TIMING_CANADIAN, QS_GO_TIMING_FISCHER,
};

static const struct {
  QsGoTiming usual;
  const char *summary;
  const char *extra_title;
  const char *count_title;
} kinds[QS_GO_N_TIMINGS] = {
  [QS_GO_TIMING_ABSOLUTE] = {
    .usual = { .main_seconds = 1200 },
    .summary = N_ ("One allowance for the whole game"),
  },
  [QS_GO_TIMING_BYO_YOMI] = {
    .usual = { .main_seconds = 600, .extra_seconds = 30, .count = 5 },
    .summary = N_ ("Then a period for each move"),
    .extra_title = N_ ("Seconds a Period"),
    .count_title = N_ ("Periods"),
  },
  [QS_GO_TIMING_CANADIAN] = {
    .usual = { .main_seconds = 600, .extra_seconds = 300, .count = 25 },
    .summary = N_ ("Then periods for several moves"),
    .extra_title = N_ ("Seconds a Period"),
    .count_title = N_ ("Stones a Period"),
  },
  [QS_GO_TIMING_FISCHER] = {
    .usual = { .main_seconds = 300, .extra_seconds = 10 },
    .summary = N_ ("Each move adds time"),
    .extra_title = N_ ("Seconds a Move"),
  },
};

static void
show_row (GtkWidget *row, GtkSpinButton *button, const char *title)
{
  gtk_widget_set_visible (row, title != NULL);
  if (title == NULL)
    return;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (title));
  qs_widget_set_accessible_name (GTK_WIDGET (button), _ (title));
}

static void
show_numbers (QsClockGroup *self, const QsGoTiming *timing)
{
  gtk_spin_button_set_value (self->main_minutes, timing->main_seconds / 60);
  gtk_spin_button_set_value (self->extra_seconds, timing->extra_seconds);
  gtk_spin_button_set_value (self->count, timing->count);
}

static void
kind_changed_cb (QsClockGroup *self)
{
  QsGoTimingKind kind = choices[adw_combo_row_get_selected (self->kind_row)];
  gboolean has_periods = kinds[kind].count_title != NULL;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->kind_row),
                               kinds[kind].summary != NULL ? _ (kinds[kind].summary) : "");
  gtk_widget_set_visible (self->main_row, kind != QS_GO_TIMING_NONE);
  show_row (self->extra_row, self->extra_seconds, kinds[kind].extra_title);
  show_row (self->count_row, self->count, kinds[kind].count_title);
  gtk_adjustment_set_lower (gtk_spin_button_get_adjustment (self->main_minutes),
                            has_periods ? 0 : 1);
  show_numbers (self, &kinds[kind].usual);
}

static void
qs_clock_group_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_CLOCK_GROUP);

  G_OBJECT_CLASS (qs_clock_group_parent_class)->dispose (object);
}

static void
qs_clock_group_class_init (QsClockGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_clock_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/clock-group.ui");
  gtk_widget_class_bind_template_child (widget_class, QsClockGroup, kind_row);
  gtk_widget_class_bind_template_child (widget_class, QsClockGroup, main_row);
  gtk_widget_class_bind_template_child (widget_class, QsClockGroup, extra_row);
  gtk_widget_class_bind_template_child (widget_class, QsClockGroup, count_row);
  gtk_widget_class_bind_template_child (widget_class, QsClockGroup, main_minutes);
  gtk_widget_class_bind_template_child (widget_class, QsClockGroup, extra_seconds);
  gtk_widget_class_bind_template_child (widget_class, QsClockGroup, count);
  gtk_widget_class_bind_template_callback (widget_class, kind_changed_cb);
}

static void
qs_clock_group_init (QsClockGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_spin_make_lenient (self->main_minutes);
  qs_spin_make_lenient (self->extra_seconds);
  qs_spin_make_lenient (self->count);
  kind_changed_cb (self);
}

void
qs_clock_group_set_timing (QsClockGroup *self, const QsGoTiming *timing)
{
  g_return_if_fail (QS_IS_CLOCK_GROUP (self));

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i] == timing->kind)
      adw_combo_row_set_selected (self->kind_row, i);
  show_numbers (self, timing);
}

static int
read_number (GtkWidget *row, GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_widget_get_visible (row) ? gtk_spin_button_get_value_as_int (button) : 0;
}

QsGoTiming
qs_clock_group_read_timing (QsClockGroup *self)
{
  g_return_val_if_fail (QS_IS_CLOCK_GROUP (self), (QsGoTiming){ 0 });

  return (QsGoTiming){
    .kind = choices[adw_combo_row_get_selected (self->kind_row)],
    .main_seconds = 60 * read_number (self->main_row, self->main_minutes),
    .extra_seconds = read_number (self->extra_row, self->extra_seconds),
    .count = read_number (self->count_row, self->count),
  };
}
