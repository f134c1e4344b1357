#include "qs-go-column-chart.h"

#include "qs-widget.h"

struct _QsGoColumnChart {
  GtkBox parent_instance;

  GPtrArray *buttons; /* The box's. */
};

G_DEFINE_FINAL_TYPE (QsGoColumnChart, qs_go_column_chart, GTK_TYPE_BOX)

enum {
  COLUMN_ACTIVATED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
clicked_cb (QsGoColumnChart *self, GtkWidget *button)
{
  guint index = 0;

  g_ptr_array_find (self->buttons, button, &index);
  g_signal_emit (self, signals[COLUMN_ACTIVATED], 0, (int) index);
}

static GtkWidget *
new_label (void)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                       GTK_JUSTIFY_CENTER, NULL);
}

static void
add_column (QsGoColumnChart *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gtk_box_append (box, new_label ());
  gtk_box_append (box, g_object_new (GTK_TYPE_PROGRESS_BAR, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "inverted", TRUE, "vexpand", TRUE, "halign", GTK_ALIGN_CENTER,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, new_label ());
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
  gtk_box_append (GTK_BOX (self), button);
  g_ptr_array_add (self->buttons, button);
}

static void
qs_go_column_chart_finalize (GObject *object)
{
  g_ptr_array_unref (QS_GO_COLUMN_CHART (object)->buttons);

  G_OBJECT_CLASS (qs_go_column_chart_parent_class)->finalize (object);
}

static void
qs_go_column_chart_class_init (QsGoColumnChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_column_chart_finalize;

  signals[COLUMN_ACTIVATED] =
      g_signal_new ("column-activated", QS_TYPE_GO_COLUMN_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "columns");
}

static void
qs_go_column_chart_init (QsGoColumnChart *self)
{
  self->buttons = g_ptr_array_new ();
  g_object_set (self, "homogeneous", TRUE, "vexpand", FALSE, NULL);
}

void
qs_go_column_chart_set (QsGoColumnChart *self, int index, const QsGoColumn *column)
{
  g_return_if_fail (QS_IS_GO_COLUMN_CHART (self) && index <= (int) self->buttons->len);

  if (index == (int) self->buttons->len)
    add_column (self);

  GtkWidget *button = self->buttons->pdata[index];
  GtkWidget *figure = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  GtkWidget *bar = gtk_widget_get_next_sibling (figure);

  gtk_label_set_text (GTK_LABEL (figure), column->figure);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), column->height);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (bar)), column->name);
  gtk_widget_set_tooltip_text (button, column->spoken);
  qs_widget_set_accessible_name (button, column->spoken);
  qs_widget_toggle_css_class (button, "current", column->is_current);
}

void
qs_go_column_chart_truncate (QsGoColumnChart *self, int n_columns)
{
  g_return_if_fail (QS_IS_GO_COLUMN_CHART (self));

  while ((int) self->buttons->len > n_columns)
    gtk_box_remove (GTK_BOX (self),
                    g_ptr_array_steal_index (self->buttons, self->buttons->len - 1));
}
