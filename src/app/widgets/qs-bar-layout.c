#include "qs-bar-layout.h"

#define SPACING 6

struct _QsBarLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (QsBarLayout, qs_bar_layout, GTK_TYPE_LAYOUT_MANAGER)

enum {
  START,
  MIDDLE,
  END,
  N_CHILDREN
};

typedef struct {
  GtkWidget *children[N_CHILDREN];
  int widths[N_CHILDREN];
  int row_height;
  int one_row_width;
} Bar;

static Bar
measure_children (GtkWidget *widget)
{
  Bar bar = { .one_row_width = 2 * SPACING };
  GtkWidget *child = gtk_widget_get_first_child (widget);

  for (int i = 0; i < N_CHILDREN; i++, child = gtk_widget_get_next_sibling (child)) {
    GtkRequisition size;

    gtk_widget_get_preferred_size (child, &size, NULL);
    bar.children[i] = child;
    bar.widths[i] = size.width;
    bar.row_height = MAX (bar.row_height, size.height);
    bar.one_row_width += size.width;
  }
  return bar;
}

static GtkSizeRequestMode
qs_bar_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
qs_bar_layout_measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                       int for_size, int *minimum, int *natural, int *minimum_baseline,
                       int *natural_baseline)
{
  Bar bar = measure_children (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MAX (bar.widths[MIDDLE], bar.widths[START] + SPACING + bar.widths[END]);
    *natural = bar.one_row_width;
  } else {
    *minimum = for_size < 0 || for_size >= bar.one_row_width ? bar.row_height : 2 * bar.row_height;
    *natural = *minimum;
  }
}

static void
qs_bar_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                        int baseline)
{
  Bar bar = measure_children (widget);
  int bottom = height - bar.row_height;
  GtkAllocation boxes[N_CHILDREN] = {
    [START] = { .x = 0, .y = bottom, .width = bar.widths[START] },
    [MIDDLE] = { .x = 0, .y = 0, .width = width },
    [END] = { .x = width - bar.widths[END], .y = bottom, .width = bar.widths[END] },
  };

  if (width >= bar.one_row_width) {
    boxes[MIDDLE].x = bar.widths[START] + SPACING;
    boxes[MIDDLE].width = width - bar.one_row_width + bar.widths[MIDDLE];
  }
  for (int i = 0; i < N_CHILDREN; i++) {
    boxes[i].height = bar.row_height;
    if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
      boxes[i].x = width - boxes[i].x - boxes[i].width;
    gtk_widget_size_allocate (bar.children[i], &boxes[i], -1);
  }
}

static void
qs_bar_layout_class_init (QsBarLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = qs_bar_layout_get_request_mode;
  layout_class->measure = qs_bar_layout_measure;
  layout_class->allocate = qs_bar_layout_allocate;
}

static void
qs_bar_layout_init (QsBarLayout *self)
{
}
