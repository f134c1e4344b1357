#include "qs-board-pane.h"

#define SIDEBAR_WIDTH 312
#define CONTENT_WIDTH 400 /* With less than this left beside it, the sidebar goes below. */
#define SIDEBAR_HEIGHT 190
#define CONTROLS_HEIGHT 84 /* What the content needs besides a square board. */
#define LINE 1

struct _QsBoardPane {
  GtkWidget parent_instance;

  GtkWidget *content;
  GtkWidget *separator;
  GtkWidget *sidebar;
};

G_DEFINE_FINAL_TYPE (QsBoardPane, qs_board_pane, GTK_TYPE_WIDGET)

enum {
  PROP_CONTENT = 1,
  PROP_SIDEBAR
};

static int
get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum = 0;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

/* The least height that will do at any width. */
static int
get_content_height (QsBoardPane *self)
{
  int narrowest = get_minimum (self->content, GTK_ORIENTATION_HORIZONTAL, -1);

  return get_minimum (self->content, GTK_ORIENTATION_VERTICAL, narrowest);
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

/* The minimum is that of the narrow arrangement. */
static void
qs_board_pane_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  QsBoardPane *self = QS_BOARD_PANE (widget);
  int content = orientation == GTK_ORIENTATION_HORIZONTAL
                    ? get_minimum (self->content, orientation, -1)
                    : get_content_height (self);
  int sidebar = get_minimum (self->sidebar, orientation, -1);
  int line = get_minimum (self->separator, orientation, -1);

  *minimum =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (content, sidebar) : content + line + sidebar;
  *natural = *minimum;
}

static void
qs_board_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QsBoardPane *self = QS_BOARD_PANE (widget);

  if (!gtk_widget_get_visible (self->sidebar)) {
    place (self->content, 0, 0, width, height);
    return;
  }

  int side = MAX (SIDEBAR_WIDTH, get_minimum (self->sidebar, GTK_ORIENTATION_HORIZONTAL, -1));
  int rest = width - side - LINE;

  if (rest >= MAX (CONTENT_WIDTH, get_minimum (self->content, GTK_ORIENTATION_HORIZONTAL, -1))) {
    gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

    place (self->content, rtl ? side + LINE : 0, 0, rest, height);
    place (self->separator, rtl ? side : rest, 0, LINE, height);
    place (self->sidebar, rtl ? 0 : rest + LINE, 0, side, height);
  } else {
    int below = MAX (SIDEBAR_HEIGHT, get_minimum (self->sidebar, GTK_ORIENTATION_VERTICAL, -1));
    int above =
        MAX (MIN (width + CONTROLS_HEIGHT, height - below - LINE), get_content_height (self));

    place (self->content, 0, 0, width, above);
    place (self->separator, 0, above, width, LINE);
    place (self->sidebar, 0, above + LINE, width, height - above - LINE);
  }
}

static void
qs_board_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsBoardPane *self = QS_BOARD_PANE (object);
  GtkWidget *child = g_value_get_object (value);

  if (id == PROP_CONTENT) {
    self->content = child;
    gtk_widget_insert_before (child, GTK_WIDGET (self), self->separator);
  } else {
    self->sidebar = child;
    gtk_widget_insert_after (child, GTK_WIDGET (self), self->separator);
    g_object_bind_property (child, "visible", self->separator, "visible", G_BINDING_SYNC_CREATE);
  }
}

static void
qs_board_pane_dispose (GObject *object)
{
  QsBoardPane *self = QS_BOARD_PANE (object);

  g_clear_pointer (&self->content, gtk_widget_unparent);
  g_clear_pointer (&self->sidebar, gtk_widget_unparent);
  g_clear_pointer (&self->separator, gtk_widget_unparent);

  G_OBJECT_CLASS (qs_board_pane_parent_class)->dispose (object);
}

static void
qs_board_pane_class_init (QsBoardPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = qs_board_pane_set_property;
  object_class->dispose = qs_board_pane_dispose;
  widget_class->measure = qs_board_pane_measure;
  widget_class->size_allocate = qs_board_pane_size_allocate;

  g_object_class_install_property (
      object_class, PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_SIDEBAR,
      g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, flags));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
qs_board_pane_init (QsBoardPane *self)
{
  self->separator = gtk_separator_new (GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_parent (self->separator, GTK_WIDGET (self));
}
