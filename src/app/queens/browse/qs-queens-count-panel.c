#include "qs-queens-count-panel.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-queens-counter.h"
#include "qs-queens-published.h"
#include "qs-queens-time-left.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsQueensCountPanel {
  GtkBox parent_instance;

  QsQueensCounter *counter;
  QsQueensTimeLeft time_left;

  GtkWidget *button;
  GtkLabel *button_label;
};

G_DEFINE_FINAL_TYPE (QsQueensCountPanel, qs_queens_count_panel, GTK_TYPE_BOX)

/* A plural's form depends on the last digits, and its number may be too large for gettext. */
static gulong
for_plural (guint64 number)
{
  return number < 1000000 ? number : 1000000 + number % 1000000;
}

static char *
describe_solutions (guint64 n_solutions)
{
  g_autofree char *digits = g_strdup_printf ("%'" G_GUINT64_FORMAT, n_solutions);

  return g_strdup_printf (ngettext ("%s Solution", "%s Solutions", for_plural (n_solutions)),
                          digits);
}

static char *
describe_classes (guint64 n_classes)
{
  g_autofree char *digits = g_strdup_printf ("%'" G_GUINT64_FORMAT, n_classes);

  return g_strdup_printf (ngettext ("%s up to rotation and reflection",
                                    "%s up to rotation and reflection", for_plural (n_classes)),
                          digits);
}

/* For the template's bindings */

static char *
make_heading (QsQueensCountPanel *self, gboolean running, guint64 n_solutions)
{
  if (running)
    return g_strdup (_ ("Counting…"));
  if (n_solutions > 0)
    return describe_solutions (n_solutions);
  return g_strdup (_ ("How Many Are There?"));
}

static char *
make_details (QsQueensCountPanel *self, gboolean countable, gboolean running, double progress,
              guint64 n_classes)
{
  if (running)
    return qs_queens_time_left_describe (&self->time_left, progress, g_get_monotonic_time ());
  if (n_classes > 0)
    return describe_classes (n_classes);
  if (countable)
    return g_strdup (
        _ ("Up to 19 it takes seconds. Each further queen makes it many times longer."));
  return g_strdup (_ ("Counting goes up to 27 queens, which is as far as anyone has come."));
}

static gboolean
is_published (QsQueensCountPanel *self, int size)
{
  return size <= QS_QUEENS_MAX_SIZE;
}

static char *
describe_published (QsQueensCountPanel *self, int size)
{
  if (!is_published (self, size))
    return g_strdup ("");

  g_autofree char *solutions =
      describe_solutions (qs_queens_get_published_count (size, QS_QUEENS_LIST_ALL));
  g_autofree char *classes =
      describe_classes (qs_queens_get_published_count (size, QS_QUEENS_LIST_DISTINCT));

  return g_strjoin ("\n", solutions, classes, NULL);
}

/* Signals */

static void
update_button (QsQueensCountPanel *self)
{
  const char *text =
      qs_queens_counter_is_running (self->counter) ? _ ("Cancel") : _ ("Count Solutions");

  gtk_label_set_text (self->button_label, text);
  qs_widget_set_accessible_name (self->button, text);
}

static void
announce_result (QsQueensCountPanel *self)
{
  guint64 n_solutions = qs_queens_counter_get_n_solutions (self->counter);

  if (n_solutions == 0)
    return;

  g_autofree char *words = describe_solutions (n_solutions);

  qs_announce (GTK_WIDGET (self), words);
}

static void
clicked_cb (QsQueensCountPanel *self)
{
  if (qs_queens_counter_is_running (self->counter)) {
    qs_queens_counter_stop (self->counter);
  } else {
    self->time_left = (QsQueensTimeLeft){ 0 };
    qs_queens_counter_start (self->counter);
  }
}

static void
qs_queens_count_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_COUNT_PANEL);

  G_OBJECT_CLASS (qs_queens_count_panel_parent_class)->dispose (object);
}

static void
qs_queens_count_panel_class_init (QsQueensCountPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_count_panel_dispose;

  g_type_ensure (QS_TYPE_QUEENS_COUNTER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/queens/browse/queens-count-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, counter);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensCountPanel, button_label);
  gtk_widget_class_bind_template_callback (widget_class, make_heading);
  gtk_widget_class_bind_template_callback (widget_class, make_details);
  gtk_widget_class_bind_template_callback (widget_class, is_published);
  gtk_widget_class_bind_template_callback (widget_class, describe_published);
  gtk_widget_class_bind_template_callback (widget_class, update_button);
  gtk_widget_class_bind_template_callback (widget_class, announce_result);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
qs_queens_count_panel_init (QsQueensCountPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_button (self);
}

void
qs_queens_count_panel_set_size (QsQueensCountPanel *self, int size)
{
  g_return_if_fail (QS_IS_QUEENS_COUNT_PANEL (self));

  qs_queens_counter_set_size (self->counter, size);
}
