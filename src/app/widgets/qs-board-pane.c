#include "qs-board-pane.h"

#define SIDEBAR_WIDTH 312
#define CONTENT_WIDTH 400 /* With less than this left beside it, the sidebar goes below. */
#define SIDEBAR_HEIGHT 190
#define CONTROLS_HEIGHT 84 /* What the content needs besides a square board. */
#define SEPARATOR_SIZE 1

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
  GtkAllocation box = { .x = x, .y = y, .width = width, .height = height };

  gtk_widget_size_allocate (child, &box, -1);
}

/* The minimum is that of the narrow arrangement. */
static void
qs_board_pane_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  QsBoardPane *self = QS_BOARD_PANE (widget);
  int sidebar = get_minimum (self->sidebar, orientation, -1);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (get_minimum (self->content, orientation, -1), sidebar);
  else
    *minimum = get_content_height (self) + get_minimum (self->separator, orientation, -1) + sidebar;
  *natural = *minimum;
}

static void
place_side_by_side (QsBoardPane *self, int content_width, int sidebar_width, int height)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL) {
    place (self->content, sidebar_width + SEPARATOR_SIZE, 0, content_width, height);
    place (self->separator, sidebar_width, 0, SEPARATOR_SIZE, height);
    place (self->sidebar, 0, 0, sidebar_width, height);
  } else {
    place (self->content, 0, 0, content_width, height);
    place (self->separator, content_width, 0, SEPARATOR_SIZE, height);
    place (self->sidebar, content_width + SEPARATOR_SIZE, 0, sidebar_width, height);
  }
}

static void
place_stacked (QsBoardPane *self, int width, int height)
{
  int below = MAX (SIDEBAR_HEIGHT, get_minimum (self->sidebar, GTK_ORIENTATION_VERTICAL, -1));
  int wanted = MIN (width + CONTROLS_HEIGHT, height - below - SEPARATOR_SIZE);
  int above = MAX (wanted, get_content_height (self));

  place (self->content, 0, 0, width, above);
  place (self->separator, 0, above, width, SEPARATOR_SIZE);
  place (self->sidebar, 0, above + SEPARATOR_SIZE, width, height - above - SEPARATOR_SIZE);
}

static void
qs_board_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QsBoardPane *self = QS_BOARD_PANE (widget);

  if (!gtk_widget_get_visible (self->sidebar)) {
    place (self->content, 0, 0, width, height);
    return;
  }

  int sidebar_width =
      MAX (SIDEBAR_WIDTH, get_minimum (self->sidebar, GTK_ORIENTATION_HORIZONTAL, -1));
  int content_width = width - sidebar_width - SEPARATOR_SIZE;

  if (content_width >=
      MAX (CONTENT_WIDTH, get_minimum (self->content, GTK_ORIENTATION_HORIZONTAL, -1)))
    place_side_by_side (self, content_width, sidebar_width, height);
  else
    place_stacked (self, width, height);
}

static void
qs_board_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsBoardPane *self = QS_BOARD_PANE (object);
  GtkWidget *child = g_value_get_object (value);

  switch (id) {
  case PROP_CONTENT:
    self->content = child;
    gtk_widget_insert_before (child, GTK_WIDGET (self), self->separator);
    break;
  case PROP_SIDEBAR:
    self->sidebar = child;
    gtk_widget_insert_after (child, GTK_WIDGET (self), self->separator);
    g_object_bind_property (child, "visible", self->separator, "visible", G_BINDING_SYNC_CREATE);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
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
