#include "qs-queens-tile-grid.h"

#include "qs-label.h"
#include "qs-queens-thumbnail.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define MIN_SIDE 48
#define MAX_SIDE 320
#define MAX_NARROW_SIDE 96
#define MIN_CELL 4
#define GROUP_COLUMNS 4
#define GROUP_ROWS 2
#define GROUP_GAP 12

/* Of a tile in the style sheet, left and right together. */
#define TILE_PADDING 8

typedef struct {
  QsQueensTile tile;
  GtkWidget *button;
  GtkWidget *thumbnail;
  GtkLabel *number;
} Place;

struct _QsQueensTileGrid {
  GtkWidget parent_instance;

  Place places[QS_QUEENS_PAGE_TILES];
  GtkWidget *headings[QS_QUEENS_PAGE_GROUPS];
  int n_tiles;
  int n_groups; /* 0 if the tiles are not grouped. */
  int marked;   /* The index of the marked place, or 0 if there is none. */
};

G_DEFINE_FINAL_TYPE (QsQueensTileGrid, qs_queens_tile_grid, GTK_TYPE_WIDGET)

enum {
  TILE_CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Layout. A block is a group with its heading, or else one tile. */

typedef struct {
  int tile_width;
  int tile_height;
  int heading_height;
  int block_width;
  int block_height;
  int gap;
  int columns;
  int rows;
  int width;
  int height;
} Layout;

static int
get_min_height (GtkWidget *widget)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

static int
get_board_size (QsQueensTileGrid *self)
{
  return self->places[0].tile.solution.size;
}

/* Every side is a multiple of the board's size, so that all squares are equal. */
static int
get_min_side (QsQueensTileGrid *self)
{
  int size = get_board_size (self);

  return size * MAX (MIN_CELL, (MIN_SIDE + size - 1) / size);
}

static Layout
lay_out (QsQueensTileGrid *self, int side, int width)
{
  Layout layout = {
    .tile_width = side + TILE_PADDING,
    .tile_height = side + get_min_height (self->places[0].button),
  };
  int n_blocks = self->n_groups > 0 ? self->n_groups : self->n_tiles;

  layout.gap = (side - MIN_SIDE) / 10;
  layout.block_width = layout.tile_width;
  layout.block_height = layout.tile_height;
  if (self->n_groups > 0) {
    layout.gap = GROUP_GAP + side / 8;
    layout.heading_height = get_min_height (self->headings[0]);
    layout.block_width *= GROUP_COLUMNS;
    layout.block_height = layout.heading_height + GROUP_ROWS * layout.tile_height;
  }

  int most_columns = MAX ((width + layout.gap) / (layout.block_width + layout.gap), 1);

  layout.rows = (n_blocks + most_columns - 1) / most_columns;
  layout.columns = (n_blocks + layout.rows - 1) / layout.rows;
  layout.width = layout.columns * (layout.block_width + layout.gap) - layout.gap;
  layout.height = layout.rows * (layout.block_height + layout.gap / 2) - layout.gap / 2;
  return layout;
}

/* Groups in one column are scrolled whatever their size, so they may as well fill the width. */
static Layout
lay_out_smallest (QsQueensTileGrid *self, int width)
{
  Layout layout = lay_out (self, get_min_side (self), width);
  int side = MIN (width / GROUP_COLUMNS - TILE_PADDING, MAX_NARROW_SIDE);

  if (self->n_groups <= 1 || layout.columns > 1 || side <= get_min_side (self))
    return layout;
  return lay_out (self, side - side % get_board_size (self), width);
}

static Layout
fit (QsQueensTileGrid *self, int width, int height)
{
  int size = get_board_size (self);

  for (int side = MAX_SIDE - MAX_SIDE % size; side > get_min_side (self); side -= size) {
    Layout layout = lay_out (self, side, width);

    if (layout.width <= width && layout.height <= height)
      return layout;
  }
  return lay_out_smallest (self, width);
}

static GtkSizeRequestMode
qs_queens_tile_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
qs_queens_tile_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  QsQueensTileGrid *self = QS_QUEENS_TILE_GRID (widget);

  if (self->n_tiles == 0)
    *minimum = 0;
  else if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = lay_out (self, get_min_side (self), 0).width;
  else
    *minimum = lay_out_smallest (self, for_size < 0 ? G_MAXSHORT : for_size).height;
  *natural = *minimum;
}

static void
place_child (GtkWidget *child, GtkAllocation area, int width)
{
  if (!gtk_widget_get_visible (child))
    return;
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    area.x = width - area.x - area.width;
  area.height = MAX (area.height, get_min_height (child));
  gtk_widget_size_allocate (child, &area, -1);
}

static void
qs_queens_tile_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QsQueensTileGrid *self = QS_QUEENS_TILE_GRID (widget);

  if (self->n_tiles == 0)
    return;

  Layout layout = fit (self, width, height);
  int per_block = self->n_groups > 0 ? QS_QUEENS_N_SYMMETRIES : 1;

  /* The room that is left goes between the blocks, as long as they still read as one grid. */
  int spare_x = CLAMP ((width - layout.width) / (layout.columns + 1), 0, layout.tile_width / 4);
  int spare_y = CLAMP ((height - layout.height) / (layout.rows + 1), 0, layout.tile_height / 3);
  int left = (width - layout.width - spare_x * (layout.columns - 1)) / 2;
  int top = (height - layout.height - spare_y * (layout.rows - 1)) / 2;

  for (int i = 0; i < self->n_tiles; i++) {
    int block = i / per_block;
    int member = i % per_block;
    int x = left + block % layout.columns * (layout.block_width + layout.gap + spare_x);
    int y = top + block / layout.columns * (layout.block_height + layout.gap / 2 + spare_y);
    GtkAllocation tile = {
      .x = x + member % GROUP_COLUMNS * layout.tile_width,
      .y = y + layout.heading_height + member / GROUP_COLUMNS * layout.tile_height,
      .width = layout.tile_width,
      .height = layout.tile_height,
    };

    if (self->n_groups > 0 && member == 0)
      place_child (self->headings[block],
                   (GtkAllocation){ .x = x, .y = y, .width = layout.block_width }, width);
    place_child (self->places[i].button, tile, width);
  }
}

/* Input */

static void
clicked_cb (GtkButton *button, const Place *place)
{
  /* A listener may put another page in the places. */
  QsQueensSolution solution = place->tile.solution;

  g_signal_emit (gtk_widget_get_parent (GTK_WIDGET (button)), signals[TILE_CHOSEN], 0, &solution);
}

static gboolean
qs_queens_tile_grid_grab_focus (GtkWidget *widget)
{
  QsQueensTileGrid *self = QS_QUEENS_TILE_GRID (widget);

  return self->n_tiles > 0 && gtk_widget_grab_focus (self->places[self->marked].button);
}

static gboolean
qs_queens_tile_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  return GTK_WIDGET_CLASS (qs_queens_tile_grid_parent_class)->focus (widget, direction);
}

/* Goes on into the next row or group. The mode would take these keys to step through its list. */
static gboolean
sideways_cb (GtkWidget *widget, GVariant *rightward_distance, gpointer user_data)
{
  QsQueensTileGrid *self = QS_QUEENS_TILE_GRID (widget);
  GtkWidget *focus = gtk_widget_get_focus_child (widget);
  int step = g_variant_get_int32 (rightward_distance);
  int i = 0;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    step = -step;
  while (i < self->n_tiles && self->places[i].button != focus)
    i++;
  for (i += step; i >= 0 && i < self->n_tiles; i += step)
    if (self->places[i].tile.solution.size > 0)
      return gtk_widget_grab_focus (self->places[i].button);
  return TRUE;
}

/* Contents */

static void
make_place (QsQueensTileGrid *self, Place *place)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  place->thumbnail = qs_queens_thumbnail_new (0);
  place->number = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  place->button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "visible", FALSE, NULL);
  g_object_set (place->thumbnail, "halign", GTK_ALIGN_FILL, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), place->thumbnail);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (place->number));
  gtk_widget_set_parent (place->button, GTK_WIDGET (self));
  g_signal_connect (place->button, "clicked", G_CALLBACK (clicked_cb), place);
}

static gboolean
is_same_solution (const QsQueensSolution *a, const QsQueensSolution *b)
{
  return a->size == b->size && qs_queens_solution_compare (a, b) == 0;
}

static void
fill_place (Place *place, const QsQueensTile *tile)
{
  if (is_same_solution (&place->tile.solution, &tile->solution) &&
      place->tile.number == tile->number)
    return;

  place->tile = *tile;
  gtk_widget_set_visible (place->button, tile->solution.size > 0);
  if (tile->solution.size == 0)
    return;

  g_autofree char *name = tile->number > 0 ? g_strdup_printf (_ ("Solution %'u"), tile->number)
                                           : g_strdup (_ ("Counting…"));

  qs_queens_thumbnail_set_solution (QS_QUEENS_THUMBNAIL (place->thumbnail), &tile->solution);
  qs_label_take_text (place->number,
                      tile->number > 0 ? g_strdup_printf ("%'u", tile->number) : g_strdup ("…"));
  qs_widget_set_accessible_name (place->button, name);
}

/* GObject */

static void
qs_queens_tile_grid_dispose (GObject *object)
{
  GtkWidget *child = NULL;

  QS_QUEENS_TILE_GRID (object)->n_tiles = 0;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (qs_queens_tile_grid_parent_class)->dispose (object);
}

static void
qs_queens_tile_grid_class_init (QsQueensTileGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_tile_grid_dispose;
  widget_class->get_request_mode = qs_queens_tile_grid_get_request_mode;
  widget_class->measure = qs_queens_tile_grid_measure;
  widget_class->size_allocate = qs_queens_tile_grid_size_allocate;
  widget_class->grab_focus = qs_queens_tile_grid_grab_focus;
  widget_class->focus = qs_queens_tile_grid_focus;

  signals[TILE_CHOSEN] = g_signal_new ("tile-chosen", QS_TYPE_QUEENS_TILE_GRID, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, sideways_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, sideways_cb, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "tilegrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* A heading comes before its tiles, for a screen reader. */
static void
qs_queens_tile_grid_init (QsQueensTileGrid *self)
{
  for (int group = 0; group < QS_QUEENS_PAGE_GROUPS; group++) {
    self->headings[group] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                          PANGO_ELLIPSIZE_END, "visible", FALSE, NULL);
    gtk_widget_set_parent (self->headings[group], GTK_WIDGET (self));
    for (int member = 0; member < QS_QUEENS_N_SYMMETRIES; member++)
      make_place (self, &self->places[group * QS_QUEENS_N_SYMMETRIES + member]);
  }
}

void
qs_queens_tile_grid_show (QsQueensTileGrid *self, const QsQueensTile *tiles,
                          const char *const *headings)
{
  g_return_if_fail (QS_IS_QUEENS_TILE_GRID (self));
  g_return_if_fail (tiles != NULL);

  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));

  self->n_tiles = 0;
  for (int i = 0; i < QS_QUEENS_PAGE_TILES; i++) {
    if (self->places[i].button == focus && tiles[i].solution.size == 0)
      gtk_widget_grab_focus (self->places[0].button);
    fill_place (&self->places[i], &tiles[i]);
    if (tiles[i].solution.size > 0)
      self->n_tiles = i + 1;
  }

  self->n_groups = headings != NULL ? (int) g_strv_length ((GStrv) headings) : 0;
  for (int group = 0; group < QS_QUEENS_PAGE_GROUPS; group++) {
    gtk_widget_set_visible (self->headings[group], group < self->n_groups);
    if (group < self->n_groups)
      gtk_label_set_text (GTK_LABEL (self->headings[group]), headings[group]);
  }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
qs_queens_tile_grid_mark (QsQueensTileGrid *self, const QsQueensSolution *solution)
{
  g_return_if_fail (QS_IS_QUEENS_TILE_GRID (self));

  self->marked = 0;
  for (int i = 0; i < self->n_tiles; i++) {
    gboolean is_marked =
        solution != NULL && is_same_solution (&self->places[i].tile.solution, solution);

    qs_widget_toggle_css_class (self->places[i].button, "current", is_marked);
    if (is_marked)
      self->marked = i;
  }
}
