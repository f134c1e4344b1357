#include "qs-notice-dock.h"

#define NOTICES_KEY "qs-notices"

struct _QsNoticeDock {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (QsNoticeDock, qs_notice_dock, ADW_TYPE_BIN)

static GtkWidget *
find_notices (GtkWidget *dock)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (dock)), NOTICES_KEY);
}

/* The first dock takes them at once, since a notice may come before the window is shown. */
static void
qs_notice_dock_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_notice_dock_parent_class)->root (widget);

  GtkWidget *notices = find_notices (widget);
  if (notices != NULL && gtk_widget_get_parent (notices) == NULL)
    adw_bin_set_child (ADW_BIN (widget), notices);
}

static void
qs_notice_dock_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_notice_dock_parent_class)->map (widget);

  GtkWidget *notices = find_notices (widget);
  if (notices == NULL || gtk_widget_get_parent (notices) == widget)
    return;

  if (gtk_widget_get_parent (notices) != NULL)
    adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (notices)), NULL);
  adw_bin_set_child (ADW_BIN (widget), notices);
}

static void
qs_notice_dock_class_init (QsNoticeDockClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = qs_notice_dock_root;
  GTK_WIDGET_CLASS (klass)->map = qs_notice_dock_map;
}

static void
qs_notice_dock_init (QsNoticeDock *self)
{
}

void
qs_notice_dock_set_notices (GtkWindow *window, QsNoticeBar *notices)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_object_set_data (G_OBJECT (window), NOTICES_KEY, notices);
}
