#include "qs-queens-count-panel.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-label.h"
#include "qs-queens-counter.h"
#include "qs-queens-solution.h"
#include "qs-queens-time-left.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsQueensCountPanel {
  GtkBox parent_instance;

  QsQueensCounter *counter;
  QsQueensTimeLeft pace;
  int size;

  GtkLabel *heading;
  GtkLabel *details;
  GtkProgressBar *progress;
  GtkWidget *button;
  GtkLabel *button_label;
};

G_DEFINE_FINAL_TYPE (QsQueensCountPanel, qs_queens_count_panel, GTK_TYPE_BOX)

/* A plural's form depends on the last digits, and its number may be too large for gettext. */
static gulong
for_plural (guint64 number)
{
  return number % 1000000 + (number >= 1000000 ? 1000000 : 0);
}

static void
show_result (QsQueensCountPanel *self, guint64 n_solutions, guint64 n_classes)
{
  g_autofree char *solutions = g_strdup_printf ("%'" G_GUINT64_FORMAT, n_solutions);
  g_autofree char *classes = g_strdup_printf ("%'" G_GUINT64_FORMAT, n_classes);

  qs_label_take_text (self->heading, g_strdup_printf (ngettext ("%s Solution", "%s Solutions",
                                                                for_plural (n_solutions)),
                                                      solutions));
  qs_label_take_text (self->details, g_strdup_printf (ngettext ("%s up to rotation and reflection",
                                                                "%s up to rotation and reflection",
                                                                for_plural (n_classes)),
                                                      classes));
  qs_announce (self, gtk_label_get_text (self->heading));
}

static void
changed_cb (QsQueensCountPanel *self)
{
  gboolean running = qs_queens_counter_is_running (self->counter);
  gboolean countable = self->size <= QS_QUEENS_MAX_SIZE;
  double fraction = qs_queens_counter_get_fraction (self->counter);
  const char *action = running ? _ ("Cancel") : _ ("Count Solutions");
  guint64 n_solutions = 0;
  guint64 n_classes = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->progress), running);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (self->button, countable);
  gtk_label_set_text (self->button_label, action);
  qs_widget_set_accessible_name (self->button, action);

  if (!running &&
      qs_queens_counter_get_result (self->counter, self->size, &n_solutions, &n_classes)) {
    show_result (self, n_solutions, n_classes);
    return;
  }
  gtk_label_set_text (self->heading, running ? _ ("Counting…") : _ ("How Many Are There?"));
  qs_label_take_text (
      self->details,
      running
          ? qs_queens_time_left_describe (&self->pace, fraction, g_get_monotonic_time ())
          : g_strdup (
                countable
                    ? _ ("Up to 19 it takes seconds. Each further queen makes it many times "
                         "longer.")
                    : _ ("Counting goes up to 27 queens, which is as far as anyone has come.")));
}

static void
clicked_cb (QsQueensCountPanel *self)
{
  self->pace = (QsQueensTimeLeft){ 0 };
  if (qs_queens_counter_is_running (self->counter))
    qs_queens_counter_stop (self->counter);
  else
    qs_queens_counter_start (self->counter, self->size);
}

static void
qs_queens_count_panel_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_COUNT_PANEL (object)->counter);

  G_OBJECT_CLASS (qs_queens_count_panel_parent_class)->dispose (object);
}

static void
qs_queens_count_panel_class_init (QsQueensCountPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_count_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/browse/queens-count-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, details);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, button_label);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
qs_queens_count_panel_init (QsQueensCountPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->counter = qs_queens_counter_new ();
  g_signal_connect_swapped (self->counter, "changed", G_CALLBACK (changed_cb), self);
  changed_cb (self);
}

void
qs_queens_count_panel_set_size (QsQueensCountPanel *self, int size)
{
  self->size = size;
  qs_queens_counter_stop (self->counter);
}
