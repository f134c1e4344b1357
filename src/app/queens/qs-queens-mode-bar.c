#include "qs-queens-mode-bar.h"

#include "config.h"

struct _QsQueensModeBar {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (QsQueensModeBar, qs_queens_mode_bar, GTK_TYPE_BOX)

static void
qs_queens_mode_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_MODE_BAR);

  G_OBJECT_CLASS (qs_queens_mode_bar_parent_class)->dispose (object);
}

static void
qs_queens_mode_bar_class_init (QsQueensModeBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_mode_bar_dispose;

  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               RESOURCE_PATH "/queens/queens-mode-bar.ui");
}

static void
qs_queens_mode_bar_init (QsQueensModeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
