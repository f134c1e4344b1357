#include "qs-go-learn-page.h"

#include "config.h"
#include "qs-notice-dock.h"

struct _QsGoLearnPage {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (QsGoLearnPage, qs_go_learn_page, ADW_TYPE_BIN)

static gboolean
qs_go_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), GTK_DIR_TAB_FORWARD);
}

static void
qs_go_learn_page_class_init (QsGoLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = qs_go_learn_page_grab_focus;

  g_type_ensure (QS_TYPE_NOTICE_DOCK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/learn/go-learn-page.ui");
}

static void
qs_go_learn_page_init (QsGoLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_go_learn_page_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  return g_object_new (QS_TYPE_GO_LEARN_PAGE, "hexpand", TRUE, NULL);
}
