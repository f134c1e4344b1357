#include "qs-board-cells.h"

#include "qs-widget.h"

#include <math.h>

#define QS_TYPE_BOARD_CELL (qs_board_cell_get_type ())
G_DECLARE_FINAL_TYPE (QsBoardCell, qs_board_cell, QS, BOARD_CELL, GtkWidget)

struct _QsBoardCell {
  GtkWidget parent_instance;

  char *description;
};

G_DEFINE_FINAL_TYPE (QsBoardCell, qs_board_cell, GTK_TYPE_WIDGET)

struct _QsBoardCells {
  GtkWidget *board;
  int columns;
  GPtrArray *widgets;
  GtkWidget *current;
};

static void
qs_board_cell_finalize (GObject *object)
{
  g_free (QS_BOARD_CELL (object)->description);

  G_OBJECT_CLASS (qs_board_cell_parent_class)->finalize (object);
}

static void
qs_board_cell_class_init (QsBoardCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_board_cell_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "point");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
qs_board_cell_init (QsBoardCell *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

static QsBoardCell *
get_cell (QsBoardCells *self, int column, int row)
{
  return g_ptr_array_index (self->widgets, row * self->columns + column);
}

QsBoardCells *
qs_board_cells_new (GtkWidget *board, int columns)
{
  g_return_val_if_fail (GTK_IS_WIDGET (board), NULL);

  QsBoardCells *self = g_new0 (QsBoardCells, 1);

  self->board = board;
  self->columns = columns;
  self->widgets = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  return self;
}

void
qs_board_cells_free (QsBoardCells *self)
{
  g_ptr_array_unref (self->widgets);
  g_free (self);
}

void
qs_board_cells_add (QsBoardCells *self, const char *name)
{
  GtkWidget *cell = g_object_new (QS_TYPE_BOARD_CELL, NULL);

  qs_widget_set_accessible_name (cell, name);
  gtk_widget_set_parent (cell, self->board);
  g_ptr_array_add (self->widgets, cell);
}

int
qs_board_cells_get_length (QsBoardCells *self)
{
  return (int) self->widgets->len;
}

void
qs_board_cells_allocate (QsBoardCells *self, const QsBoardLayout *layout)
{
  int size = (int) ceil (layout->cell / layout->scale);

  for (int i = 0; i < (int) self->widgets->len; i++) {
    GtkWidget *cell = g_ptr_array_index (self->widgets, i);
    cairo_rectangle_int_t box =
        qs_board_layout_get_cell (layout, i % self->columns, i / self->columns);
    GtkAllocation place = {
      .x = (int) (box.x / layout->scale),
      .y = (int) (box.y / layout->scale),
      .width = size,
      .height = size,
    };

    /* GTK insists that a widget is measured before it is placed. */
    gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate (cell, &place, -1);
  }
}

void
qs_board_cells_set_description (QsBoardCells *self, int column, int row, char *description)
{
  QsBoardCell *cell = get_cell (self, column, row);

  if (g_strcmp0 (cell->description, description) != 0)
    qs_widget_set_accessible_description (GTK_WIDGET (cell), description);
  g_free (cell->description);
  cell->description = description;
}

void
qs_board_cells_set_current (QsBoardCells *self, int column, int row, gboolean grab_focus)
{
  GtkWidget *previous = self->current;

  self->current = GTK_WIDGET (get_cell (self, column, row));
  gtk_widget_set_focusable (self->current, TRUE);
  if (grab_focus)
    gtk_widget_grab_focus (self->current);
  if (previous != NULL && previous != self->current)
    gtk_widget_set_focusable (previous, FALSE);
}
