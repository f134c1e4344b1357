#include "qs-go-welcome.h"

#include "config.h"

struct _QsGoWelcome {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (QsGoWelcome, qs_go_welcome, GTK_TYPE_BOX)

static void
qs_go_welcome_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_WELCOME);

  G_OBJECT_CLASS (qs_go_welcome_parent_class)->dispose (object);
}

static void
qs_go_welcome_class_init (QsGoWelcomeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = qs_go_welcome_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-welcome.ui");
}

static void
qs_go_welcome_init (QsGoWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_go_welcome_new (void)
{
  return g_object_new (QS_TYPE_GO_WELCOME, NULL);
}
